import type { Job, PullRequest, Run, RunReader } from '../model/run.js'
import type { Commit } from '../model/source.js'
import type { Landmarks } from './evidence.js'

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
  const candidates = new Set([
    ...earlier.slice(0, RED_RUNS_TO_OPEN),
    ...earlier.filter(({ conclusion }) => conclusion === 'success').slice(0, GREEN_RUNS_TO_OPEN),
  ])
  for (const candidate of candidates) {
    const green = await passingTwin(job, candidate, runs)
    if (green) return { previous: earlier[0], lastGreen: { run: candidate, job: green } }
  }
  return { previous: earlier[0] }
}

/** Another attempt of the same run, in which the job passed. */
export async function findPassingAttempt(run: Run, job: Job, runs: RunReader): Promise<number | undefined> {
  const latest = await runs.run({ repository: run.repository, runId: run.id })
  const others = Array.from({ length: latest.attempt }, (_, index) => latest.attempt - index)
  for (const attempt of others.filter((other) => other !== run.attempt).slice(0, ATTEMPTS_TO_OPEN)) {
    if (await passingTwin(job, { ...run, attempt }, runs)) return attempt
  }
  return undefined
}

/** The same job in `run`, if it passed there without skipping the step that failed here. */
async function passingTwin(job: Job, run: Run, runs: RunReader): Promise<Job | undefined> {
  const [twin, ...namesakes] = (await runs.jobs(run)).filter(({ name }) => name === job.name)
  if (twin?.conclusion !== 'success' || namesakes.length > 0) return undefined
  const failedStep = job.steps.find(({ conclusion }) => conclusion === 'failure')
  return twin.steps.some(({ name, conclusion }) => name === failedStep?.name && conclusion === 'skipped')
    ? undefined
    : twin
}

export function landmarksOf(
  { run, pullRequest, commit, tested }: { run: Run; pullRequest?: PullRequest; commit: Commit; tested: Commit },
  history: History,
): Landmarks {
  const common = { tested: tested.sha, lastGreen: history.lastGreen?.run.headSha }
  const [mergedInto, merged] = commit.parents
  if (pullRequest) {
    const base = merged === run.headSha && mergedInto !== undefined ? mergedInto : pullRequest.baseSha
    const testsThePullRequest = tested.sha === run.headSha || tested.parents[1] === run.headSha
    return testsThePullRequest ? { ...common, pullRequest: { base, head: run.headSha } } : { tested: tested.sha }
  }
  const [parent] = tested.parents
  // A job that checks out some other ref has a history of its own, which the runs do not show.
  if (tested.sha !== run.headSha) return { tested: tested.sha, parent }
  // A merge queue makes a fresh branch each time, on top of what is queued before.
  return { ...common, parent, previous: run.event === 'merge_group' ? parent : history.previous?.headSha }
}
