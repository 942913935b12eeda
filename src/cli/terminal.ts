import { isatty, type WriteStream } from 'node:tty'
import type * as Prompts from '@clack/prompts'
import { RefailError } from '../model/errors.js'
import type { SafeText } from '../model/safe.js'
import { Spinner } from './spinner.js'

export interface Choice<T> {
  readonly value: T
  readonly label: SafeText
  readonly hint?: SafeText
}

const CHOICES_AT_ONCE = 12

/** All of the CLI's output and prompts. Results go to standard output, and everything else to standard error. */
export class Terminal {
  private readonly spinner = new Spinner(process.stderr)
  private readonly interruption = new AbortController()
  private resultCount = 0

  constructor(private readonly env: NodeJS.ProcessEnv) {}

  get resultsHaveColour(): boolean {
    return this.canDraw(process.stdout) && !this.env.NO_COLOR
  }

  get notesHaveColour(): boolean {
    return this.canDraw(process.stderr) && !this.env.NO_COLOR
  }

  get canAsk(): boolean {
    return isatty(process.stdin.fd) && this.canDraw(process.stderr) && !this.env.CI
  }

  get hasShownResult(): boolean {
    return this.resultCount > 0
  }

  result(text: SafeText): void {
    this.idle()
    this.resultCount++
    process.stdout.write(withNewline(text))
  }

  /** Writes text unchanged, for `redact` and `exec`. It resolves once the text is written, which gives backpressure. */
  pass(text: SafeText): Promise<void> {
    return new Promise((resolve) => process.stdout.write(text, () => resolve()))
  }

  note(text: SafeText): void {
    this.spinner.erase()
    process.stderr.write(withNewline(text))
  }

  /** Shows a spinner with the elapsed time until `idle` is called, if standard error is a terminal. */
  busy(label: SafeText): void {
    if (this.canDraw(process.stderr)) this.spinner.start(label)
  }

  idle(): void {
    this.spinner.stop()
  }

  /** Stops the spinner and cancels any open prompt. */
  interrupt(): void {
    this.idle()
    this.interruption.abort()
  }

  confirm(question: SafeText): Promise<boolean> {
    return this.ask<boolean>(({ confirm }, common) => confirm({ ...common, message: question, initialValue: false }))
  }

  async choose<T>(question: SafeText, choices: readonly Choice<T>[]): Promise<T> {
    const options = choices.map((choice) => ({ ...choice, value: { chosen: choice.value } }))
    const { chosen } = await this.ask<{ chosen: T }>(({ select }, common) =>
      select({ ...common, message: question, options, maxItems: CHOICES_AT_ONCE }),
    )
    return chosen
  }

  private async ask<T>(
    prompt: (prompts: typeof Prompts, common: Prompts.CommonOptions) => Promise<T | symbol>,
  ): Promise<T> {
    this.idle()
    const common = { output: process.stderr, signal: this.interruption.signal }
    const answer = await prompt(await import('@clack/prompts'), common)
    // A prompt reads Ctrl-C as a key, so there is no SIGINT. It returns a symbol instead.
    if (typeof answer === 'symbol') throw new RefailError('interrupted', 'Interrupted.')
    return answer
  }

  private canDraw(stream: WriteStream): boolean {
    return stream.isTTY && this.env.TERM !== 'dumb'
  }
}

function withNewline(text: string): string {
  return text.endsWith('\n') ? text : `${text}\n`
}
