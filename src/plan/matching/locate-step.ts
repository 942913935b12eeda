import { addedByRunner } from '../../log/api-steps.js'
import { POST_STEP, UNSTARTED_STEP } from '../../log/runner-messages.js'
import type { JobLog, JobRecords, RecordedFailure } from '../../model/log.js'
import type { Blocker } from '../../model/plan.js'
import type { Job } from '../../model/run.js'
import type { JobView } from '../jobs/job-view.js'
import { blocker, listOf } from '../messages.js'
import { stepName } from '../steps/step-text.js'
import { entriesByStep, type Alignment } from './align.js'
import { alignWithApi } from './api-steps.js'
import { alignWithLog } from './logged-steps.js'

/** One step of the records in the workflow, and the steps that lead up to it. Maps are keyed by the index in the YAML. */
export interface LocatedStep {
  /** How well the API's record and the log fit this leg. */
  readonly score: number
  readonly step: number
  /** Whether each step ran. A step is absent if neither the API nor the log shows that. */
  readonly ran: ReadonlyMap<number, boolean>
  /** Each step's index in the API's list. */
  readonly listed: ReadonlyMap<number, number>
  /** Each step's index in the log. */
  readonly logged: ReadonlyMap<number, number>
}

export const NO_FAILED_STEP = blocker('no-failed-step', 'No step of the job failed, so there is nothing to replay.')

/**
 * Finds a failed step in the workflow. The API decides where it can; the log fills in the rest. `expected` says which
 * steps an earlier failure caused to run, or to be skipped.
 */
export function locateStep(
  view: JobView,
  { job, log }: JobRecords,
  { apiStep, span }: RecordedFailure,
  expected: ReadonlyMap<number, boolean>,
): LocatedStep | Blocker {
  const byApi = job && apiStep !== undefined ? locateByApi(view, job, apiStep) : undefined
  if (byApi && 'step' in byApi) return log ? withLog(view, log, span?.first ?? log.steps.length - 1, byApi) : byApi
  if (byApi?.code === 'runner-step') return byApi
  return (log && span && locateByLog(view, log, span.first, expected)) ?? byApi ?? NO_FAILED_STEP
}

function locateByApi(view: JobView, job: Job, failed: number): LocatedStep | Blocker {
  const name = job.steps[failed]?.name ?? ''
  const best = soleBest(view, alignWithApi(view, job.steps, failed))
  if (!best) return addedByRunner(job.steps)[failed] ? runnerStep(name) : notFound(view, name)
  if ('code' in best) return best
  const ran = [...best.entries].map(([step, entry]) => [step, job.steps[entry]?.conclusion !== 'skipped'] as const)
  return { score: best.score, step: best.step, ran: new Map(ran), listed: best.entries, logged: new Map() }
}

function locateByLog(
  view: JobView,
  log: JobLog,
  failed: number,
  expected: ReadonlyMap<number, boolean>,
): LocatedStep | Blocker {
  const { kind, header = '' } = log.steps[failed] ?? {}
  if (kind === 'runner') return runnerStep(header)
  const best = soleBest(view, alignWithLog(view, log.steps, failed, expected))
  if (!best || 'code' in best) return best ?? notFound(view, header)
  // A step without `if` ran, even if the log does not show it.
  const earlier = view.job.steps.slice(0, best.step + 1)
  const ran = earlier.map((step) => [step.index, step.if === undefined || best.entries.has(step.index)] as const)
  return { score: best.score, step: best.step, ran: new Map(ran), listed: new Map(), logged: best.entries }
}

function withLog(view: JobView, log: JobLog, failed: number, known: LocatedStep): LocatedStep {
  const best = alignWithLog(view, log.steps, failed, known.ran).find(({ last }) => last?.step === known.step)
  return best ? { ...known, score: known.score + best.score, logged: entriesByStep(best.last) } : known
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
  if (name === UNSTARTED_STEP) {
    return blocker(
      'runner-step',
      'The runner could not start a step, and the log does not show which. Its error says why.',
    )
  }
  const isPostStep = name === POST_STEP || name.startsWith('Post ')
  const place = isPostStep
    ? "an action's post step, after the job's own steps"
    : `"${name}", which the runner itself performs`
  return blocker('runner-step', `The job failed in ${place}, so there is no step to replay.`)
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
