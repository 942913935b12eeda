import { RefailError } from '../model/errors.js'
import { shortSha } from '../model/names.js'
import type { Commit, DiffHunk, FileChange, FileVersion, Hunk } from '../model/source.js'
import { linesBefore } from './blob-diffs.js'
import { readObjects } from './commit-objects.js'
import type { Git } from './git.js'

/** fast-import commits only to a branch. This one is reset before the command ends, so it is never written. */
const BRANCH = 'refs/refail/revert'
const MESSAGE = 'Revert part of the change\n'

type Part = DiffHunk['origin']['part']

interface FileRevert extends FileChange {
  readonly parts: Set<Part>
}

/**
 * Writes a child of `commit` with the hunks undone, and returns its SHA. Paths and contents are handled as Latin-1
 * throughout, which keeps every byte.
 */
export async function revertHunks(git: Git, commit: Commit, hunks: readonly DiffHunk[]): Promise<string> {
  const foreign = hunks.find(({ origin }) => origin.tree !== commit.tree)
  if (foreign) {
    throw new RefailError('input', `The hunk in ${foreign.path} is not from a diff to ${shortSha(commit.sha)}.`)
  }
  const files = byFile(hunks)
  const edited = files.filter((file) => lineHunks(file).length > 0)
  const blobs = edited.flatMap(({ before, after }) => [before?.sha ?? [], after?.sha ?? []].flat())
  const objects = await readObjects(git, [commit.sha, ...blobs], 'latin1')

  // A time taken from the parent makes the same revert the same commit, whenever it is made.
  const time = /\ncommitter .*> (\d+) /.exec(objects.get(commit.sha) ?? '')?.[1] ?? '0'
  const script = [
    `commit ${BRANCH}`,
    'mark :1',
    `committer refail <refail@localhost> ${time} +0000`,
    data(MESSAGE),
    `from ${commit.sha}`,
    // Removals come first, because a restored file can take the place of a folder, or the reverse.
    ...files.flatMap(({ after }) => (after ? `D ${quoted(after.rawPath)}` : [])),
    ...files.flatMap((file) => restore(file, objects)),
    '',
    'get-mark :1',
    `reset ${BRANCH}\n`,
  ]
  const input = Buffer.from(script.join('\n'), 'latin1')
  return (await git.records(['-c', 'core.ignoreCase=false', 'fast-import', '--quiet'], { input })).join()
}

/** Groups the hunks by file. The files are sorted by path, so that the order of the hunks does not matter. */
function byFile(hunks: readonly DiffHunk[]): FileRevert[] {
  const files = new Map<string, FileRevert>()
  for (const { file, part } of hunks.map(({ origin }) => origin)) {
    const path = (file.after ?? file.before)?.rawPath ?? ''
    files.set(path, { ...file, parts: (files.get(path)?.parts ?? new Set<Part>()).add(part) })
  }
  return [...files].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file)
}

function lineHunks({ parts }: FileRevert): Hunk[] {
  const position = (hunk: Hunk): number =>
    linesBefore(hunk.fromLine, hunk.fromCount) + linesBefore(hunk.toLine, hunk.toCount)
  return [...parts].filter((part) => typeof part !== 'string').sort((a, b) => position(a) - position(b))
}

/** The fast-import commands that write the file with the chosen parts as they were before. */
function restore(file: FileRevert, objects: ReadonlyMap<string, string>): string[] {
  const { before, after = before, parts } = file
  if (!before || !after) return []
  const side = (part: Part): FileVersion => (parts.has(part) ? before : after)
  const path = quoted(side('name').rawPath)
  // Where a file has become a link or a submodule, the mode says how to read the content, so the two go together.
  const { mode } = before.mode.slice(0, 3) === after.mode.slice(0, 3) ? side('mode') : side('content')
  const hunks = lineHunks(file)
  if (hunks.length === 0) return [`M ${mode} ${side('content').sha} ${path}`]
  return [`M ${mode} inline ${path}`, data(undo(hunks, objects.get(before.sha) ?? '', objects.get(after.sha) ?? ''))]
}

function undo(hunks: readonly Hunk[], before: string, after: string): string {
  const [oldLines, newLines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)]
  const pieces: string[][] = []
  let copied = 0
  for (const { fromLine, fromCount, toLine, toCount } of hunks) {
    const [from, to] = [linesBefore(fromLine, fromCount), linesBefore(toLine, toCount)]
    pieces.push(newLines.slice(copied, to), oldLines.slice(from, from + fromCount))
    copied = to + toCount
  }
  const lines = [...pieces, newLines.slice(copied)].flat().filter(Boolean)
  // A line that ended its file without a line feed may no longer be the last.
  return lines.map((line, index) => (line.endsWith('\n') || index === lines.length - 1 ? line : `${line}\n`)).join('')
}

function data(content: string): string {
  return `data ${content.length}\n${content}`
}

/** Escapes every byte but the plainest, so that a file name cannot become a command. */
function quoted(rawPath: string): string {
  return `"${rawPath.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`
}
