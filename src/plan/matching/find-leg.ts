import type { Json } from '../../model/json.js'
import type { JobRecords } from '../../model/log.js'
import type { Blocker } from '../../model/plan.js'
import { MASK } from '../../text/mask.js'
import { isFullyKnown, showText, withContexts } from '../../workflow/partial-evaluation.js'
import { isMapping, textOf, valueAt } from '../../workflow/values.js'
import type { StepsJob } from '../../workflow/workflow-definition.js'
import { hasSteps, viewOf, type JobView } from '../jobs/job-view.js'
import type { Leg } from '../jobs/legs.js'
import { blocker, listOf } from '../messages.js'
import { locateFailures, type LocatedFailures } from './locate-failures.js'
import { legsNamed } from './name-match.js'

export interface OwnJob {
  /** The value of `GITHUB_JOB`. */
  readonly key: string
  /** The parsed value of `toJSON(matrix)`. */
  readonly matrix?: Json
}

export interface JobEvidence extends JobRecords {
  readonly ownJob?: OwnJob
}

/** Limits how many pairs of a YAML step and an API or log entry are compared, over all candidate legs. */
const MAX_COMPARISONS = 2_000_000

/** Picks the leg that fits the evidence best, and finds its failed steps. A tie gives a blocker. */
export function findLeg(
  legs: readonly Leg[],
  evidence: JobEvidence,
): { view: JobView; located: LocatedFailures } | Blocker {
  const { job, log, ownJob } = evidence
  const name = job?.name ?? log?.facts.jobName
  const own = ownJob ? legs.flatMap((leg) => asOwnJob(leg, ownJob) ?? []) : legs
  const byName = name === undefined ? own : legsNamed(own, name)
  const candidates = byName.length === 0 && ownJob ? own : byName

  const views = narrow(candidates.filter(hasSteps), evidence).map((leg) =>
    viewOf(leg, { labels: job?.labels, os: log?.facts.os }),
  )
  const entries = (job?.steps.length ?? 0) + (log?.steps.length ?? 0)
  if (views.length > 1 && views.reduce((sum, view) => sum + view.job.steps.length, 0) * entries > MAX_COMPARISONS) {
    return ambiguousJobBlocker(views)
  }
  const attempts = views.map((view) => ({ view, outcome: locateFailures(view, evidence) }))
  const found = attempts.flatMap(({ view, outcome }) => ('code' in outcome ? [] : { view, located: outcome }))
  const highest = Math.max(...found.map(({ located }) => located.score))
  const best = prefer(
    found.filter(({ located }) => located.score === highest),
    ({ view }) => isFullyKnown(view.name.likely),
  )
  if (best[0]) return best.length === 1 ? best[0] : ambiguousJobBlocker(best.map(({ view }) => view))

  const problems = attempts.flatMap(({ outcome }) => ('code' in outcome ? outcome : []))
  const unread = candidates.find((leg) => !hasSteps(leg))
  const [problem] = prefer(problems, ({ code }) => code !== 'step-not-found')
  if (unread && (!problem || problem.code === 'step-not-found')) return unreadableCallBlocker(unread)
  return problem ?? notFound(legs, name ?? ownJob?.key ?? '')
}

function asOwnJob(leg: Leg, { key, matrix }: OwnJob): Leg | undefined {
  // The job may be in a called workflow that could not be read.
  if (!hasSteps(leg)) return leg
  if (leg.job.key !== key) return undefined
  if (matrix === undefined) return leg
  if (!fitsMatrix(leg, matrix)) return undefined
  const scope = { ...leg.scope, complete: [...leg.scope.complete, 'matrix'] }
  return { ...leg, scope: withContexts(scope, { matrix }) }
}

/** Whether a leg has these values, as far as its own are known. */
export function fitsMatrix({ scope }: Leg, matrix: Json | undefined): boolean {
  const own = valueAt(scope.contexts, ['matrix'])
  const [ownKeys, keys] = [own, matrix].map((values) => (isMapping(values) ? Object.keys(values) : [])) as [
    string[],
    string[],
  ]
  if (scope.complete.includes('matrix') && ownKeys.length !== keys.length) return false
  return ownKeys.every((key) => JSON.stringify(valueAt(own, [key])) === JSON.stringify(valueAt(matrix, [key])))
}

function narrow(legs: readonly Leg<StepsJob>[], { job, log }: JobRecords): readonly Leg<StepsJob>[] {
  const tests: ((view: JobView) => boolean)[] = [
    ({ labels }) => !labels || !job || sameLabels(labels, job.labels),
    ({ os }) => !os || !log?.facts.os || os === log.facts.os,
    ({ labels = [] }) => !labels.some((label) => isOtherImage(label, log?.facts.image?.name)),
    ({ scope }) =>
      Object.entries(log?.facts.calledWorkflow?.inputs ?? {}).every(([name, shown]) => {
        const value = valueAt(scope.contexts, ['inputs', name])
        return value === undefined || shown.includes(MASK) || textOf(value).trim() === shown.trim()
      }),
  ]
  return tests.reduce((remaining, test) => prefer(remaining, (leg) => test(viewOf(leg))), legs)
}

function sameLabels(a: readonly string[], b: readonly string[]): boolean {
  const canonical = (labels: readonly string[]): string => labels.toSorted().join().toLowerCase()
  return canonical(a) === canonical(b)
}

function isOtherImage(label: string, image: string | undefined): boolean {
  const release = (name = ''): string | undefined => /^(?:ubuntu|windows|macos)-[\d.]+/.exec(name)?.[0]
  return release(label) !== undefined && release(image) !== undefined && release(label) !== release(image)
}

/** The items that pass, or all of them if none does. */
export function prefer<T>(items: readonly T[], test: (item: T) => boolean): readonly T[] {
  const passing = items.filter(test)
  return passing.length > 0 ? passing : items
}

export function ambiguousJobBlocker(legs: readonly Leg[]): Blocker {
  const names = legs.map(({ job, scope }) => {
    const matrix = valueAt(scope.contexts, ['matrix'])
    return isMapping(matrix) ? `${job.key} ${JSON.stringify(matrix)}` : job.key
  })
  return blocker(
    'ambiguous-job',
    `The failed job could be any of these ${legs.length}: ${listOf(names)}. Give each job and matrix leg its own \`name\`.`,
    { path: legs[0]?.workflow.path, line: legs[0]?.job.lineOf() },
  )
}

export function unreadableCallBlocker({ job, workflow }: Leg): Blocker {
  const message = `The called workflow \`${job.kind === 'call' ? job.uses : job.key}\` could not be read, so its jobs are not known.`
  return blocker('workflow-unreadable', message, { path: workflow.path, line: job.lineOf('uses') })
}

function notFound(legs: readonly Leg[], name: string): Blocker {
  const names = legs.map((leg) => showText(leg.name.likely))
  return blocker('job-not-found', `The workflow has no job named "${name}". It has ${listOf(names, '"')}.`)
}
