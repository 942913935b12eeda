import type { OutputRange } from '../scan.js'

const MAX_LINES_AFTER_DIFF = 15

/** Whether the last of `diffs` is at or near the end of the output. */
export function endsInDiff(lines: readonly string[], diffs: readonly OutputRange[]): boolean {
  const last = diffs.at(-1)
  return last !== undefined && lines.length - last.to <= MAX_LINES_AFTER_DIFF
}

/** The number of the first line that a diff's hunk changes, given that of the hunk's first line. */
export function firstChangedLine(start: number, hunk: readonly string[]): number {
  const offset = hunk.findIndex((line) => /^[+-]/.test(line))
  return start + Math.max(0, offset)
}
