import { MASK } from '../text/mask.js'
import { CONTEXTS } from './context.js'
import { disarm, withoutControls } from './disarm.js'
import { hideInDumps } from './dumps.js'
import type { KnownValues } from './known-values.js'
import { privateKeyFinder } from './private-keys.js'
import { findRandomStrings } from './randomness.js'
import { mask, type Finder } from './spans.js'
import { TOKEN_SHAPES } from './token-shapes.js'
import { toRawSpans, visibleText } from './visible.js'

const MAX_PASSES = 6

/** Reads one document from top to bottom, as private keys and hex dumps span lines. */
export class Redactor {
  readonly #known: KnownValues
  readonly #finders: readonly Finder[]
  readonly #findKeys = privateKeyFinder()

  constructor(known: KnownValues) {
    this.#known = known
    this.#finders = [(line) => known.find(line), ...TOKEN_SHAPES, ...CONTEXTS, findRandomStrings]
  }

  redactLines(texts: readonly string[]): string[] {
    const redact = (line: string): string => this.#settle(line, (redacted) => redacted)
    return hideInDumps(texts, this.#known).map((text) => text.replace(/[^\r\n]+/g, redact))
  }

  sanitizeLines(texts: readonly string[]): string[] {
    const sanitize = (line: string): string => this.#settle(line, disarm)
    return hideInDumps(texts.map(withoutControls), this.#known).map((text) => text.replace(/[^\n]+/g, sanitize))
  }

  sanitize(text: string): string {
    return this.sanitizeLines([text]).join('')
  }

  /**
   * A mask changes what its neighbours look like, so a line is read again until nothing changes. That makes the result
   * idempotent. A line that does not settle, or that cannot be read, is withheld.
   */
  #settle(raw: string, finish: (redacted: string) => string): string {
    try {
      let line = raw
      for (let pass = 0; pass < MAX_PASSES; pass++) {
        const next = finish(hide(line, pass === 0 ? [this.#findKeys, ...this.#finders] : this.#finders))
        if (next === line) return line
        line = next
      }
      return MASK
    } catch (error) {
      // A finder throws this when there are too many secrets to hold, or when a pattern overflows the stack.
      if (error instanceof RangeError) return MASK
      throw error
    }
  }
}

function hide(line: string, finders: readonly Finder[]): string {
  const visible = visibleText(line)
  const spans = finders.flatMap((find) => [...find(visible)])
  if (spans.length === 0) return line
  return mask(line, visible === line ? spans : toRawSpans(line, spans))
}
