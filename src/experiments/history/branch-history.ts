import type { Job, PullRequest, Run, RunReader } from '../../model/run.js'

/** The failed job's namesake in another run. */
export interface OtherJob {
  readonly run: Run
  readonly job: Job
}

export interface BranchHistory {
  /** The branch's run before this one, for the same event. */
  readonly previous?: Run
  /** For a branch's first push, the nearest earlier commit that was pushed to another branch. */
  readonly start?: string
  /** The job on the commit without the change: a pull request's base, or that of the previous run. */
  readonly withoutChange?: OtherJob
  readonly lastGreen?: OtherJob
  /** A recent attempt in which the job failed, and after which it passed on the same commit. */
  readonly retried?: OtherJob
  /** Set when GitHub did not deliver the list of earlier runs. */
  readonly isUnreadable?: boolean
}

type JobsOf = (run: Run) => Promise<Job[]>

// Each run that is opened costs a request.
/** A red run can hold a green job, so the newest few are worth a look. */
const RED_RUNS_TO_OPEN = 2
const GREEN_RUNS_TO_OPEN = 2
const FAILED_RUNS_TO_OPEN = 3
const ATTEMPTS_TO_OPEN = 3

/** A pull request's history is that of its base branch. */
export async function findHistory(
  run: Run,
  job: Job,
  pullRequest: Pick<PullRequest, 'baseRef' | 'baseSha'> | undefined,
  runs: RunReader,
): Promise<BranchHistory> {
  const branch = pullRequest?.baseRef ?? run.headBranch
  if (branch === undefined) return {}
  // A pull request's run tests a merge, and so says nothing about the commit that it is filed under.
  const earlier = (await runs.earlierRuns(run, branch)).filter(({ event }) => !event.startsWith('pull_request'))
  // Another event may test more or less, so the same event's runs are preferred.
  const alike = earlier.filter(({ event }) => event === (pullRequest ? 'push' : run.event))
  const opened = new Map<Run, Promise<Job[]>>()
  const jobsOf: JobsOf = (other) => {
    const jobs = opened.get(other) ?? runs.jobs(other)
    opened.set(other, jobs)
    return jobs
  }

  const [previous] = alike
  const before = pullRequest ? alike.find(({ headSha }) => headSha === pullRequest.baseSha) : previous
  const unlike = earlier.filter((other) => !alike.includes(other))
  return {
    previous,
    withoutChange: before && finishedTwin(job, before, await jobsOf(before)),
    lastGreen: (await newestGreen(alike, job, jobsOf)) ?? (await newestGreen(unlike, job, jobsOf)),
    retried: await newestRetried(earlier, job, jobsOf),
  }
}

/** The job in the workflow's other recent failed runs, on any branch, where it failed too. */
export async function findFailedElsewhere(run: Run, job: Job, runs: RunReader): Promise<OtherJob[]> {
  const recent = (await runs.recentFailedRuns?.(run)) ?? []
  // Runs of the same branch hold the same change, so they say nothing new.
  const others = recent.filter(({ headBranch }) => headBranch !== run.headBranch).slice(0, FAILED_RUNS_TO_OPEN)
  const twins = await Promise.all(others.map(async (other) => finishedTwin(job, other, await runs.jobs(other))))
  return twins.flatMap((twin) => (twin?.job.conclusion === 'failure' ? twin : []))
}

async function newestRetried(earlier: readonly Run[], job: Job, jobsOf: JobsOf): Promise<OtherJob | undefined> {
  const passed = earlier.find(({ attempt, conclusion }) => attempt > 1 && conclusion === 'success')
  if (!passed) return undefined
  const failed = { ...passed, attempt: passed.attempt - 1 }
  const twin = finishedTwin(job, failed, await jobsOf(failed))
  return twin?.job.conclusion === 'failure' ? twin : undefined
}

/** For a workflow that only pull requests start. It serves to compare logs, as its merge is not there to replay. */
export async function findGreenOfPullRequest(run: Run, job: Job, runs: RunReader): Promise<OtherJob | undefined> {
  // A fork's branch shares its name with others, and their runs are not its own.
  if (run.fromFork || run.headBranch === undefined) return undefined
  return newestGreen(await runs.earlierRuns(run, run.headBranch), job, (other) => runs.jobs(other))
}

async function newestGreen(earlier: readonly Run[], job: Job, jobsOf: JobsOf): Promise<OtherJob | undefined> {
  const candidates = new Set([
    ...earlier.slice(0, RED_RUNS_TO_OPEN),
    ...earlier.filter(({ conclusion }) => conclusion === 'success').slice(0, GREEN_RUNS_TO_OPEN),
  ])
  for (const run of candidates) {
    const twin = passingTwin(job, await jobsOf(run))
    if (twin) return { run, job: twin }
  }
  return undefined
}

interface RunAttempt {
  readonly attempt: number
  readonly jobs: readonly Job[]
}

/** The run's latest attempts, other than the failed one. */
export async function readOtherAttempts(run: Run, runs: RunReader): Promise<RunAttempt[]> {
  const latest = await runs.run({ repository: run.repository, runId: run.id })
  const numbers = Array.from({ length: latest.attempt }, (_, index) => latest.attempt - index)
  const others = numbers.filter((other) => other !== run.attempt).slice(0, ATTEMPTS_TO_OPEN)
  return Promise.all(others.map(async (attempt) => ({ attempt, jobs: await runs.jobs({ ...run, attempt }) })))
}

/** An attempt in which all of `jobs` passed. They share one verdict, so it must hold for each. */
export function passingAttempt(jobs: readonly Job[], attempts: readonly RunAttempt[]): number | undefined {
  return attempts.find((other) => jobs.every((job) => passingTwin(job, other.jobs)))?.attempt
}

function finishedTwin(job: Job, run: Run, others: readonly Job[]): OtherJob | undefined {
  const twin = twinOf(job, others)
  return twin?.status === 'completed' ? { run, job: twin } : undefined
}

/** The same job among another run's, if it passed there without skipping a step that failed here. */
function passingTwin(job: Job, others: readonly Job[]): Job | undefined {
  const twin = twinOf(job, others)
  const failed = job.steps.filter(({ conclusion }) => conclusion === 'failure').map(({ name }) => name)
  const skipsOne = twin?.steps.some(({ name, conclusion }) => failed.includes(name) && conclusion === 'skipped')
  return twin?.conclusion === 'success' && !skipsOne ? twin : undefined
}

function twinOf(job: Job, others: readonly Job[]): Job | undefined {
  const [twin, ...namesakes] = others.filter(({ name }) => name === job.name)
  return namesakes.length === 0 ? twin : undefined
}
