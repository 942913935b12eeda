import type { Span } from './spans.js'

/** What test runners put in place of a long value's middle or end. The last form is unittest's. */
const ELLIPSIS = /\.{3,}|…|\[\d{1,9} chars\]/g
/** pytest keeps 11 or 12 characters of a value's start and 13 of its end, which its summary may cut short again. */
const PART_LENGTH = 10
const TAIL_LENGTH = 13
/** A longer part is found as a piece of its value, with no need for an ellipsis. */
const REACH = 27
const WORD_BEFORE = /[^\s'"]*$/
const WORD_AFTER = /^[^\s'"]*/

/**
 * Finds values that a tool has shortened, as in `'plain-secret...lue-123456789'`. Only a value's first and last few
 * characters are compared, and what lies between them and the ellipsis is hidden unread. Otherwise hostile output could
 * extend a public prefix one character at a time, by watching what gets masked.
 */
export class ShortenedValues {
  readonly #starts = new Set<string>()
  readonly #ends = new Set<string>()

  add(value: string): void {
    if (value.length < TAIL_LENGTH) return
    this.#starts.add(value.slice(0, PART_LENGTH))
    for (const part of partsOf(value.slice(-TAIL_LENGTH))) this.#ends.add(part)
  }

  *find(line: string): Generator<Span> {
    if (this.#starts.size === 0 || line.search(ELLIPSIS) < 0) return
    for (const { 0: ellipsis, index: from } of line.matchAll(ELLIPSIS)) {
      const to = from + ellipsis.length
      const [before, after] = [line.slice(Math.max(0, from - REACH), from), line.slice(to, to + REACH)]
      // A dot of the value itself may have been taken as part of the ellipsis.
      const start = partsOf(`${before}.`).findIndex((part) => this.#starts.has(part))
      const end = partsOf(`.${after}`).findLastIndex((part) => this.#ends.has(part))
      if (start < 0 && end < 0) continue
      // When one side is recognised, the word on the other side belongs to the value too.
      const head = before.length - (start < 0 ? before.search(WORD_BEFORE) : start)
      const tail = end < 0 ? (WORD_AFTER.exec(after)?.[0].length ?? 0) : end - 1 + PART_LENGTH
      if (head > 0) yield { start: from - head, end: from }
      if (tail > 0) yield { start: to, end: to + tail }
    }
  }
}

function partsOf(text: string): string[] {
  const parts: string[] = []
  for (let end = PART_LENGTH; end <= text.length; end++) parts.push(text.slice(end - PART_LENGTH, end))
  return parts
}
