import { withoutControls } from './disarm.js'
import { hideInDumps, mayContinueDump, WINDOW } from './dumps.js'
import type { KnownValues } from './known-values.js'

/** `hideInDumps` for lines that arrive over time. A dump's rows are held back, as a secret may end in a later one. */
export class DumpStream {
  #rows: string[] = []
  /** How many of the first rows were passed on already, and are kept for a secret that starts in them. */
  #released = 0

  constructor(private readonly known: KnownValues) {}

  write(lines: string): string {
    if (this.known.isEmpty) return lines
    return (withoutControls(lines).match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => this.#add(line)).join('')
  }

  end(): string {
    const rest = hideInDumps(this.#rows, this.known).slice(this.#released)
    this.#rows = []
    this.#released = 0
    return rest.join('')
  }

  #add(line: string): string {
    const mayContinue =
      line === '\n' ? this.#rows.length > 0 : line.endsWith('\n') && mayContinueDump(line.slice(0, -1))
    // The redactor searches whatever is not part of a longer dump.
    if (!mayContinue && this.#rows.length === 0) return line
    this.#rows.push(line)
    if (!mayContinue) return this.end()
    if (this.#rows.length < WINDOW.lines) return ''

    const settled = hideInDumps(this.#rows, this.known).slice(this.#released, -WINDOW.overlap)
    this.#rows = this.#rows.slice(-2 * WINDOW.overlap)
    this.#released = WINDOW.overlap
    return settled.join('')
  }
}
