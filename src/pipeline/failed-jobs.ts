import { RefailError } from '../model/errors.js'
import type { Job, Run } from '../model/run.js'
import type { Context, HostJob, Target } from './context.js'

export interface FailedJobs {
  readonly failed: readonly Job[]
  /** Mostly the victims of another job's failure, but a job that ran out of time is among these too. */
  readonly cancelled: readonly Job[]
  /** Set when the one failed job is the job that refail runs in. */
  readonly isOwn: boolean
}

const FAILED = ['failure', 'timed_out', 'startup_failure']
const NAMES_TO_LIST = 10
/** The API can lag behind the runner by a few seconds. */
const WAITS_FOR_OWN_STEP = [1000, 2000, 4000]

export function hasFailed({ conclusion }: Pick<Run | Job, 'conclusion'>): boolean {
  return FAILED.includes(conclusion ?? '')
}

export async function findFailedJobs(run: Run, target: Target, context: Context): Promise<FailedJobs> {
  const jobs = await context.runs.jobs(run)
  const selector = target.job ?? target.reference.jobId?.toString()
  const own =
    selector === undefined && target.host?.runId === run.id && (await ownFailure(run, jobs, target.host, context))
  if (own) return { failed: [own], cancelled: [], isOwn: true }

  const chosen = selector === undefined ? jobs : select(jobs, selector)
  const failed = chosen.filter(hasFailed)
  const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled')
  const failedAtStart = selector === undefined && hasFailed(run)
  if (failed.length > 0 || cancelled.length > 0 || failedAtStart) return { failed, cancelled, isOwn: false }
  throw new RefailError('nothing-failed', whyNothingFailed(run, chosen, selector))
}

function select(jobs: readonly Job[], selector: string): Job[] {
  const exact = jobs.filter(({ id, name }) => name === selector || String(id) === selector)
  const legs = jobs.filter(({ name }) => name.startsWith(`${selector} (`) || name.startsWith(`${selector} / `))
  const chosen = exact.length > 0 ? exact : legs
  if (chosen.length > 0) return chosen
  const failed = jobs.filter(hasFailed).map(({ name }) => `"${name}"`)
  const hint = failed.length > 0 ? ` These failed: ${failed.slice(0, NAMES_TO_LIST).join(', ')}.` : ''
  throw new RefailError('input', `The run has no job "${selector}".${hint}`)
}

function whyNothingFailed(run: Run, chosen: readonly Job[], selector: string | undefined): string {
  const [what, parts] = selector === undefined ? [`Run ${run.id}`, [run]] : [`Job "${selector}"`, chosen]
  if (parts.some(({ status }) => status !== 'completed')) return `${what} has not failed so far, and is not finished.`
  return `${what} did not fail: its conclusion is "${parts[0]?.conclusion ?? 'unknown'}".`
}

/** The job that refail runs in, if one of its steps has failed. */
async function ownFailure(run: Run, jobs: readonly Job[], host: HostJob, context: Context): Promise<Job | undefined> {
  if (host.hasFailed === false) return undefined
  const showsFailure = (job: Job | undefined): boolean => job?.steps.some(hasFailed) === true
  let own = ownJob(jobs, host)
  for (const milliseconds of host.hasFailed ? WAITS_FOR_OWN_STEP : []) {
    if (showsFailure(own)) break
    await context.wait(milliseconds)
    own = ownJob(await context.runs.jobs(run), host)
  }
  if (showsFailure(own)) return own
  if (!host.hasFailed) return undefined
  const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is'
  throw new RefailError('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`)
}

function ownJob(jobs: readonly Job[], { checkRunId, runnerName }: HostJob): Job | undefined {
  if (checkRunId !== undefined) return jobs.find((job) => job.checkRunId === checkRunId)
  const candidates = jobs.filter((job) => job.status === 'in_progress' && job.runnerName === runnerName)
  return candidates.length === 1 ? candidates[0] : undefined
}
