import type { Safe, SafeText, Sanitizer } from '../model/safe.js'
import type { Settings } from '../model/settings.js'
import { renderJson } from '../report/json.js'
import type { Terminal } from './terminal.js'

/** What every command is given. A command resolves to its exit code. */
export interface Invocation {
  readonly env: NodeJS.ProcessEnv
  readonly settings: Settings
  readonly json: boolean
  readonly sanitizer: Sanitizer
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
