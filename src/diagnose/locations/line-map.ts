import type { Hunk } from '../../model/source.js'

/** Maps a line number through the diff from a test merge to its head commit. Undefined if the head lacks the line. */
export function mapLine(hunks: readonly Hunk[], line: number): number | undefined {
  let shift = 0
  for (const { fromLine, fromCount, toCount } of hunks) {
    // Git numbers a pure insertion by the line before it.
    const firstAffected = fromCount === 0 ? fromLine + 1 : fromLine
    if (line < firstAffected) continue
    if (line < firstAffected + fromCount) return undefined
    shift += toCount - fromCount
  }
  return line + shift
}
