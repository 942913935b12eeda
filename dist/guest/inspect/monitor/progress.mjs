/** A loop that waits for something prints the same line again and again, apart from the time. */
const TIME = /\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?|\d+(?:\.\d+)? ?(?:m?s|sec(?:ond)?s?|min(?:ute)?s?)\b/g
const MAX_REMEMBERED = 10_000
const MAX_LINE_LENGTH = 1000

/** A step makes progress when it prints a line, or starts a command, that it has not before. */
export class Progress {
  longestQuietSeconds = 0
  #started = performance.now()
  #last = this.#started
  #partialLine = ''
  /** @type {Set<string>} */
  #seen = new Set()

  get seconds() {
    return (performance.now() - this.#started) / 1000
  }

  get quietSeconds() {
    return (performance.now() - this.#last) / 1000
  }

  /** @param {Buffer} chunk */
  addOutput(chunk) {
    const lines = (this.#partialLine + chunk.toString('latin1')).split(/[\r\n]/)
    this.#partialLine = lines.at(-1)?.slice(-MAX_LINE_LENGTH) ?? ''
    for (const line of lines) this.#add(line.slice(-2 * MAX_LINE_LENGTH).replace(TIME, ''))
  }

  /** @param {readonly import('./processes.mjs').Process[]} processes */
  addProcesses(processes) {
    for (const { command } of processes) this.#add(command)
  }

  /** @param {string} lineOrCommand */
  #add(lineOrCommand) {
    if (this.#seen.has(lineOrCommand)) return
    if (this.#seen.size >= MAX_REMEMBERED) this.#seen.clear()
    this.#seen.add(lineOrCommand)
    this.longestQuietSeconds = Math.max(this.longestQuietSeconds, this.quietSeconds)
    this.#last = performance.now()
  }
}
