import { posix } from 'node:path'
import type { ShellCommand } from '../model/shell.js'

/** Programs that run their arguments as a command, each with a pattern for its options that take a value. */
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
export function unwrap(words: readonly string[]): Pick<ShellCommand, 'program' | 'path' | 'args' | 'wrappers'> {
  const wrappers: string[] = []
  let index = 0
  for (;;) {
    const path = words[index] ?? ''
    const program = posix
      .basename(path)
      .toLowerCase()
      .replace(/\.exe$/, '')
    const takesValue = WRAPPERS.get(program)
    const onlyLooksUp = program === 'command' && /^-[vV]$/.test(words[index + 1] ?? '')
    if (!takesValue || onlyLooksUp) return { program, path, wrappers, args: words.slice(index + 1) }
    wrappers.push(program)
    index++
    // Skip the wrapper's options, variable assignments and duration.
    while (/^(?:-|\w+=|[\d.]+[smhd]?$)/.test(words[index] ?? '')) index += takesValue.test(words[index] ?? '') ? 2 : 1
  }
}

export function operandsOf({ args }: Pick<ShellCommand, 'args'>): string[] {
  return args.filter((arg) => !arg.startsWith('-'))
}

/** Whether the command has the `long` option, or one of `letters` as a short option, alone or in a group. */
export function hasOption({ args }: Pick<ShellCommand, 'args'>, letters: RegExp, long?: string): boolean {
  return args.some((arg) => arg === long || (/^-[a-zA-Z]+$/.test(arg) && letters.test(arg)))
}

export function isShell(program: string): boolean {
  return /^(?:ba|da|z|k|a)?sh$/.test(program)
}

export function isElevated({ program, wrappers }: ShellCommand): boolean {
  return [...wrappers, program].some((name) => /^(?:sudo|doas|su|runas|gsudo|pkexec)$/.test(name))
}
