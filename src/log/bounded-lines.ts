import { cutLine, detached } from './text.js'

export interface SectionLimit {
  readonly lines: number
  readonly characters: number
}

export interface LineLimits {
  readonly head: SectionLimit
  /** The middle keeps failures between head and end, because `go test -v` and `make -k` go on long after one. */
  readonly middle: SectionLimit
  readonly end: SectionLimit
  readonly lineLength: number
}

const DEFAULT_LIMITS: LineLimits = {
  head: { lines: 3_000, characters: 300_000 },
  middle: { lines: 2_000, characters: 200_000 },
  end: { lines: 20_000, characters: 2_000_000 },
  lineLength: 8_000,
}

/** This pattern is anchored, because it is tried on every line of a huge log. */
const FAILURE_MARK = /^ {0,8}(?:--- FAIL|FAIL|##\[error\]|panic: |not ok |error[:[]|\[ERROR\]|\[ {2}FAILED|● )/
const LINES_BEFORE_MARK = 12
const LINES_AROUND_MARK = 40

class Section {
  readonly lines: string[] = []
  private characters = 0

  constructor(private readonly allowance: SectionLimit) {}

  get isFull(): boolean {
    return this.lines.length >= this.allowance.lines || this.characters >= this.allowance.characters
  }

  push(line: string): void {
    this.lines.push(line)
    this.characters += line.length
  }
}

/** Keeps any amount of output in bounded memory: its head, its end, and the first failures between them. */
export class BoundedLines {
  omitted = 0

  private readonly limits: LineLimits
  private readonly head: Section
  private readonly middle: Section
  private middleLinesWanted = 0
  /** A queue whose front is at `endStart`. */
  private end: string[] = []
  private endStart = 0
  private endCharacters = 0

  constructor(limits: Partial<LineLimits> = {}) {
    this.limits = { ...DEFAULT_LIMITS, ...limits }
    this.head = new Section(this.limits.head)
    this.middle = new Section(this.limits.middle)
  }

  push(line: string): void {
    const kept = cutLine(line, this.limits.lineLength)
    if (!this.head.isFull) {
      this.head.push(kept)
      return
    }

    this.end.push(kept)
    this.endCharacters += kept.length
    const { lines, characters } = this.limits.end
    while (this.end.length - this.endStart > lines || this.endCharacters > characters) this.evict()
  }

  lines(): string[] {
    return [...this.head.lines, ...this.middle.lines, ...this.end.slice(this.endStart)]
  }

  private evict(): void {
    const line = this.end[this.endStart] ?? ''
    if (this.belongsInMiddle()) this.middle.push(detached(line))
    else this.omitted++

    this.endCharacters -= line.length
    this.end[this.endStart++] = ''
    if (this.endStart > this.limits.end.lines) {
      this.end = this.end.slice(this.endStart)
      this.endStart = 0
    }
  }

  private belongsInMiddle(): boolean {
    if (this.middle.isFull) return false
    if (FAILURE_MARK.test(this.end[this.endStart + LINES_BEFORE_MARK] ?? '')) this.middleLinesWanted = LINES_AROUND_MARK
    return this.middleLinesWanted-- > 0
  }
}
