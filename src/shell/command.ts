import { posix } from 'node:path'

/** One simple command of a script. Comments and quoted text never become commands. */
export interface ShellCommand {
  /** The program's file name in lower case, after wrappers such as `sudo` and `env`. Empty for a bare redirection. */
  readonly program: string
  readonly args: readonly string[]
  /** The wrappers that it was started through, outermost first. */
  readonly wrappers: readonly string[]
  /** From 0. */
  readonly line: number
  /** The targets of its output redirections. */
  readonly writes: readonly string[]
  /** The command before it in a pipeline. */
  readonly pipedFrom?: ShellCommand
  /** The commands whose output becomes its first argument or its input, as in `eval "$(…)"` and `bash <(…)`. */
  readonly substituted: readonly ShellCommand[]
  /** The shell function that it stands in. */
  readonly within?: string
}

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
