import { withoutControls } from './disarm.js'
import { formsOf } from './encodings.js'
import type { Span } from './spans.js'
import { visibleText } from './visible.js'

/** A shorter value can be guessed at once, and hiding it would leave little else to read. */
const SHORTEST = 4
const PIECE_LENGTH = 24
const PIECE_STRIDE = 4

/** A replay can ask for any number of masks. These limits hold over 100 kB of secrets. GitHub allows 48 kB in one. */
const MAX_PIECES = 500_000
const MAX_SECRET_LENGTH = 256 * 1024

/**
 * Values to hide, held as short overlapping pieces. That bounds the work at each position of a line, however many
 * and however long the values are, and it finds a value that a tool has wrapped or cut short.
 */
export class KnownValues {
  readonly #pieces = new Set<string>()
  readonly #lengthsByPrefix = new Map<number, Set<number>>()
  #overflowed = false

  add(secret: string): void {
    this.#overflowed ||= secret.length > MAX_SECRET_LENGTH || this.#pieces.size > MAX_PIECES
    if (this.#overflowed) return
    for (const form of formsOf(secret)) {
      for (const printed of new Set([form, withoutControls(form)])) this.#addForm(visibleText(printed))
    }
  }

  find(line: string): Span[] {
    if (this.#overflowed) throw new RangeError('There are more secrets than can be held.')
    const spans: Span[] = []
    for (let start = 0; this.#pieces.size > 0 && start + SHORTEST <= line.length; start++) {
      const lengths = this.#lengthsByPrefix.get(prefixAt(line, start))
      if (lengths === undefined) continue
      for (const length of lengths) {
        const end = start + length
        if (end <= line.length && this.#pieces.has(line.slice(start, end))) spans.push({ start, end })
      }
    }
    return spans
  }

  #addForm(form: string): void {
    if (form.trim().length < SHORTEST) return
    for (let start = 0; start + PIECE_LENGTH < form.length; start += PIECE_STRIDE) {
      this.#addPiece(form.slice(start, start + PIECE_LENGTH))
    }
    this.#addPiece(form.slice(-PIECE_LENGTH))
  }

  #addPiece(piece: string): void {
    const prefix = prefixAt(piece, 0)
    this.#pieces.add(piece)
    this.#lengthsByPrefix.set(prefix, (this.#lengthsByPrefix.get(prefix) ?? new Set<number>()).add(piece.length))
  }
}

/** A number for the first characters, so that most positions are ruled out without making a string. */
function prefixAt(text: string, start: number): number {
  let prefix = 0
  for (let offset = 0; offset < SHORTEST; offset++) prefix = (prefix << 7) | (text.charCodeAt(start + offset) & 0x7f)
  return prefix
}
