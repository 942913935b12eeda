import { withoutControls } from './disarm.js'
import { formsOf } from './encodings.js'
import { ShortenedValues } from './shortened.js'
import type { Span } from './spans.js'
import { visibleText } from './visible.js'

/** A shorter value can be guessed at once, and hiding it would leave little else to read. */
const SHORTEST = 4
const PIECE_LENGTH = 24
const PIECE_STRIDE = 4
/** A prime, so that all the characters of a prefix count. */
const FILTER_SIZE = 65_521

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
  /** Rules out most positions faster than the map can. */
  readonly #mayStart = new Uint8Array(FILTER_SIZE)
  readonly #shortened = new ShortenedValues()
  #overflowed = false

  /** Whether a search has nothing to find. After an overflow every line is withheld, whatever it holds. */
  get isEmpty(): boolean {
    return this.#pieces.size === 0 || this.#overflowed
  }

  add(secret: string): void {
    this.#overflowed ||= secret.length > MAX_SECRET_LENGTH || this.#pieces.size > MAX_PIECES
    if (this.#overflowed) return
    for (const form of formsOf(secret)) {
      for (const printed of new Set([form, withoutControls(form)])) this.#addForm(visibleText(printed))
    }
  }

  find(line: string): Span[] {
    if (this.#overflowed) throw new RangeError('There are more secrets than can be held.')
    const spans = [...this.#shortened.find(line)]
    if (this.#pieces.size === 0) return spans
    let prefix = prefixOf(line.slice(0, SHORTEST - 1))
    for (let start = 0; start + SHORTEST <= line.length; start++) {
      prefix = extended(prefix, line.charCodeAt(start + SHORTEST - 1))
      if (this.#mayStart[prefix % FILTER_SIZE] === 0) continue
      for (const length of this.#lengthsByPrefix.get(prefix) ?? []) {
        const end = start + length
        if (end <= line.length && this.#pieces.has(line.slice(start, end))) spans.push({ start, end })
      }
    }
    return spans
  }

  #addForm(form: string): void {
    if (form.trim().length < SHORTEST) return
    this.#shortened.add(form)
    for (let start = 0; start + PIECE_LENGTH < form.length; start += PIECE_STRIDE) {
      this.#addPiece(form.slice(start, start + PIECE_LENGTH))
    }
    this.#addPiece(form.slice(-PIECE_LENGTH))
  }

  #addPiece(piece: string): void {
    const prefix = prefixOf(piece.slice(0, SHORTEST))
    this.#mayStart[prefix % FILTER_SIZE] = 1
    this.#pieces.add(piece)
    this.#lengthsByPrefix.set(prefix, (this.#lengthsByPrefix.get(prefix) ?? new Set<number>()).add(piece.length))
  }
}

/** A number for the first characters, so that most positions are ruled out without making a string. */
function prefixOf(text: string): number {
  let prefix = 0
  for (let index = 0; index < text.length; index++) prefix = extended(prefix, text.charCodeAt(index))
  return prefix
}

/** Keeps seven bits of each of the last four characters. */
function extended(prefix: number, code: number): number {
  return ((prefix << 7) | (code & 0x7f)) & 0xfffffff
}
