import type { Variables } from '../model/json.js'
import type { StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { quote } from '../shell/quote.js'

/** `command`, run in `folder`. */
export function inFolder(folder: string, command: string): string {
  if (folder === '.') return command
  return `cd ${quote(folder.replace(/^-/, './-'))}${command.includes('\n') ? '\n' : ' && '}${command}`
}

/** Lines that set `variables`, except those that a shell cannot name or that look like secrets. */
export function exportsOf(variables: Variables, sanitizer: Sanitizer, spell = quote): string[] {
  return Object.entries(variables)
    .filter(([name]) => /^[a-z_]\w*$/i.test(name))
    .map(([name, value]) => `export ${name}=${spell(value)}`)
    .filter((line) => sanitizer.text(line) === line)
}

/** `script` with the step's folder and variables. */
export function asInStep(script: string, step: StepRecord, sanitizer: Sanitizer): string {
  return inFolder(step.workingDirectory ?? '.', [...exportsOf(step.variables ?? {}, sanitizer), script].join('\n'))
}
