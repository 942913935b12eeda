import { failedStepIndex } from '../../log/failed-step.js'
import type { JobLog } from '../../model/log.js'
import type { Blocker } from '../../model/plan.js'
import type { Job } from '../../model/run.js'
import { knownText } from '../../workflow/partial-evaluation.js'
import type { JobView } from '../jobs/job-view.js'
import { blocker, listOf } from '../outcome.js'
import { stepName } from '../steps/step-text.js'
import { entriesByStep, type Alignment } from './align.js'
import { addedByRunner, alignWithApi, failedApiSteps } from './api-steps.js'
import { alignWithLog } from './logged-steps.js'

export interface LocatedFailure {
  /** How well the API's record and the log fit this leg. */
  readonly score: number
  readonly step: number
  /** Whether each step ran, by its index in the YAML. A step is absent if neither the API nor the log shows that. */
  readonly ran: ReadonlyMap<number, boolean>
  /** Maps a step's index in the YAML to its index in the log. */
  readonly logged: ReadonlyMap<number, number>
  /** The index of the log's failed step, which may be a step within a composite action. */
  readonly loggedFailure?: number
}

export interface JobRecords {
  readonly job?: Job
  readonly log?: JobLog
}

/** At most this many failed steps are checked for `continue-on-error`. */
const MAX_TOLERATED = 16

/** Finds the step of this leg that failed the job. The API decides where it can; the log fills in the rest. */
export function locateFailure(view: JobView, { job, log }: JobRecords): LocatedFailure | Blocker {
  const byApi = job && locateByApi(view, job)
  if (byApi && 'step' in byApi) return log ? { ...byApi, ...loggedPairs(view, log, job, byApi) } : byApi
  if (byApi?.code === 'runner-step') return byApi
  const byLog = log && locateByLog(view, log, job)
  return byLog ?? byApi ?? blocker('no-failed-step', 'No step of the job failed, so there is nothing to replay.')
}

function locateByApi(view: JobView, job: Job): LocatedFailure | Blocker | undefined {
  return firstUntolerated(view, failedApiSteps(job), (failed) => {
    const shown = job.steps[failed]
    if (!shown) return undefined
    const best = soleBest(view, alignWithApi(view, job.steps, failed))
    if (!best) return addedByRunner(job.steps)[failed] ? runnerStep(shown.name) : notFound(view, shown.name)
    if ('code' in best) return best
    const ran = [...best.entries].map(([step, entry]) => [step, job.steps[entry]?.conclusion !== 'skipped'] as const)
    return { score: best.score, step: best.step, ran: new Map(ran), logged: new Map() }
  })
}

function locateByLog(view: JobView, log: JobLog, job: Job | undefined): LocatedFailure | Blocker | undefined {
  const first = failedStepIndex(log, job)
  if (first === undefined) return undefined
  const later = log.steps.flatMap(({ exitCode, kind, failedAt }, at) =>
    at > first && (exitCode ?? (kind === 'uses' && failedAt)) ? at : [],
  )
  return firstUntolerated(view, [first, ...later], (failed) => {
    const shown = log.steps[failed]
    if (!shown) return undefined
    if (shown.kind === 'runner') return runnerStep(shown.header)
    const best = soleBest(view, alignWithLog(view, log.steps, failed, new Map()))
    if (!best || 'code' in best) return best ?? notFound(view, shown.header)
    // A step without `if` ran, even if the log does not show it.
    const earlier = view.job.steps.slice(0, best.step + 1)
    const ran = earlier.map((step) => [step.index, step.if === undefined || best.entries.has(step.index)] as const)
    return { score: best.score, step: best.step, ran: new Map(ran), logged: best.entries, loggedFailure: failed }
  })
}

function loggedPairs(view: JobView, log: JobLog, job: Job, known: LocatedFailure): Partial<LocatedFailure> {
  const loggedFailure = failedStepIndex(log, job)
  const fitting = alignWithLog(view, log.steps, loggedFailure ?? log.steps.length - 1, known.ran)
  const best = fitting.find(({ last }) => last?.step === known.step)
  return best ? { score: known.score + best.score, logged: entriesByStep(best.last), loggedFailure } : {}
}

/** A step with `continue-on-error` did not fail the job, unless no other step did. */
function firstUntolerated(
  view: JobView,
  failures: readonly number[],
  locate: (failed: number) => LocatedFailure | Blocker | undefined,
): LocatedFailure | Blocker | undefined {
  let tolerated: LocatedFailure | undefined
  for (const failed of failures.slice(0, MAX_TOLERATED)) {
    const found = locate(failed)
    if (!found || 'code' in found) return found
    if (knownText(view.job.steps[found.step]?.continueOnError ?? '', view.scope) !== 'true') return found
    tolerated ??= found
  }
  return tolerated
}

function soleBest(
  view: JobView,
  alignments: readonly Alignment[],
): { score: number; step: number; entries: Map<number, number> } | Blocker | undefined {
  const [best] = alignments
  if (!best?.last) return undefined
  const tied = view.job.steps.filter(({ index }) =>
    alignments.some(({ score, last }) => score === best.score && last?.step === index),
  )
  if (tied.length === 1) return { score: best.score, step: best.last.step, entries: entriesByStep(best.last) }
  const names = tied.map((step) => `"${stepName(step, view.scope)}" (line ${step.line})`)
  const message = `The failed step could be any of ${listOf(names, '')}. Give each step its own \`name\`.`
  return blocker('ambiguous-step', message, { path: view.workflow.path, line: tied[0]?.line })
}

function runnerStep(name: string): Blocker {
  return blocker(
    'runner-step',
    `The job failed in "${name}", which the runner itself performs, so there is no step to replay.`,
  )
}

function notFound({ workflow: { path }, job }: JobView, name: string): Blocker {
  const unsupported = job.steps.find((step) => step.kind === 'unsupported')
  if (unsupported) {
    const message = `The job has a \`${unsupported.keyword}\` step, which a replay cannot run.`
    return blocker('unsupported-step', message, { path, line: unsupported.line })
  }
  const message = `The failed step "${name}" is not in the job \`${job.key}\`. Is this the workflow file that ran?`
  return blocker('step-not-found', message, { path, line: job.lineOf() })
}
