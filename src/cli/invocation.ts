import type { DeepReadonly } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type { Safe, SafeText, Sanitizer } from '../model/safe.js'
import { renderJson } from '../report/artifact.js'
import { deriveTerminalText, type TerminalLine } from '../sanitize/terminal-lines.js'
import type { Settings } from '../settings/settings.js'
import type { Flags } from './flags.js'
import type { Terminal } from './terminal.js'

/** The flags, settings and output channels that every command receives. */
export interface Invocation extends Flags {
  readonly env: NodeJS.ProcessEnv
  readonly cwd: string
  readonly settings: Settings
  readonly sanitizer: Sanitizer
  readonly logger: Logger
  readonly terminal: Terminal
  readonly guestFolder: string
}

/** Prints a command's result: one JSON document with `--json`, and otherwise text. */
export function show<T extends object>(
  result: Safe<T>,
  render: (result: Safe<T>, options: { colour: boolean }) => SafeText,
  { json, terminal }: Invocation,
): void {
  terminal.result(json ? renderJson(result) : render(result, { colour: terminal.resultsHaveColour }))
}

/** Prints a result like `show`, with `write` producing the text form. */
export function showLines<T extends object>(
  result: T,
  invocation: Invocation,
  write: (result: DeepReadonly<T>) => TerminalLine[],
): void {
  show(invocation.sanitizer.data(result), (safe, { colour }) => deriveTerminalText(safe, colour, write), invocation)
}

/** Prints a result that has no text form, if `--json` is given. */
export function showJson(result: object, { json, sanitizer, terminal }: Invocation): void {
  if (json) terminal.result(renderJson(sanitizer.data(result)))
}

/** Prints a message to standard error, apart from the result. */
export function say(message: string, { sanitizer, terminal }: Invocation): void {
  terminal.note(sanitizer.text(message))
}
