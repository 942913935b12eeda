import type { Commit } from '../model/source.js'
import type { Git } from './git.js'

type CommitObject = Pick<Commit, 'sha' | 'tree' | 'parents' | 'subject'>

/** The contents of objects, by SHA. */
export async function readObjects(
  git: Git,
  shas: readonly string[],
  encoding: BufferEncoding,
): Promise<Map<string, string>> {
  if (shas.length === 0) return new Map()
  const batch = await git.bytes(['cat-file', '--batch'], { input: `${[...new Set(shas)].join('\n')}\n` })
  return new Map(parseObjects(batch).map(({ sha, content }) => [sha, content.toString(encoding)]))
}

/** Splits the output of `git cat-file --batch` into its objects. */
function parseObjects(batch: Buffer): { sha: string; content: Buffer }[] {
  const objects = []
  for (let offset = 0; offset < batch.length;) {
    const start = batch.indexOf('\n', offset) + 1
    const [sha = '', , size] = batch.toString('latin1', offset, start - 1).split(' ')
    const end = start + Number(size)
    objects.push({ sha, content: batch.subarray(start, end) })
    offset = end + 1
  }
  return objects
}

/** Reads `git cat-file --batch`. The object itself names its parents even where `git log` hides them as shallow. */
export function parseCommits(batch: Buffer): CommitObject[] {
  return parseObjects(batch).map(({ sha, content }) => ({ sha, ...parseCommit(content.toString()) }))
}

function parseCommit(object: string): Omit<CommitObject, 'sha'> {
  // git counts only the parents that directly follow the tree. A later such header is a forgery.
  const [, tree = '', parentLines = ''] = /^tree (\w+)\n((?:parent [0-9a-f]+\n)*)/.exec(object) ?? []
  const headersEnd = object.indexOf('\n\n')
  const [subject = ''] = headersEnd < 0 ? [] : object.slice(headersEnd).trimStart().split('\n', 1)
  return { tree, parents: parentLines.match(/[0-9a-f]{40,}/g) ?? [], subject: subject.trimEnd() }
}
