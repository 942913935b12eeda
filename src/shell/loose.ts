import type { ShellCommand } from '../model/shell.js'
import { unwrap } from './command.js'

// An unclosed comment or string runs to the end, so that nothing is scanned twice.
const TOKEN =
  /<#[^]*?(?:#>|$)|#.*|@'[^]*?(?:\n'@|$)|@"[^]*?(?:\n"@|$)|'[^']*'?|"[^"]*"?|`\n|\|\||[|;&\n(){}]|[^\s|;&(){}'"]+/g

/** `$env:NAME` in PowerShell, `%NAME%` in cmd, and `$NAME` or `${NAME}`. */
const VARIABLE = /\$\{?(?:env:)?([a-z_]\w*)|%([a-z_]\w{0,99})%/gi

/** At most this many commands in brackets count as the input of the command before them. */
const MAX_SUBSTITUTED = 16

/**
 * The commands of a script that is not Bash, such as PowerShell or cmd. This scanner knows only the syntax that
 * those share: comments, quotes, pipes, separators and brackets.
 */
export function looseCommands(script: string): ShellCommand[] {
  const commands: ShellCommand[] = []
  let words: string[] = []
  let variables: string[] = []
  let isFallback = false
  let line = 0
  let firstLine = 0
  let pipedFrom: ShellCommand | undefined
  let substituted: ShellCommand[] | undefined

  for (const [token] of `${script}\n`.matchAll(TOKEN)) {
    if (/^[|;&\n(){}]/.test(token)) {
      if (words.length > 0) {
        const own: ShellCommand[] = []
        const command = {
          ...unwrap(withoutAssignment(words)),
          line: firstLine,
          variables,
          reads: [],
          writes: [],
          pipedFrom,
          isFallback,
          inSubstitution: false,
          substituted: own,
        }
        commands.push(command)
        if (substituted && substituted.length < MAX_SUBSTITUTED) substituted.push(command)
        if (token === '(') substituted ??= own
        pipedFrom = undefined
        words = []
        variables = []
      }
      isFallback = token === '||'
      if (token === '|') pipedFrom = commands.at(-1)
      if (!/^[()]/.test(token)) substituted = undefined
    } else if (!/^(?:<?#|`\n)/.test(token)) {
      if (words.length === 0) firstLine = line
      if (!/^@?'/.test(token)) {
        for (const [, dollar, percent = ''] of token.matchAll(VARIABLE)) variables.push(dollar ?? percent)
      }
      // A string that stands first is a value, not a command.
      words.push(words.length === 0 ? token : token.replace(/^['"]|['"]$/g, ''))
    }
    line += token.split('\n').length - 1
  }
  return commands
}

function withoutAssignment(words: readonly string[]): readonly string[] {
  return words[1] === '=' ? words.slice(2) : words
}
