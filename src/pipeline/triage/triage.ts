import { optional, RefailError } from '../../model/errors.js'
import { failingStep } from '../../model/plan.js'
import type { PullRequest, Run } from '../../model/run.js'
import { count } from '../../text/count.js'
import type { Context, HostJob, RunSelection } from '../context.js'
import { groupCancellations } from './cancellations.js'
import { isAboutPullRequest } from './commits.js'
import { findFailedJobs, type FailedRun } from './failed-run.js'
import { groupFailures, type FailureGroup } from './failure-groups.js'
import { examineAll, type PlannedFailure } from './planned-failures.js'

export type { PlannedFailure as Case }

export interface Triage {
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** Set when the failed job is the one that refail runs in. */
  readonly ownJob?: HostJob
  /** Whether the run may have other attempts than this one. */
  readonly hasOtherAttempts: boolean
  /** Most important first. None when the run failed before any job started. */
  readonly failures: readonly PlannedFailure[]
  readonly warnings: readonly string[]
}

/** The first stage: reads the run, groups its failed jobs by signature, and plans one replay for each group. */
export async function triage(target: RunSelection, context: Context): Promise<Triage> {
  return triageJobs(await findFailedJobs(target, context), context)
}

export async function triageJobs(jobs: FailedRun, context: Context): Promise<Triage> {
  const { run, failed, target } = jobs
  const { reference, host } = target
  if (failed.length > 0) context.logger.info(`Reading ${count(failed.length, 'failed job')} of run ${run.id}`)
  const failures = await groupFailures(run, failed, context)
  const { groups: cancellations, warnings } = await groupCancellations(jobs, failures, context)
  const groups = [...cancellations, ...failures].sort(mostImportantFirst)

  const logged = groups.flatMap(({ log }) => log?.facts.checkouts ?? []).find(({ pullRequest }) => pullRequest)
  const pullRequest = isAboutPullRequest(run)
    ? await optional(context.runs.pullRequest(run, logged?.pullRequest), ({ message }) => warnings.push(message))
    : undefined

  const ownJob = jobs.isOwn ? host : undefined
  const ownSha = host?.runId === run.id ? host.sha : undefined
  const examined = await examineAll(groups, { run, pullRequest, ownJob, ownSha }, context)

  // Reporting on refail's own failure could fail in turn, and so on without end.
  const refailsOwn = examined.filter((failure) => host && failedInRefail(failure, host))
  const cases = examined.filter((failure) => !refailsOwn.includes(failure))
  if (refailsOwn.length > 0 && cases.length === 0) {
    throw new RefailError('nothing-failed', 'Only refail itself failed in this run.')
  }
  warnings.push(...refailsOwn.map(({ lead }) => `"${lead.job.name}" is left out: it failed in refail's own step.`))

  const isPinned = (reference.attempt ?? reference.jobId) !== undefined
  const hasOtherAttempts = run.attempt > 1 || (isPinned && run.status === 'completed')
  return { run, pullRequest, ownJob, hasOtherAttempts, failures: cases, warnings }
}

/** The code's failures, then the platform's, and last the jobs that only mirror others. */
function mostImportantFirst(a: FailureGroup, b: FailureGroup): number {
  const rank = ({ lead }: FailureGroup): number => {
    const kind = lead.diagnosis.platformFault?.kind
    return kind === undefined ? 0 : kind === 'gate' || kind === 'cancelled' ? 2 : 1
  }
  return rank(a) - rank(b) || b.others.length - a.others.length
}

/** The second form is where the reusable workflow checks refail out. */
const USES_REFAIL = /^(?:[\w-]+\/refail@\S+|\.\/\.refail)$/i

/** A script can print any step's header. The workflow gives it away, and so does the exit code that no action has. */
function failedInRefail({ plan, lead, others }: PlannedFailure, { action }: HostJob): boolean {
  const step = plan && failingStep(plan)?.step
  const hasScript =
    step?.kind === 'run' || [lead, ...others].some(({ failedStep }) => failedStep.exitCode !== undefined)
  const uses = step?.kind === 'uses' ? step.uses : lead.failedStep.header
  return !hasScript && (uses === action || USES_REFAIL.test(uses))
}
