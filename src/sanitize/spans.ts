import { MASK } from '../text/mask.js'

/** A stretch of a line to hide. `end` is exclusive. */
export interface Span {
  readonly start: number
  readonly end: number
}

export type Finder = (line: string) => Iterable<Span>

/** Spans that overlap or touch become one mask, so that finders need not know of each other. */
export function mask(line: string, spans: readonly Span[]): string {
  let masked = ''
  let position = 0
  for (const [index, { start, end }] of spans.toSorted((a, b) => a.start - b.start).entries()) {
    if (index === 0 || start > position) masked += line.slice(position, start) + MASK
    position = Math.max(position, end)
  }
  return masked + line.slice(position)
}

/** Finds the group named `secret`, which must end the match, or else the whole match. */
export function matching(pattern: RegExp, accepts: (secret: string) => boolean = () => true): Finder {
  return function* (line) {
    // `matchAll` copies its pattern, which costs more than searching a line that holds nothing.
    if (line.search(pattern) < 0) return
    for (const match of line.matchAll(pattern)) {
      const secret = match.groups?.secret ?? match[0]
      const end = match.index + match[0].length
      if (accepts(secret)) yield { start: end - secret.length, end }
    }
  }
}
