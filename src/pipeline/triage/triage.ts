import { passingAttempt, readOtherAttempts } from '../../experiments/history/branch-history.js'
import { optional, RefailError } from '../../model/errors.js'
import { failingStep } from '../../model/plan.js'
import type { PullRequest, Run, RunReader } from '../../model/run.js'
import { count } from '../../text/count.js'
import type { Context, HostJob, RunSelection } from '../context.js'
import { groupCancellations } from './cancellations.js'
import { isAboutPullRequest, prefetchCommit } from './commits.js'
import { ranNowhere, readFailedRun, type FailedRun } from './failed-run.js'
import { groupFailures, type FailureGroup } from './failure-groups.js'
import { isTolerated, planFailures, type PlannedFailure } from './planned-failures.js'
import { withLoggedRef, withRepositoryFacts, withWorkflowName } from './run-facts.js'

/** What a run's own records say, before any replay. */
export interface Triage {
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** Set when the failed job is the one that refail runs in. */
  readonly ownJob?: HostJob
  /** Most important first. Empty when the run failed before any job started. */
  readonly failures: readonly PlannedFailure[]
  readonly warnings: readonly string[]
}

export type TriageContext = Pick<
  Context,
  'settings' | 'github' | 'machine' | 'runs' | 'sources' | 'executor' | 'sanitizer' | 'logger'
>

export async function triage(selection: RunSelection, context: TriageContext & Pick<Context, 'wait'>): Promise<Triage> {
  return triageRun(await readFailedRun(selection, context), context)
}

/** Groups a run's failed jobs by signature, and plans one replay for each group. */
export async function triageRun(failedRun: FailedRun, context: TriageContext): Promise<Triage> {
  const { run: listed, failed, selection } = failedRun
  const { host } = selection
  const { runs, logger } = context
  if (failed.length > 0) logger.info(`Reading ${count(failed.length, 'failed job')} of run ${listed.id}`)
  const [failedGroups, described] = await Promise.all([
    groupFailures(listed, failed, context),
    withRepositoryFacts(listed, context),
    failed.length > 0 && prefetchCommit(listed, context),
  ])
  const { groups: cancellations, warnings } = await groupCancellations(failedRun, failedGroups, context)
  const groups = [...cancellations, ...failedGroups].sort(mostImportantFirst)
  const warn = ({ message }: RefailError): void => void warnings.push(message)

  const logged = groups.flatMap(({ log }) => log?.facts.checkouts ?? []).find(({ pullRequest }) => pullRequest)
  const pullRequest = isAboutPullRequest(listed)
    ? await optional(runs.pullRequest(listed, logged?.pullRequest), warn)
    : undefined
  const run = withLoggedRef(
    described,
    pullRequest,
    groups.map(({ log }) => log),
  )

  const ownJob = failedRun.isOwn ? host : undefined
  const ownSha = host?.runId === run.id ? host.sha : undefined
  const all = await planFailures(groups, { run, pullRequest, ownJob, ownSha }, context)
  const planned = all
    .filter((failure) => !isForeignCheck(failure))
    .sort((a, b) => Number(isTolerated(a)) - Number(isTolerated(b)))
  if (all.length > 0 && planned.length === 0) {
    throw new RefailError('nothing-failed', 'No job failed in this run, only a check that one of its actions added.')
  }

  // A report on refail's own failure could fail in turn, and so on without end.
  const inRefail = planned.filter((failure) => host && failedInRefail(failure, host))
  const others = planned.filter((failure) => !inRefail.includes(failure))
  if (inRefail.length > 0 && others.length === 0) {
    throw new RefailError('nothing-failed', 'Only refail itself failed in this run.')
  }
  warnings.push(...inRefail.map(({ lead }) => `"${lead.job.name}" is left out: it failed in refail's own step.`))

  const reading = passingAttemptsOf(others, failedRun, runs)
  const attempts = await optional(reading, ({ message }) =>
    warnings.push(`The run's other attempts could not be read. ${message}`),
  )
  const failures = others.map((failure) => ({ ...failure, passedInAttempt: attempts?.get(failure.lead.job.id) }))
  const named = await withWorkflowName(run, failures.find(({ source }) => source)?.source?.commit, context)
  return { run: named, pullRequest, ownJob, failures, warnings }
}

async function passingAttemptsOf(
  groups: readonly FailureGroup[],
  { run, selection }: FailedRun,
  runs: RunReader,
): Promise<ReadonlyMap<number, number>> {
  const { reference, passingAttempts } = selection
  if (passingAttempts) return passingAttempts
  const isPinned = (reference.attempt ?? reference.jobId) !== undefined
  const mayHaveOthers = run.attempt > 1 || (isPinned && run.status === 'completed')
  const attempts = mayHaveOthers ? await readOtherAttempts(run, runs) : []
  return new Map(
    groups.flatMap(({ lead, others }) => {
      const attempt = passingAttempt(
        [lead, ...others].map(({ job }) => job),
        attempts,
      )
      return attempt === undefined ? [] : [[lead.job.id, attempt]]
    }),
  )
}

/** The code's failures come first, then the platform's, and last the jobs that only reflect other jobs' results. */
function mostImportantFirst(a: FailureGroup, b: FailureGroup): number {
  const rank = ({ lead }: FailureGroup): number => {
    const kind = lead.diagnosis.platformFault?.kind
    return kind === undefined ? 0 : kind === 'gate' || kind === 'cancelled' ? 2 : 1
  }
  return rank(a) - rank(b) || b.others.length - a.others.length
}

/** GitHub lists the checks that actions make among a run's jobs. They ran on no runner, and the workflow lacks them. */
function isForeignCheck({ lead, others, blockers }: PlannedFailure): boolean {
  return blockers[0]?.code === 'job-not-found' && [lead, ...others].every(({ job }) => ranNowhere(job))
}

/** The second form is where the reusable workflow checks refail out. */
const USES_REFAIL = /^(?:[\w-]+\/refail@\S+|\.\/\.refail)$/i

/** A script can print any step's header. It is told from an action by the workflow, or by its exit code, which an action's log lacks. */
function failedInRefail({ plan, lead, others }: PlannedFailure, { action }: HostJob): boolean {
  const step = plan && failingStep(plan)?.step
  const hasScript =
    step?.kind === 'run' || [lead, ...others].some(({ failedStep }) => failedStep.exitCode !== undefined)
  const uses = step?.kind === 'uses' ? step.uses : lead.failedStep.header
  return !hasScript && (uses === action || USES_REFAIL.test(uses))
}
