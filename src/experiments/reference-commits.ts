import type { PullRequest, Run } from '../model/run.js'
import type { Commit } from '../model/source.js'
import type { ReferenceCommits } from './evidence.js'
import type { BranchHistory } from './history.js'

/** `commit` is the run's `GITHUB_SHA`, and `tested` what the job checked out. */
export function referenceCommitsOf(
  { run, pullRequest, commit, tested }: { run: Run; pullRequest?: PullRequest; commit: Commit; tested: Commit },
  history: BranchHistory,
): ReferenceCommits {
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
  return {
    ...common,
    parent,
    isHistoryUnreadable: history.isUnreadable,
    previous: run.event === 'merge_group' ? parent : history.previous?.headSha,
  }
}
