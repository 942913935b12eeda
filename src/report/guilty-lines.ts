import type { Cause, GuiltyHunk } from '../model/report.js'
import type { LineRange } from '../model/source.js'
import { isLockFile } from '../text/paths.js'

/** The guilty hunks as a reader takes them in: those that touch are one, and a lone `@@` header is left out. */
export function guiltyRanges({ hunks = [] }: Pick<Cause, 'hunks'>): GuiltyHunk[] {
  const ranges: GuiltyHunk[] = []
  for (const { diff, ...place } of hunks) {
    const hunk = {
      ...place,
      diff: diff?.includes('\n@@') ? diff.trimEnd() : diff?.replace(/^@@.*\n/, '').replace(/[\r\n]+$/, ''),
    }
    const last = ranges.at(-1)
    if (last?.path !== hunk.path || hunk.line < last.line || hunk.line > last.endLine + 1) {
      ranges.push(hunk)
      continue
    }
    const joined = last.diff === undefined || hunk.diff === undefined ? undefined : `${last.diff}\n${hunk.diff}`
    ranges.splice(-1, 1, { ...last, endLine: Math.max(last.endLine, hunk.endLine), diff: joined })
  }
  return ranges
}

export function isOneLine(ranges: readonly GuiltyHunk[]): boolean {
  return (
    ranges.length === 1 && ranges.every(({ line, endLine, diff = '' }) => line === endLine && !/^-.*\n-/m.test(diff))
  )
}

/** Whether the cause's packages say more than this hunk's diff would. */
export function isToldByPackages({ path }: GuiltyHunk, { packages = [] }: Cause): boolean {
  return packages.length > 0 && isLockFile(path)
}

/** The lines of a lock file mean nothing to a reader, so it goes by its path alone. */
export function shownPlace(range: GuiltyHunk, cause: Cause): Partial<LineRange> {
  return isToldByPackages(range, cause) ? { path: range.path } : range
}

/** A heading for the guilty lines, and the sentence that says what was seen. */
export function guiltyWording(ranges: readonly GuiltyHunk[], cause: Cause): { label: string; finding: string } {
  if (ranges.every((range) => isToldByPackages(range, cause))) {
    return { label: 'Guilty update', finding: 'The failure goes away when it alone is reverted.' }
  }
  return isOneLine(ranges)
    ? { label: 'Guilty line', finding: 'The failure goes away when it alone is reverted.' }
    : { label: 'Guilty lines', finding: 'The failure goes away when they alone are reverted.' }
}
