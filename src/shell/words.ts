import { parse } from 'unbash'

export interface ShellWord {
  /** The word as written, with its quotes. */
  readonly text: string
  /** The word with its quotes removed and nothing expanded. */
  readonly value: string
}

/** Splits a command line as a shell would, without expanding anything. */
export function shellWords(line: string): string[] {
  const command = parse(`: ${line.replaceAll('\n', ' ')}`).commands[0]?.command
  return command?.type === 'Command' ? command.args.map((word) => (word.type === 'Word' ? word.value : word.text)) : []
}
