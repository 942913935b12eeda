import { createHash } from 'node:crypto'

export const LOWER = 'abcdefghijklmnopqrstuvwxyz'
export const UPPER = LOWER.toUpperCase()
export const DIGITS = '0123456789'

/** Seeded random choices and strings. Every token is made up at run time, so that no scanner finds one in the repository. */
export class Dice {
  #rolls = 0

  constructor(private readonly seed: number) {}

  bytes(length: number): Buffer {
    return createHash('shake256', { outputLength: length }).update(`${this.seed}:${this.#rolls++}`).digest()
  }

  below(limit: number): number {
    return this.bytes(4).readUInt32BE() % limit
  }

  shuffle<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.below(2 ** 32) }))
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item)
  }

  from(alphabet: string, length: number): string {
    return Array.from(this.bytes(length), (byte) => alphabet[byte % alphabet.length]).join('')
  }

  alnum(length: number): string {
    return this.from(LOWER + UPPER + DIGITS, length)
  }

  hex(length: number): string {
    return this.from(`${DIGITS}abcdef`, length)
  }

  base64(bytes: number): string {
    return this.bytes(bytes).toString('base64')
  }

  base64url(bytes: number): string {
    return this.bytes(bytes).toString('base64url')
  }

  uuid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.hex(length)).join('-')
  }

  /** As a person would choose one: short, with a word in it. */
  password(): string {
    return `${this.from(UPPER, 1)}unter${this.from('!*+^~', 1)}${this.from(DIGITS, 4)}`
  }
}
