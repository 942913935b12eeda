import type { Job, PullRequest, Run, RunReader } from '../model/run.js'

export interface GreenRun {
  readonly run: Run
  readonly job: Job
}

export interface History {
  /** The branch's run before this one. */
  readonly previous?: Run
  readonly lastGreen?: GreenRun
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
): Promise<History> {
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

/** Another attempt of the same run, in which all these jobs passed: they will share one verdict. */
export async function findPassingAttempt(run: Run, jobs: readonly Job[], runs: RunReader): Promise<number | undefined> {
  const latest = await runs.run({ repository: run.repository, runId: run.id })
  const others = Array.from({ length: latest.attempt }, (_, index) => latest.attempt - index)
  for (const attempt of others.filter((other) => other !== run.attempt).slice(0, ATTEMPTS_TO_OPEN)) {
    const twins = await runs.jobs({ ...run, attempt })
    if (jobs.every((job) => passingTwin(job, twins))) return attempt
  }
  return undefined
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
