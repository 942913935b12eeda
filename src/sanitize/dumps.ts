import { DUMP_FORMATS, FULL_ROW, rowsIn, type DumpCell, type DumpFormat } from './dump-formats.js'
import type { KnownValues } from './known-values.js'
import { mask, type Span } from './spans.js'
import { toRawSpans, visibleText } from './visible.js'

// A dump's rows are joined and decoded before they are searched. Matching the few bytes that a secret has in its first
// or last row would let hostile output guess the secret piece by piece, by watching what gets masked.

/** A megabyte of cells would take hundreds of megabytes to decode, so a longer dump is read in overlapping windows. */
export const WINDOW = { lines: 1024, overlap: 64 }
/** A longer line holds a whole list, and not a row of one. */
const WIDEST_ROW = 1000
/** Known values are held without control characters. Dropping them here too also reads UTF-16. */
const CHARACTERS = Array.from({ length: 256 }, (_, byte) => visibleText(String.fromCharCode(byte)))

interface Line {
  readonly visible: string
  readonly hidden: Span[]
}

interface Row {
  readonly line: Line
  readonly cells: readonly DumpCell[]
}

/** Whether a dump may go on in the next line. */
export function mayContinueDump(line: string): boolean {
  return line.length <= WIDEST_ROW && FULL_ROW.test(visibleText(line))
}

/** Hides known values in hex dumps and lists of bytes. `texts` are consecutive parts of a document, in whole lines. */
export function hideInDumps(texts: readonly string[], known: KnownValues): readonly string[] {
  if (known.isEmpty) return texts
  const lines = texts
    .flatMap((text) => text.match(/[^\r\n]+/g) ?? [])
    .map((raw): Line => ({ visible: visibleText(raw), hidden: [] }))
  for (const dump of dumpsIn(lines)) for (const format of DUMP_FORMATS) search(dump, format, known)
  if (lines.every(({ hidden }) => hidden.length === 0)) return texts

  let next = 0
  return texts.map((text) =>
    text.replace(/[^\r\n]+/g, (raw) => mask(raw, toRawSpans(raw, lines[next++]?.hidden ?? []))),
  )
}

/** Each run of full rows, with the line after it, which may hold a short last row. */
function* dumpsIn(lines: readonly Line[]): Generator<readonly Line[]> {
  let dump: Line[] = []
  for (const line of lines) {
    if (dump.length === 0 && !FULL_ROW.test(line.visible)) continue
    dump.push(line)
    const mayContinue = mayContinueDump(line.visible)
    if (mayContinue && dump.length < WINDOW.lines) continue
    yield dump
    dump = mayContinue ? dump.slice(-WINDOW.overlap) : []
  }
  if (dump.length > 0) yield dump
}

/** The longest row of each line belongs to the dump. Any other, such as a second buffer in a message, stands alone. */
function search(dump: readonly Line[], format: DumpFormat, known: KnownValues): void {
  const joined: Row[] = []
  for (const line of dump) {
    const [longest = [], ...others] = rowsIn(line.visible, format).sort((a, b) => b.length - a.length)
    joined.push({ line, cells: longest })
    for (const cells of others) hideKnown([{ line, cells }], known)
  }
  hideKnown(joined, known)
}

function hideKnown(rows: readonly Row[], known: KnownValues): void {
  const textOf = ({ bytes }: DumpCell): string => bytes.map((byte) => CHARACTERS[byte] ?? '').join('')
  const text = rows.map(({ cells }) => cells.map(textOf).join('')).join('')
  const found = known.find(text)
  if (found.length === 0) return
  const isSecret = new Uint8Array(text.length)
  for (const { start, end } of found) isSecret.fill(1, start, end)

  let position = 0
  for (const { line, cells } of rows) {
    const secret = cells.filter((cell) => isSecret.subarray(position, (position += textOf(cell).length)).includes(1))
    const [first, last, rowEnd] = [secret[0], secret.at(-1), cells.at(-1)?.end]
    if (!first || !last) continue
    // Two spaces after a row start the column that shows the same bytes as text.
    const hasTextColumn = line.visible.startsWith('  ', rowEnd)
    line.hidden.push({ start: first.start, end: hasTextColumn ? line.visible.length : last.end })
  }
}
