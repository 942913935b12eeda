/** The text that replaces a secret, in the runner's logs and in refail's own output. */
export const MASK = '***'

/** Whether `text` is `masked` with anything, or nothing, in place of each `***`. */
export function matchesMasked(masked: string, text: string): boolean {
  if (!masked.includes(MASK)) return masked === text
  const [start = '', ...inner] = masked.split(MASK)
  const end = inner.pop() ?? ''
  let at = start.length
  for (const part of inner) {
    const found = text.indexOf(part, at)
    if (found < 0) return false
    at = found + part.length
  }
  return text.startsWith(start) && text.endsWith(end) && at <= text.length - end.length
}
