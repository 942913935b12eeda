import type { Span } from './spans.js'

// `^[` is how some tools store the escape character.
const COLOUR_CODE = /(?:\p{Cc}|\^\[)\[[\d;:]{0,64}[mK]/u.source
const UNSEEN = new RegExp(`(?!\\t)(?:${COLOUR_CODE}|[\\p{Cc}\\p{Default_Ignorable_Code_Point}])`, 'gu')
/** Most lines are plain ASCII, and this is much faster to rule out than the Unicode properties. */
const MAY_HAVE_UNSEEN = /[^ -\]_-~]/

/** A line as a reader sees it, where a secret that colour codes or zero-width characters split is whole again. */
export function visibleText(line: string): string {
  return MAY_HAVE_UNSEEN.test(line) ? line.replace(UNSEEN, '') : line
}

/** Maps spans of `visibleText(line)` back to `line`. */
export function toRawSpans(line: string, spans: readonly Span[]): Span[] {
  const rawIndex: number[] = []
  let position = 0
  for (const unseen of line.matchAll(UNSEEN)) {
    while (position < unseen.index) rawIndex.push(position++)
    position += unseen[0].length
  }
  while (position < line.length) rawIndex.push(position++)
  return spans.map(({ start, end }) => ({ start: rawIndex[start] ?? 0, end: (rawIndex[end - 1] ?? line.length) + 1 }))
}
