import { workflowStepsRun } from '../../log/api-steps.js'
import { RefailError } from '../../model/errors.js'
import type { Job, Run } from '../../model/run.js'
import type { Settings } from '../../settings/settings.js'
import type { Context, HostJob, RunSelection } from '../context.js'

/** What went wrong in a run, as far as its list of jobs shows. */
export interface FailedRun {
  readonly selection: RunSelection
  readonly run: Run
  readonly failed: readonly Job[]
  /** The failed jobs that were not asked for. */
  readonly notSelected: readonly Job[]
  /** Most were cancelled because another job failed, but GitHub also lists a job that timed out here. */
  readonly cancelled: readonly Job[]
  /** The name of the job, or of the matrix, when not the whole run was asked for. */
  readonly scope?: string
  /** Set when the one failed job is the job that refail runs in. */
  readonly isOwn: boolean
}

const FAILED = ['failure', 'timed_out', 'startup_failure']
const NAMES_TO_LIST = 10
/** The API lags behind the runner. These delays between readings add up to 45 s. */
const POLL_DELAYS_MS = [1000, 2000, 4000, 8000, 10_000, 10_000, 10_000]

export function hasFailed({ conclusion }: Pick<Run | Job, 'conclusion'>): boolean {
  return FAILED.includes(conclusion ?? '')
}

/** Needs none of the pipeline's heavy parts, so an entry can learn that nothing failed before it loads them. */
export async function readFailedRun(
  selection: RunSelection,
  context: Pick<Context, 'settings' | 'runs' | 'wait'>,
): Promise<FailedRun> {
  const run = await context.runs.run(selection.reference)
  const jobs = await readJobs(run, selection, context)
  const selector = selectorOf(selection)
  const own = selector === undefined ? ownFailure(run, jobs, selection) : undefined
  if (own) return { selection, run, failed: [own], notSelected: [], cancelled: [], scope: own.name, isOwn: true }

  const { chosen, scope } = selector === undefined ? { chosen: jobs, scope: undefined } : select(jobs, selector)
  const failed = chosen.filter(hasFailed)
  const cancelled = chosen.filter(({ conclusion }) => conclusion === 'cancelled')
  const failedAtStart = scope === undefined && hasFailed(run)
  if (failed.length > 0 || cancelled.length > 0 || failedAtStart) {
    const notSelected = jobs.filter((job) => hasFailed(job) && !chosen.includes(job))
    return { selection, run, failed, notSelected, cancelled, scope, isOwn: false }
  }
  throw new RefailError('nothing-failed', whyNothingFailed(run, chosen, scope))
}

/** In refail's own run, reads the jobs again until they show what the runner is known to have done. */
async function readJobs(
  run: Run,
  selection: RunSelection,
  { runs, wait, settings }: Pick<Context, 'settings' | 'runs' | 'wait'>,
): Promise<Job[]> {
  const read = async (): Promise<Job[]> => (await runs.jobs(run)).filter((job) => !isOwnCheck(job, settings))
  let jobs = await read()
  for (const milliseconds of POLL_DELAYS_MS) {
    if (selection.host?.runId !== run.id || !seemsToLag(jobs, selection.host, selectorOf(selection))) break
    await wait(milliseconds)
    jobs = await read()
  }
  return jobs
}

function seemsToLag(jobs: readonly Job[], host: HostJob, selector: string | undefined): boolean {
  const own = ownAmong(jobs, host)
  if (host.hasFailed && selector === undefined) return !own?.steps.some(hasFailed)
  // A job that has done other work runs beside the rest. One that only runs refail has waited for them to end.
  const work = own ? workflowStepsRun(own).filter((at) => own.steps[at]?.status === 'completed') : []
  const hasWorked = work.some((at) => !/checkout/i.test(own?.steps[at]?.name ?? ''))
  const isAnotherOpen = jobs.filter(({ status }) => status !== 'completed').length > 1
  return !hasWorked && isAnotherOpen && !jobs.some(hasFailed)
}

function selectorOf({ job, reference }: RunSelection): string | undefined {
  return job ?? reference.jobId?.toString()
}

/** GitHub lists a check that was made with a job's token among the jobs of one of the commit's runs. */
export function ranNowhere({ steps, labels }: Job): boolean {
  return steps.length === 0 && labels.length === 0
}

function isOwnCheck(job: Job, settings: Settings): boolean {
  return job.name.startsWith(`${settings['check-name']}: `) && ranNowhere(job)
}

function select(jobs: readonly Job[], selector: string): { chosen: Job[]; scope: string } {
  const byId = jobs.find(({ id }) => String(id) === selector)
  if (byId) return { chosen: [byId], scope: byId.name }
  const exact = jobs.filter(({ name }) => name === selector)
  const legs = jobs.filter(({ name }) => name.startsWith(`${selector} (`) || name.startsWith(`${selector} / `))
  const chosen = exact.length > 0 ? exact : legs
  if (chosen.length > 0) return { chosen, scope: selector }
  const failed = jobs.filter(hasFailed).map(({ name }) => `"${name}"`)
  const hint = failed.length > 0 ? ` These failed: ${failed.slice(0, NAMES_TO_LIST).join(', ')}.` : ''
  throw new RefailError('input', `The run has no job "${selector}".${hint}`)
}

function whyNothingFailed(run: Run, chosen: readonly Job[], scope: string | undefined): string {
  const [what, parts] = scope === undefined ? [`Run ${run.id}`, [run]] : [`Job "${scope}"`, chosen]
  if (parts.some(({ status }) => status !== 'completed')) return `${what} has not failed so far, and is not finished.`
  return `${what} did not fail: its conclusion is "${parts[0]?.conclusion ?? 'unknown'}".`
}

/** The job that refail runs in, if one of its steps has failed. */
function ownFailure(run: Run, jobs: readonly Job[], { host }: RunSelection): Job | undefined {
  if (host?.runId !== run.id || host.hasFailed === false) return undefined
  const own = ownAmong(jobs, host)
  if (own?.steps.some(hasFailed)) return own
  if (!host.hasFailed) return undefined
  const what = own ? 'does not show which step of this job failed' : 'does not show which of the running jobs this is'
  throw new RefailError('setup', `GitHub's API ${what}. Run refail in a later job, which can read this job's log.`)
}

function ownAmong(jobs: readonly Job[], host: HostJob): Job | undefined {
  const here = jobs.filter(({ status, runnerName }) => status === 'in_progress' && runnerName === host.runnerName)
  return jobs.find(({ checkRunId }) => checkRunId === host.checkRunId) ?? (here.length === 1 ? here[0] : undefined)
}
