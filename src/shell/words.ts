import { parse, type Command, type SyntaxNode } from 'unbash'
import { MAX_BASH_CHARACTERS } from './bash.js'

export interface ShellWord {
  /** The word as written, with its quotes. */
  readonly text: string
  /** The word with its quotes removed and nothing expanded. */
  readonly value: string
}

/** A command with its place in the script, for callers that rewrite the script. */
export interface TopLevelCommand {
  /** The offset in the script at which the command starts. */
  readonly offset: number
  /** The assignments and redirections before the program, as written. */
  readonly prefix: string
  /** The program and its arguments. */
  readonly words: readonly ShellWord[]
}

/**
 * The commands at which a Bash script can be cut, so that the text before the cut is still the start of a valid
 * script. That excludes commands inside compound commands and substitutions, and later stages of a pipeline.
 */
export function topLevelCommands(script: string): TopLevelCommand[] {
  if (script.length > MAX_BASH_CHARACTERS) return []
  return parse(script)
    .commands.flatMap((statement) => simpleCommands(statement.command))
    .map(({ pos, name, args }) => ({
      offset: pos,
      prefix: script.slice(pos, name?.pos ?? pos).trim(),
      words: [name, ...args].flatMap((word) => (word?.type === 'Word' ? { text: word.text, value: word.value } : [])),
    }))
}

function simpleCommands(node: SyntaxNode): Command[] {
  if (node.type === 'AndOr') return node.commands.flatMap(simpleCommands)
  if (node.type === 'Pipeline') return node.commands.slice(0, 1).flatMap(simpleCommands)
  return node.type === 'Command' ? [node] : []
}

/** Splits a command line as a shell would, without expanding anything. */
export function shellWords(line: string): string[] {
  const command = parse(`: ${line.replaceAll('\n', ' ')}`).commands[0]?.command
  return command?.type === 'Command' ? command.args.map((word) => (word.type === 'Word' ? word.value : word.text)) : []
}
