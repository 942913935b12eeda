import type { Variables } from '../model/json.js'
import type { StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import { quote } from '../shell/quote.js'
import { relativePath } from './project.js'
import type { PreparingCommand } from './step/site.js'

/** A path as one word that no program takes for an option or for a file of arguments. */
export function pathWord(path: string): string {
  return quote(path.replace(/^[-@+]/, './$&'))
}

/** `command`, run in `folder`. */
export function inFolder(folder: string, command: string): string {
  if (folder === '.') return command
  return `cd ${pathWord(folder)}${command.includes('\n') ? '\n' : ' && '}${command}`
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

/** A script that starts in the workspace, sets the step's variables, and runs each command in its folder. */
export function scriptOf(
  commands: readonly Pick<PreparingCommand, 'text' | 'folder' | 'isChainable'>[],
  step: StepRecord,
  sanitizer: Sanitizer,
): string {
  const lines = commands.flatMap(({ text, folder }, at) => {
    const path = relativePath(commands[at - 1]?.folder ?? '.', folder)
    return path === '.' ? [text] : [`cd ${pathWord(path)}`, text]
  })
  // `&&` stops at a failed build in a reader's terminal too. Separate lines rely on the step's `bash -e`.
  const separator = commands.every(({ isChainable }) => isChainable) ? ' && ' : '\n'
  return [...exportsOf(step.variables ?? {}, sanitizer), lines.join(separator)].join('\n')
}
