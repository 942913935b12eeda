import type { Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import { firstParents } from './first-parents.js'

const MAX_NEW_COMMITS = 50
const LOOKUP_SECONDS = 30

/**
 * The commit that a new branch started from. The API does not list a push's commits, so this is the nearest one that is on
 * another branch or has a run. Both signs are needed: a branch can be deleted, and a push can start no run.
 */
export async function findBranchStart(
  run: Run,
  head: Commit,
  { runs, sources }: Pick<Context, 'runs' | 'sources'>,
): Promise<string | undefined> {
  const { headBranch, defaultBranch } = run
  if (headBranch === undefined || defaultBranch === undefined) return undefined
  // Neither a tag nor the default branch starts from another branch, though an old one shares their history.
  if (headBranch === defaultBranch || run.ref?.startsWith('refs/tags/')) return undefined
  const [earlier, onOthers] = await Promise.all([
    runs.earlierRuns(run),
    sources.within(LOOKUP_SECONDS).commitsOfOtherBranches(head.repository, headBranch),
  ])
  const older = new Set([...earlier.map(({ headSha }) => headSha), ...onOthers])
  // A branch that has merged the push no longer tells its own commits from the push's.
  if (onOthers.includes(head.sha) || older.size === 0) return undefined
  if (isMerge(head)) return undefined
  for await (const commit of firstParents(head, MAX_NEW_COMMITS, sources)) {
    if (older.has(commit.sha)) return commit.sha
    if (isMerge(commit)) return undefined
  }
  return undefined
}

/** A merge brings in other people's commits, which must not count as the push's own. */
function isMerge({ parents }: Commit): boolean {
  return parents.length > 1
}
