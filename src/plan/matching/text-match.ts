import { MASK, matchesMasked } from '../../text/mask.js'
import { isFullyKnown, type PartialText } from '../../workflow/partial-evaluation.js'

/** The values of expressions, keyed by each expression's source. */
export type Bindings = ReadonlyMap<string, string>

/**
 * Matches a text with gaps against what was shown, and gives the values of the gaps. A gap that could be filled in more
 * than one way, or that holds a masked secret, gets no value. Returns undefined if the two do not match.
 */
export function matchText(pattern: PartialText, shown: string): Bindings | undefined {
  if (!isFullyKnown(pattern)) return fillGaps(pattern, shown)
  // A secret's value is also masked where it happens to be part of ordinary text.
  return matchesMasked(shown, pattern.join('')) ? new Map() : undefined
}

function fillGaps(pattern: PartialText, shown: string): Bindings | undefined {
  const { gaps, texts } = split(pattern)
  const [head = '', ...middle] = texts
  const tail = middle.pop() ?? ''
  if (shown.length < head.length + tail.length || !shown.startsWith(head) || !shown.endsWith(tail)) return undefined

  const body = shown.slice(head.length, shown.length - tail.length)
  const shortest = cutEarly(body, middle)
  if (!shortest) return undefined
  const longest = cutLate(body, middle)
  const sure = gaps.flatMap((source, index): [string, string][] => {
    const [early, late] = [shortest[index], longest[index]]
    if (!early || early.start !== late?.start || early.end !== late.end) return []
    const value = body.slice(early.start, early.end)
    return value.includes(MASK) ? [] : [[source, value]]
  })
  return new Map(sure)
}

/** There is one more text than there are gaps. */
function split(pattern: PartialText): { gaps: string[]; texts: string[] } {
  const gaps: string[] = []
  const texts = ['']
  for (const part of pattern) {
    if (typeof part === 'string') texts.push(`${texts.pop() ?? ''}${part}`)
    else {
      gaps.push(part.source)
      texts.push('')
    }
  }
  return { gaps, texts }
}

interface Span {
  readonly start: number
  readonly end: number
}

/** The spans around the separators, with each separator as early as it can be. */
function cutEarly(body: string, separators: readonly string[]): Span[] | undefined {
  const spans: Span[] = []
  let start = 0
  for (const separator of separators) {
    const end = body.indexOf(separator, start)
    if (end < 0) return undefined
    spans.push({ start, end })
    start = end + separator.length
  }
  return [...spans, { start, end: body.length }]
}

function cutLate(body: string, separators: readonly string[]): Span[] {
  const spans: Span[] = []
  let end = body.length
  for (const separator of separators.toReversed()) {
    const at = body.lastIndexOf(separator, end - separator.length)
    spans.push({ start: at + separator.length, end })
    end = at
  }
  return [...spans, { start: 0, end }].reverse()
}

/** Like `matchText`, but for a script or value in a log, where trailing line breaks are dropped. */
export function matchLogged(pattern: PartialText, logged: string): Bindings | undefined {
  const last = pattern.at(-1)
  const trimmed = typeof last === 'string' ? pattern.with(-1, last.trimEnd()) : pattern
  return matchText(trimmed, logged.trimEnd()) ?? matchText(trimmed, logged) ?? matchText(trimmed, `${logged}\n`)
}
