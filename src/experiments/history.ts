import type { Job, PullRequest, Run, RunReader } from '../model/run.js'

export interface GreenRun {
  readonly run: Run
  readonly job: Job
}

export interface BranchHistory {
  /** The branch's run before this one. */
  readonly previous?: Run
  readonly lastGreen?: GreenRun
  /** Set when GitHub did not deliver the list of earlier runs. */
  readonly isUnreadable?: boolean
}

/** Each costs a request. A red run can hold a green job, so the newest few are worth a look. */
const RED_RUNS_TO_OPEN = 2
const GREEN_RUNS_TO_OPEN = 2
const ATTEMPTS_TO_OPEN = 3

/** A pull request's history is that of its base branch. */
export async function findHistory(
  run: Run,
  job: Job,
  pullRequest: PullRequest | undefined,
  runs: RunReader,
): Promise<BranchHistory> {
  const branch = pullRequest?.baseRef ?? run.headBranch
  if (branch === undefined) return {}
  // A pull request's run tests a merge, and so says nothing about the commit that it is filed under.
  const earlier = (await runs.earlierRuns(run, branch)).filter(({ event }) => !event.startsWith('pull_request'))
  return { previous: earlier[0], lastGreen: await newestGreen(earlier, job, runs) }
}

/** For a workflow that only pull requests start. It serves to compare logs, as its merge is not there to replay. */
export async function findGreenOfPullRequest(run: Run, job: Job, runs: RunReader): Promise<GreenRun | undefined> {
  // A fork's branch shares its name with others, and their runs are not its own.
  if (run.fromFork || run.headBranch === undefined) return undefined
  return newestGreen(await runs.earlierRuns(run, run.headBranch), job, runs)
}

async function newestGreen(earlier: readonly Run[], job: Job, runs: RunReader): Promise<GreenRun | undefined> {
  const candidates = new Set([
    ...earlier.slice(0, RED_RUNS_TO_OPEN),
    ...earlier.filter(({ conclusion }) => conclusion === 'success').slice(0, GREEN_RUNS_TO_OPEN),
  ])
  for (const run of candidates) {
    const twin = passingTwin(job, await runs.jobs(run))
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

/** The same job among another run's, if it passed there without skipping the step that failed here. */
function passingTwin(job: Job, others: readonly Job[]): Job | undefined {
  const [twin, ...namesakes] = others.filter(({ name }) => name === job.name)
  if (twin?.conclusion !== 'success' || namesakes.length > 0) return undefined
  const failedStep = job.steps.find(({ conclusion }) => conclusion === 'failure')
  return twin.steps.some(({ name, conclusion }) => name === failedStep?.name && conclusion === 'skipped')
    ? undefined
    : twin
}
