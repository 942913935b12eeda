import { posix } from 'node:path'
import type { ShellCommand } from '../model/shell.js'

/** Programs that run their arguments, with the options of theirs that take a value. */
const WRAPPERS = new Map([
  ['sudo', /^(?:-[a-zA-Z]*[ugCDhpRrTtU]|--user|--group)$/],
  ['doas', /^-[uC]$/],
  ['gsudo', /^-[ui]$/],
  ['pkexec', /^--user$/],
  ['env', /^-[uC]$/],
  ['nice', /^-n$/],
  ['timeout', /^-[ks]$/],
  ['xargs', /^-[adEILnPs]$/],
  ['xvfb-run', /^-[efnpsw]$/],
  ['exec', /^-a$/],
  ['time', /^-[fo]$/],
  ...['builtin', 'command', 'nohup', 'setsid', 'stdbuf'].map((name) => [name, /^--$/] as const),
])

/** Finds the program that a command's words finally run. */
export function unwrap(words: readonly string[]): Pick<ShellCommand, 'program' | 'args' | 'wrappers'> {
  const wrappers: string[] = []
  let index = 0
  for (;;) {
    const program = posix
      .basename(words[index] ?? '')
      .toLowerCase()
      .replace(/\.exe$/, '')
    const takesValue = WRAPPERS.get(program)
    const onlyLooksUp = program === 'command' && /^-[vV]$/.test(words[index + 1] ?? '')
    if (!takesValue || onlyLooksUp) return { program, wrappers, args: words.slice(index + 1) }
    wrappers.push(program)
    index++
    // Options, variable assignments, and a duration.
    while (/^(?:-|\w+=|[\d.]+[smhd]?$)/.test(words[index] ?? '')) index += takesValue.test(words[index] ?? '') ? 2 : 1
  }
}

export function operandsOf({ args }: Pick<ShellCommand, 'args'>): string[] {
  return args.filter((arg) => !arg.startsWith('-'))
}

/** Whether one of the letters is given as a short option, alone or in a group, or the long option is. */
export function hasOption({ args }: Pick<ShellCommand, 'args'>, letters: RegExp, long?: string): boolean {
  return args.some((arg) => arg === long || (/^-[a-zA-Z]+$/.test(arg) && letters.test(arg)))
}

export function isShell(program: string): boolean {
  return /^(?:ba|da|z|k|a)?sh$/.test(program)
}

export function isElevated({ program, wrappers }: ShellCommand): boolean {
  return [...wrappers, program].some((name) => /^(?:sudo|doas|su|runas|gsudo|pkexec)$/.test(name))
}
