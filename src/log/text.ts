const ESCAPE = '\u001b'
/** Colours, cursor moves and hyperlinks. `gh` and some archives store the escape byte as `^[`. */
const TERMINAL_CODE = new RegExp(
  String.raw`(?:${ESCAPE}|\^\[)(?:\[[\d;:?]{0,64}[A-Za-z]|\(B)|${ESCAPE}\]\P{Cc}{0,2048}\p{Cc}\\?`,
  'gu',
)

export function withoutColour(text: string): string {
  return text.includes(ESCAPE) || text.includes('^[') ? text.replace(TERMINAL_CODE, '') : text
}

/** Copies a string. V8 makes a substring a view of its source, so one kept line can pin a whole block of input. */
export function detached(text: string): string {
  return structuredClone(text)
}

/** Cuts only between tokens: redaction comes later, and would not recognise half a secret. */
export function cutLine(line: string, maxLength: number): string {
  if (line.length <= maxLength) return line
  const start = line.slice(0, maxLength - 1)
  const lastOf = (...separators: string[]): number => Math.max(...separators.map((mark) => start.lastIndexOf(mark)))
  const space = lastOf(' ', '\t')
  const end = space >= 0 ? space : lastOf('"', '<', '>')
  return detached(`${start.slice(0, end + 1)}…`)
}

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
  // `trim` removes byte-order marks too.
  return line.slice(0, textStart(line)).trim() || undefined
}
