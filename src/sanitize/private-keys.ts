import type { Finder, Span } from './spans.js'

const MARKER = /-{4,5} ?(?<edge>BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g
const ARMOUR_HEADER = /\b(?:Proc-Type|DEK-Info|Version|Comment): |^\W*$|^\S+Z $/
const BASE64 = /[A-Za-z0-9+/=]+/g

/** Around a key's lines, logs put timestamps and gutters, and source code puts quotes and escapes. */
const AFTER_BODY = /^(?:\\[rn]|[^A-Za-z0-9]){0,12}$/
const FULL_LINE = 40

/**
 * Follows PEM, OpenSSH and PGP keys from line to line, so it must see each line once and in order. A key ends at the
 * first line that cannot belong to it: a message that only names the marker must not swallow the rest of a log.
 */
export function privateKeyFinder(): Finder {
  let state: 'outside' | 'opened' | 'body' = 'outside'

  function* markers(line: string): Generator<Span> {
    let start = state === 'outside' ? undefined : 0
    for (const marker of line.matchAll(MARKER)) {
      start ??= marker.index
      if (marker.groups?.edge === 'BEGIN') continue
      yield { start, end: marker.index + marker[0].length }
      start = undefined
    }
    state = start === undefined ? 'outside' : 'opened'
    if (start !== undefined) yield { start, end: line.length }
  }

  return (line) => {
    if (line.includes('PRIVATE KEY') && line.search(MARKER) >= 0) return [...markers(line)]
    if (state === 'outside' || ARMOUR_HEADER.test(line)) return []
    const body = bodyOf(line)
    const length = body === undefined ? 0 : body.end - body.start
    const isLastLine = state === 'body' && length % 4 === 0
    state = length >= FULL_LINE ? 'body' : isLastLine ? 'opened' : 'outside'
    return body === undefined || state === 'outside' ? [] : [body]
  }
}

/** The base64 that ends the line. */
function bodyOf(line: string): Span | undefined {
  const runs = [...line.matchAll(BASE64)].map((run) => ({ start: run.index, end: run.index + run[0].length }))
  return runs.slice(-3).find(({ end }) => AFTER_BODY.test(line.slice(end)))
}
