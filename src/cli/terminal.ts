import { createInterface } from 'node:readline/promises'
import type { WriteStream } from 'node:tty'
import type { SafeText } from '../model/safe.js'

/** The CLI's only ways out. Results go to standard output and all else to standard error. */
export class Terminal {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  get resultsHaveColour(): boolean {
    return this.hasColour(process.stdout)
  }

  get notesHaveColour(): boolean {
    return this.hasColour(process.stderr)
  }

  get canAsk(): boolean {
    return process.stdin.isTTY && process.stderr.isTTY
  }

  result(text: SafeText): void {
    process.stdout.write(withNewline(text))
  }

  /** For a filter: adds nothing, and resolves once the reader has taken it. */
  pass(text: SafeText): Promise<void> {
    return new Promise((resolve) => process.stdout.write(text, () => resolve()))
  }

  note(text: SafeText): void {
    process.stderr.write(withNewline(text))
  }

  async confirm(question: SafeText, signal: AbortSignal): Promise<boolean> {
    const prompt = createInterface({ input: process.stdin, output: process.stderr, terminal: false })
    try {
      return /^y(?:es)?$/i.test((await prompt.question(`${question} [y/N] `, { signal })).trim())
    } finally {
      prompt.close()
    }
  }

  private hasColour(stream: WriteStream): boolean {
    return stream.isTTY && !this.env.NO_COLOR && this.env.TERM !== 'dumb'
  }
}

function withNewline(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`
}
