import type { Hunk } from '../model/source.js'
import type { Git } from './git.js'

/** Hand-written files are smaller, and the time that a diff takes can grow with the square of the size. */
const MAX_FILE_BYTES = 1024 ** 2
const MAX_TOTAL_BYTES = 12 * 1024 ** 2

/** Two blobs by SHA. A missing one counts as empty. */
export interface BlobPair {
  readonly before?: string
  readonly after?: string
}

/** Consecutive changed lines. */
export interface LineEdit extends Hunk {
  /** The removed and the added lines, each after its sign. */
  readonly lines: readonly string[]
  readonly endsFile: boolean
}

export type BlobDiff = readonly LineEdit[] | 'binary' | 'too-large'

/** Compares any number of pairs in three git commands. The smallest pairs are compared first, up to a limit. */
export async function diffBlobs(git: Git, pairs: readonly BlobPair[]): Promise<BlobDiff[]> {
  const diffs = pairs.map((): BlobDiff => 'too-large')
  const chosen = await withinLimits(git, pairs)
  if (chosen.length === 0) return diffs

  // Two trees that name each pair by its index keep the repository's file names and attributes out of the patch.
  const listing = (side: keyof BlobPair): string =>
    chosen.map((index) => (pairs[index]?.[side] ? `100644 blob ${pairs[index][side]}\t${index}\n` : '')).join('')
  const trees = await git.records(['mktree', '--batch'], { input: `${listing('before')}\n${listing('after')}\n` })
  const options = ['--patch', '--unified=1', '--no-renames', '--no-ext-diff', '--no-textconv']
  const patch = (await git.bytes(['diff-tree', ...options, ...trees])).toString()

  for (const index of chosen) diffs[index] = []
  for (const file of `\n${patch}`.split('\ndiff --git a/').slice(1)) {
    const lines = file.split('\n')
    diffs[parseInt(file)] = lines.some((line) => line.startsWith('Binary files ')) ? 'binary' : parseEdits(lines)
  }
  return diffs
}

/** The indexes of the pairs that are small enough to compare. */
async function withinLimits(git: Git, pairs: readonly BlobPair[]): Promise<number[]> {
  const shas = pairs.flatMap(({ before, after }) => [before ?? [], after ?? []].flat())
  if (shas.length === 0) return []
  const sizes = await git.records(['cat-file', '--batch-check=%(objectsize)'], { input: `${shas.join('\n')}\n` })
  const sizeOf = new Map<string | undefined, number>(shas.map((sha, index) => [sha, Number(sizes[index])]))
  let total = 0
  return pairs
    .map(({ before, after }, index) => ({ index, bytes: Math.max(sizeOf.get(before) ?? 0, sizeOf.get(after) ?? 0) }))
    .filter(({ bytes }) => bytes <= MAX_FILE_BYTES)
    .sort((a, b) => a.bytes - b.bytes)
    .filter(({ bytes }) => (total += 2 * bytes) <= MAX_TOTAL_BYTES)
    .map(({ index }) => index)
}

/** Splits one file's patch at every unchanged line. The one line of context shows whether an edit ends the file. */
function parseEdits(patch: readonly string[]): LineEdit[] {
  const edits: LineEdit[] = []
  let passed: { from: number; to: number } | undefined
  let lines: string[] = []
  const endEdit = (endsFile: boolean): void => {
    if (!passed || lines.length === 0) return
    const fromCount = lines.filter((line) => line.startsWith('-')).length
    const toCount = lines.length - fromCount
    const [fromLine, toLine] = [passed.from + Math.sign(fromCount), passed.to + Math.sign(toCount)]
    edits.push({ fromLine, fromCount, toLine, toCount, lines, endsFile })
    passed = { from: passed.from + fromCount, to: passed.to + toCount }
    lines = []
  }
  for (const line of patch) {
    const [, from, to] = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line) ?? []
    if (from !== undefined) {
      passed = { from: Math.max(0, Number(from) - 1), to: Math.max(0, Number(to) - 1) }
    } else if (passed && /^[+-]/.test(line)) {
      lines.push(line)
    } else if (passed && line.startsWith(' ')) {
      endEdit(false)
      passed = { from: passed.from + 1, to: passed.to + 1 }
    }
  }
  endEdit(true)
  return edits
}

/** How many lines come before one side of a hunk. git numbers an empty side by the line before it. */
export function linesBefore(line: number, count: number): number {
  return count === 0 ? line : line - 1
}
