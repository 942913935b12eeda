import { linesBefore, type LineEdit } from './blob-diffs.js'

// git joins adjacent changed lines into one edit, though one may be a bug and the next a comment. Splitting is a guess
// that only affects how small an answer can be: a part that does not build alone is reverted with the others.

/** A longer edit is a rewrite, whose lines do not pair up. */
const MAX_LINES = 40
const MAX_LINE_LENGTH = 500

/** A place inside an edit, as the numbers of removed and of added lines above it. */
type Cut = readonly [removed: number, added: number]

interface Sides {
  readonly removed: readonly string[]
  readonly added: readonly string[]
}

/** Splits an edit around each line that was modified, unless the parts look as if they need each other. */
export function splitEdit(edit: LineEdit): LineEdit[] {
  const { fromCount, toCount, lines } = edit
  if (lines.length > MAX_LINES || lines.some(({ length }) => length > MAX_LINE_LENGTH)) return [edit]
  const texts = lines.map((line) => line.slice(1))
  const sides = { removed: texts.slice(0, fromCount), added: texts.slice(fromCount) }
  const end: Cut = [fromCount, toCount]
  const cuts = cutsAroundPairs(sides, [0, 0], end).filter((cut) => isClean(sides, cut))
  return [...cuts, end]
    .map((cut, index) => partOf(edit, cuts[index - 1] ?? [0, 0], cut))
    .filter((part) => part.lines.length > 0)
}

/** Pairs the two most similar lines, and does the same above and below them. */
function cutsAroundPairs(sides: Sides, start: Cut, end: Cut): Cut[] {
  const pairs = sides.removed.slice(start[0], end[0]).flatMap((before, row) =>
    sides.added.slice(start[1], end[1]).map((after, column) => ({
      above: [start[0] + row, start[1] + column] as const,
      score: similarity(before, after),
    })),
  )
  const [best] = pairs.filter(({ score }) => score >= 0.5).sort((a, b) => b.score - a.score)
  if (!best) return []
  const below: Cut = [best.above[0] + 1, best.above[1] + 1]
  return [...cutsAroundPairs(sides, start, best.above), best.above, below, ...cutsAroundPairs(sides, below, end)]
}

/** The share of two lines that lies in their common start and end. A line that moved to another depth has none. */
function similarity(before: string, after: string): number {
  if (before.search(/\S/) !== after.search(/\S/)) return 0
  const [a, b] = [before.trim(), after.trim()]
  const shorter = Math.min(a.length, b.length)
  let [start, end] = [0, 0]
  while (start < shorter && a[start] === b[start]) start++
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++
  return (2 * (start + end)) / (a.length + b.length || 1)
}

/** Whether as many brackets are open at the cut before the edit as after, and no added or removed name spans it. */
function isClean({ removed, added }: Sides, cut: Cut): boolean {
  const sharesName = (lines: readonly string[], at: number, otherSide: readonly string[]): boolean => {
    const [below, kept] = [namesIn(lines.slice(at)), namesIn(otherSide)]
    return namesIn(lines.slice(0, at)).some((name) => below.includes(name) && !kept.includes(name))
  }
  return (
    openBrackets(removed.slice(0, cut[0])) === openBrackets(added.slice(0, cut[1])) &&
    !sharesName(removed, cut[0], added) &&
    !sharesName(added, cut[1], removed)
  )
}

function namesIn(lines: readonly string[]): string[] {
  return lines.flatMap((line) => line.replace(/(?:^|\s)(?:\/\/|# ).*/, '').match(/[\p{L}_][\p{L}\w]*/gu) ?? [])
}

function openBrackets(lines: readonly string[]): number {
  const text = lines.join('')
  return text.replace(/[^([{]/g, '').length - text.replace(/[^)\]}]/g, '').length
}

function partOf(edit: LineEdit, start: Cut, end: Cut): LineEdit {
  const [fromCount, toCount] = [end[0] - start[0], end[1] - start[1]]
  const [removed, added] = [edit.lines.slice(0, edit.fromCount), edit.lines.slice(edit.fromCount)]
  return {
    fromLine: linesBefore(edit.fromLine, edit.fromCount) + start[0] + Math.sign(fromCount),
    fromCount,
    toLine: linesBefore(edit.toLine, edit.toCount) + start[1] + Math.sign(toCount),
    toCount,
    lines: [...removed.slice(start[0], end[0]), ...added.slice(start[1], end[1])],
    endsFile: edit.endsFile && end[1] === edit.toCount,
  }
}
