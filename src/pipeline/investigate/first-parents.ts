import type { Commit, Sources } from '../../model/source.js'

/** A commit's parent, that one's parent and so on, to at most `limit`. Merged branches are left out. */
export async function* firstParents(
  { repository, sha }: Pick<Commit, 'repository' | 'sha'>,
  limit: number,
  sources: Pick<Sources, 'fetch'>,
): AsyncGenerator<Commit> {
  let [parent] = (await sources.fetch({ repository, revision: sha, depth: limit + 1 })).parents
  for (let steps = 0; parent !== undefined && steps < limit; steps++) {
    const commit = await sources.fetch({ repository, revision: parent })
    yield commit
    parent = commit.parents[0]
  }
}
