import type { PullRequest, Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import type { ReferenceCommits } from '../evidence.js'
import type { BranchHistory } from './branch-history.js'

interface TestedRun {
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** The run's `GITHUB_SHA`. */
  readonly commit: Commit
  /** What the job checked out. */
  readonly tested: Commit
}

const EVENTS_WITH_A_CHANGE = /^(?:push|merge_group|pull_request\w*)$/

export function referenceCommitsOf(target: TestedRun, history: BranchHistory): ReferenceCommits {
  const { run, pullRequest, commit, tested } = target
  const common = { tested: tested.sha, lastGreen: history.lastGreen?.run.headSha }
  if (pullRequest) {
    const testsThePullRequest = tested.sha === run.headSha || tested.parents[1] === run.headSha
    const ends = { base: baseOf(run, pullRequest, commit), head: run.headSha }
    return testsThePullRequest ? { ...common, pullRequest: ends } : { tested: tested.sha }
  }
  const [parent] = tested.parents
  // A job that checks out some other ref has a history of its own, which the runs do not show.
  if (tested.sha !== run.headSha) return { tested: tested.sha, parent }
  return {
    ...common,
    parent,
    branchStart: history.start,
    hasNoChange: !EVENTS_WITH_A_CHANGE.test(run.event),
    isHistoryUnreadable: history.isUnreadable,
    // A merge queue makes a fresh branch each time, on top of what is queued before.
    previous: run.event === 'merge_group' ? parent : history.previous?.headSha,
  }
}

/** The commit that the pull request was merged into for this run. Its base branch may have moved on since. */
export function baseOf(run: Run, pullRequest: PullRequest, commit: Commit | undefined): string {
  const [mergedInto, merged] = commit?.parents ?? []
  return merged === run.headSha && mergedInto !== undefined ? mergedInto : pullRequest.baseSha
}
