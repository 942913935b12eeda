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
  const [earlier, { withCommit, commitsOfTheRest }] = await Promise.all([
    runs.earlierRuns(run),
    sources.within(LOOKUP_SECONDS).otherBranches(head, run.headBranch ?? ''),
  ])
  const older = new Set([...earlier.map(({ headSha }) => headSha), ...commitsOfTheRest])
  // Once the push is merged, the default branch no longer tells its own commits from the push's.
  const mayBeMerged = run.defaultBranch === undefined ? withCommit.length > 0 : withCommit.includes(run.defaultBranch)
  if (mayBeMerged || older.size === 0) return undefined
  for await (const sha of firstParents(head, MAX_NEW_COMMITS, sources)) if (older.has(sha)) return sha
  return undefined
}
