import { MASK } from '../text/mask.js'

/** An unfinished line is held back up to this length, and is then passed on in parts. */
const LONGEST_HELD = 256 * 1024
/** This much of the end of a long line stays held back, since a secret may have begun there. */
const TAIL = 16 * 1024
const CUTS_TRIED = 8

type Clean = (text: string) => string

/** Cleans whole lines as they arrive, so that no secret is split. `next` continues the document; `probe` does not. */
export class LineStream {
  #held = ''
  #withholding = false

  constructor(
    private readonly next: Clean,
    private readonly probe: Clean,
  ) {}

  write(chunk: string): string {
    const text = this.#withholding ? chunk.replace(/^[^\r\n]*/, '') : chunk
    this.#withholding &&= text === ''
    // A last carriage return waits for the line feed that may follow it.
    const end = Math.max(text.lastIndexOf('\n'), text.slice(0, -1).lastIndexOf('\r')) + 1
    this.#held += text
    const lines = end === 0 ? '' : this.#release(this.#held.length - text.length + end)
    return this.#held.length > LONGEST_HELD ? lines + this.#releaseLongLine() : lines
  }

  end(): string {
    return this.#release(this.#held.length)
  }

  #release(length: number): string {
    const released = this.#held.slice(0, length)
    this.#held = this.#held.slice(length)
    return this.next(released)
  }

  #releaseLongLine(): string {
    const cut = safeCut(this.#held, this.probe)
    if (cut !== undefined) return this.#release(cut)
    this.#held = ''
    this.#withholding = true
    return MASK
  }
}

/** A place where cleaning the two sides apart gives what cleaning the whole does. */
function safeCut(line: string, clean: Clean): number | undefined {
  const whole = clean(line)
  for (let attempt = 1; attempt <= CUTS_TRIED; attempt++) {
    const latest = line.length - attempt * TAIL
    const space = line.lastIndexOf(' ', latest)
    const cut = space > latest - TAIL ? space : latest
    const splitsCharacter = (line.codePointAt(cut - 1) ?? 0) > 0xffff
    if (!splitsCharacter && clean(line.slice(0, cut)) + clean(line.slice(cut)) === whole) return cut
  }
  return undefined
}
