const ESCAPE = '\u001b'
/** Colours, cursor moves and hyperlinks. `gh` and some archives store the escape byte as `^[`. */
const TERMINAL_CODE = new RegExp(
  String.raw`(?:${ESCAPE}|\^\[)(?:\[[\d;:?]{0,64}[A-Za-z]|\(B)|${ESCAPE}\]\P{Cc}{0,2048}\p{Cc}\\?`,
  'gu',
)

export function withoutColour(text: string): string {
  return text.includes(ESCAPE) || text.includes('^[') ? text.replace(TERMINAL_CODE, '') : text
}

/** A copy of its own. V8 makes a substring a view of its source, so one kept line can pin a whole block of input. */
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
