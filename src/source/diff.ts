import { isRegularFile, SUBMODULE } from '../model/file-modes.js'
import type { Commit, DiffHunk, FileChange, FileVersion } from '../model/source.js'
import { isLockFile } from '../text/paths.js'
import { diffBlobs, type BlobDiff, type LineEdit } from './blob-diffs.js'
import { readObjects } from './commit-objects.js'
import type { Git } from './git.js'
import { splitEdit } from './split-edit.js'

const MAX_DIFF_LENGTH = 4000
/** A file with more edits was rewritten by a program. */
const MAX_HUNKS_PER_FILE = 1000

type HunkOfFile = Omit<DiffHunk, 'path' | 'origin'> & Pick<DiffHunk['origin'], 'part'>

export async function diffCommits(git: Git, from: Commit, to: Commit): Promise<DiffHunk[]> {
  const files = await fileChanges(git, from, to)
  const diffs = await diffBlobs(
    git,
    files.map(({ before, after }) => (before?.sha === after?.sha ? {} : { before: blob(before), after: blob(after) })),
  )
  const hunks = files.flatMap((file, index) =>
    hunksOf(file, diffs[index] ?? []).map(({ part, ...hunk }) => ({
      path: pathOf(file.after ?? file.before),
      ...hunk,
      origin: { tree: to.tree, file, part },
    })),
  )
  const editedBlob = ({ kind, origin }: DiffHunk): string | undefined =>
    kind === 'lines' ? origin.file.after?.sha : undefined
  const texts = await readObjects(
    git,
    hunks.flatMap((hunk) => editedBlob(hunk) ?? []),
    'utf8',
  )
  return hunks.map((hunk) => ({ ...hunk, fileText: texts.get(editedBlob(hunk) ?? '') }))
}

export async function fileChanges(git: Git, from: Commit, to: Commit): Promise<FileChange[]> {
  const listing = await git.bytes(['diff-tree', '-r', '-z', '--raw', '--find-renames', from.sha, to.sha])
  return parseFileChanges(listing.toString('latin1'))
}

/** Reads the records of `--raw -z`, which must have been decoded as Latin-1. */
export function parseFileChanges(listing: string): FileChange[] {
  const changes: FileChange[] = []
  const fields = listing.split('\0').slice(0, -1).values()
  for (const header of fields) {
    const [oldMode = '', newMode = '', oldSha = '', newSha = '', status = ''] = header.trim().slice(1).split(' ')
    const oldPath = fields.next().value ?? ''
    const newPath = status.startsWith('R') ? (fields.next().value ?? '') : oldPath
    changes.push({
      before: status === 'A' ? undefined : { rawPath: oldPath, mode: oldMode, sha: oldSha },
      after: status === 'D' ? undefined : { rawPath: newPath, mode: newMode, sha: newSha },
    })
  }
  return changes
}

export function pathOf(version: FileVersion | undefined): string {
  return Buffer.from(version?.rawPath ?? '', 'latin1').toString()
}

/** A submodule's SHA names a commit of another repository. */
function blob(version: FileVersion | undefined): string | undefined {
  return version?.mode === SUBMODULE ? undefined : version?.sha
}

function hunksOf({ before, after }: FileChange, content: BlobDiff): HunkOfFile[] {
  if (!before || !after) return [wholeFile(before ? 'deleted' : 'added', content)]

  const hunks: HunkOfFile[] = []
  const top = { line: 1, endLine: 1 }
  if (before.rawPath !== after.rawPath) {
    const diff = `rename from ${pathOf(before)}\nrename to ${pathOf(after)}`
    hunks.push({ kind: 'renamed', part: 'name', ...top, diff })
  }
  const areFiles = isRegularFile(before) && isRegularFile(after)
  if (areFiles && before.mode !== after.mode) {
    hunks.push({ kind: 'other', part: 'mode', ...top, diff: `old mode ${before.mode}\nnew mode ${after.mode}` })
  }
  if (before.sha === after.sha && (areFiles || before.mode === after.mode)) return hunks

  if (content === 'binary') return [...hunks, wholeFile('binary', content)]
  // A part of a lock file cannot be reverted alone: the package manager would refuse the rest.
  if (!areFiles || content === 'too-large' || content.length > MAX_HUNKS_PER_FILE || isLockFile(pathOf(after))) {
    return [...hunks, wholeFile('other', content)]
  }
  return [...hunks, ...content.flatMap(splitEdit).map(lineHunk)]
}

function lineHunk(edit: LineEdit): HunkOfFile {
  const { fromLine, fromCount, toLine, toCount } = edit
  return { kind: 'lines', part: { fromLine, fromCount, toLine, toCount }, ...placeOf(edit), diff: diffText([edit]) }
}

/** The hunk is placed on the file's first edit. */
function wholeFile(kind: DiffHunk['kind'], content: BlobDiff): HunkOfFile {
  const edits = typeof content === 'string' ? [] : content
  return { kind, part: 'content', ...(edits[0] ? placeOf(edits[0]) : { line: 1, endLine: 1 }), diff: diffText(edits) }
}

function placeOf({ toLine, toCount, endsFile }: LineEdit): Pick<DiffHunk, 'line' | 'endLine'> {
  if (toCount > 0) return { line: toLine, endLine: toLine + toCount - 1 }
  const line = endsFile ? Math.max(1, toLine) : toLine + 1
  return { line, endLine: line }
}

function diffText(edits: readonly LineEdit[]): string | undefined {
  const text = edits
    .flatMap((edit) => [`@@ -${edit.fromLine},${edit.fromCount} +${edit.toLine},${edit.toCount} @@`, ...edit.lines])
    .join('\n')
  return text !== '' && text.length <= MAX_DIFF_LENGTH ? text : undefined
}
