import { parse, type AndOr, type Statement, type SyntaxNode } from 'unbash'
import { bashCommands, MAX_BASH_CHARACTERS } from '../../shell/bash.js'
import type { ShellWord } from '../../shell/words.js'

/** A part of a script that can be kept or left out as a whole. */
export interface ScriptStatement {
  /** As written, from its program on. */
  readonly text: string
  /** The assignments before the program, as written. */
  readonly assignments: readonly string[]
  /** The program and arguments of its first command. A compound command has none. */
  readonly words: readonly ShellWord[]
  /** The script inside a `( … )` or `{ …; }` group. */
  readonly group?: string
  /** Whether it means the same with `&&` before or after it. */
  readonly isChainable: boolean
}

const MAX_STATEMENTS = 300
const CONDITION = /^(?:\[\[?|!|test|command|which|type|hash)\s/

/** Splits a Bash script at its line ends, `;` and `&&`. One that is too long to be a list of commands has none. */
export function statementsOf(script: string): ScriptStatement[] {
  if (script.length > MAX_BASH_CHARACTERS) return []
  const { commands } = parse(script)
  // A statement's own range leaves out the body of a here-document.
  const statements = commands.flatMap((statement, at) => partsOf(statement, script, commands[at + 1]?.pos))
  return statements.length > MAX_STATEMENTS ? [] : statements
}

/** The commands inside a compound statement, such as a loop. They can be recognised, but not run by themselves. */
export function nestedCommands(statement: ScriptStatement): ScriptStatement[] {
  if (statement.words.length > 0) return []
  return bashCommands(statement.text).commands.map(({ path, args }) => ({
    ...statement,
    words: [path, ...args].map((value) => ({ text: value, value })),
  }))
}

function partsOf({ command, pos, background }: Statement, script: string, nextPos?: number): ScriptStatement[] {
  const text = script.slice(pos, command.end)
  const whole = (text: string): ScriptStatement[] => [{ text, assignments: [], words: [], isChainable: false }]
  if (text.includes('<<')) return whole(script.slice(pos, nextPos).trimEnd())
  if (background) return whole(`${text} &`)
  if (command.type !== 'AndOr') return [describe(command, script)]
  return CONDITION.test(text) ? whole(text) : partsOfList(command, script)
}

/** What follows the first `||` stays with the command before it. */
function partsOfList({ commands, operators, end }: AndOr, script: string): ScriptStatement[] {
  const guarded = operators.indexOf('||')
  return commands.slice(0, guarded < 0 ? undefined : guarded + 1).map((command, at) => ({
    ...describe(command, script, at === guarded ? end : command.end),
    ...(at === guarded && { isChainable: false }),
  }))
}

function describe(node: SyntaxNode, script: string, end = node.end): ScriptStatement {
  const first = node.type === 'Pipeline' ? node.commands[0] : node
  const statement = { text: script.slice(node.pos, end), assignments: [], words: [], isChainable: false }
  if (first?.type === 'Subshell' || first?.type === 'BraceGroup')
    return { ...statement, group: script.slice(first.pos + 1, first.end - 1) }
  if (first?.type !== 'Command') return statement
  if (!first.name) return { ...statement, isChainable: true }

  // cross-env rewrites the quotes, backslashes and dollars of arguments, so plain assignments take its place.
  const all = [first.name, ...first.args]
  const start = first.name.value === 'cross-env' ? all.findIndex(({ text }, at) => at > 0 && !/^\w+=/.test(text)) : 0
  const words = all.slice(Math.max(start, 0))
  return {
    text: script.slice(words[0]?.pos, end),
    assignments: [...first.prefix.filter(({ type }) => type === 'Assignment'), ...all.slice(1, Math.max(start, 1))].map(
      (each) => script.slice(each.pos, each.end),
    ),
    words: words.map((word) => ({ text: word.text, value: word.type === 'Word' ? word.value : word.text })),
    isChainable: true,
  }
}
