import { withoutColour } from './text.js'

const BYTE_ORDER_MARK = 0xfeff
const TIMESTAMP = /^\uFEFF{0,2}\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d{1,9})?Z(?:[ \u00A0]|$)/
const USUAL_LENGTH = '2026-01-01T00:00:00.0000000Z '.length

/** Where a line's text starts: after the timestamp, and the byte-order mark that opens each of the runner's blocks. */
export function textStart(line: string): number {
  if (line[USUAL_LENGTH - 2] === 'Z' && line[USUAL_LENGTH - 1] === ' ' && line[10] === 'T' && line[4] === '-') {
    return USUAL_LENGTH
  }
  return TIMESTAMP.exec(line)?.[0].length ?? (line.charCodeAt(0) === BYTE_ORDER_MARK ? 1 : 0)
}

/** A pager or a terminal may have coloured the whole line, and so hidden its timestamp. */
export function withTimestampFirst(line: string): string {
  if (textStart(line) > 1) return line
  const plain = withoutColour(line)
  return textStart(plain) > 1 ? plain : line
}

export function timestampOf(line: string): string | undefined {
  // `trim` takes byte-order marks too.
  return line.slice(0, textStart(line)).trim() || undefined
}
