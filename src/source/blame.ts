import { RefailError } from '../model/errors.js'
import { isRegularFile } from '../model/file-modes.js'
import type { DiffHunk, FileChange, Hunk, LineRange } from '../model/source.js'
import { containedPath } from '../text/paths.js'
import { diffBlobs, type BlobDiff } from './blob-diffs.js'
import { parseFileChanges, pathOf } from './diff.js'
import { errorSummary, type Git } from './git.js'

/** One commit's change to a file. */
interface FileCommit extends FileChange {
  readonly commit: string
}

/** `range` is `base..head`, for commits that the mirror has connected. */
export async function blame(git: Git, range: string, lines: DiffHunk | LineRange): Promise<string[]> {
  const [commits, blamed] = await Promise.all([
    git.records(['rev-list', '--topo-order', range]),
    'origin' in lines ? blameHunk(git, range, lines) : whoWrote(git, range, lines),
  ])
  const shas = new Set(blamed)
  return commits.filter((sha) => shas.has(sha))
}

async function blameHunk(git: Git, range: string, hunk: DiffHunk): Promise<string[]> {
  const { file, part } = hunk.origin
  if (typeof part !== 'string' && part.toCount > 0) return whoWrote(git, range, hunk)

  const history = await fileHistory(git, range, file)
  if (typeof part !== 'string') return whoRemoved(git, history, file.before?.sha, part)
  const changesPart = ({ before, after }: FileChange): boolean => {
    if (part === 'name') return before?.rawPath !== after?.rawPath
    if (part === 'mode') return before !== undefined && after !== undefined && before.mode !== after.mode
    return file.after ? before?.sha !== after?.sha : after === undefined
  }
  return history.filter(changesPart).map(({ commit }) => commit)
}

/** Lines that the file does not have were written by no commit. */
async function whoWrote(git: Git, range: string, { path, line, endLine }: LineRange): Promise<string[]> {
  const inside = containedPath(path)
  if (inside === undefined) return []
  const options = ['--incremental', '--no-textconv', `-L${line},${endLine}`]
  const { ok, stdout, stderr } = await git.run(['blame', ...options, range, '--', inside])
  if (ok) return stdout.toString().match(/(?<=^|\n)[0-9a-f]{40,}(?= \d+ \d+ \d+\n)/g) ?? []
  if (/^fatal: (?:no such path |file .* has only \d+ line)/s.test(stderr)) return []
  throw new RefailError('setup', `git blame failed: ${errorSummary(stderr)}`)
}

/** The changes to a file under its old and its new name, newest first. Merges are left out. */
async function fileHistory(git: Git, range: string, { before, after }: FileChange): Promise<FileCommit[]> {
  const paths = [before ?? [], after ?? []].flat().map(pathOf)
  const options = ['--topo-order', '--no-merges', '-z', '--raw', '--no-abbrev', '--find-renames', '--format=%x00%H']
  const log = (await git.bytes(['log', ...options, range, '--', ...paths])).toString('latin1')
  // No field is empty, so two separators in a row start the next commit.
  return `\0${log}`.split(/(?<=\0)\0/).flatMap((entry) => {
    const [commit = ''] = entry.split('\0', 1)
    return parseFileChanges(entry.slice(commit.length + 1)).map((change) => ({ commit, ...change }))
  })
}

/**
 * For each removed line, the newest commit before which the file had it and after which it did not. Each version is
 * compared with the base's, because `git blame --reverse` loses its way in a branch that forked before the base.
 */
async function whoRemoved(
  git: Git,
  history: readonly FileCommit[],
  baseBlob: string | undefined,
  { fromLine, fromCount }: Hunk,
): Promise<string[]> {
  const edits = history.filter(({ before, after }) => before && after && isRegularFile(before) && isRegularFile(after))
  const versions = edits.flatMap(({ before, after }) => [before?.sha, after?.sha])
  const diffs = await diffBlobs(
    git,
    versions.map((sha) => ({ before: baseBlob, after: sha })),
  )
  const lacks = (diff: BlobDiff | undefined, line: number): boolean | undefined =>
    typeof diff === 'object'
      ? diff.some((edit) => edit.fromLine <= line && line < edit.fromLine + edit.fromCount)
      : undefined
  return Array.from({ length: fromCount }, (_, offset) => fromLine + offset).flatMap(
    (line) =>
      edits.find((_, index) => lacks(diffs[2 * index], line) === false && lacks(diffs[2 * index + 1], line))?.commit ??
      [],
  )
}
