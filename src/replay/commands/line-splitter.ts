const MAX_LINE_LENGTH = 1024 * 1024
const CUT = '[rest of line dropped]'

/** Splits a stream at LF, CRLF or a lone CR, as the runner does, in bounded memory. */
export class LineSplitter {
  #pending = ''
  #overflowed = false
  #afterCarriageReturn = false

  constructor(private readonly onLine: (line: string) => void) {}

  write(chunk: string): void {
    if (chunk === '') return
    const text = this.#afterCarriageReturn && chunk.startsWith('\n') ? chunk.slice(1) : chunk
    this.#afterCarriageReturn = chunk.endsWith('\r')
    for (const [index, piece] of text.split(/\r\n|\r|\n/).entries()) {
      if (index > 0) this.#endLine()
      this.#append(piece)
    }
  }

  end(): void {
    if (this.#pending !== '') this.#endLine()
  }

  #append(piece: string): void {
    if (this.#overflowed) return
    this.#pending += piece
    if (this.#pending.length <= MAX_LINE_LENGTH) return
    // The line is cut at a space, because the sanitizer would not recognise half of a token.
    this.#pending = this.#pending.slice(0, this.#pending.lastIndexOf(' ', MAX_LINE_LENGTH) + 1) + CUT
    this.#overflowed = true
  }

  #endLine(): void {
    this.onLine(this.#pending)
    this.#pending = ''
    this.#overflowed = false
  }
}
