import { splitOnce } from '../commands/workflow-command.js'
import { StepError } from '../step-error.js'

export interface Shell {
  readonly program: string
  readonly extension: string
  /** Turns a step's script into the content of the script file. */
  readonly wrap: (script: string) => string
  readonly argv: (scriptPath: string) => string[]
}

const POWERSHELL = { format: `-command ". '{0}'"`, extension: '.ps1' }
const BUILT_IN = new Map([
  ['bash', { format: '--noprofile --norc -e -o pipefail {0}', extension: '.sh' }],
  ['sh', { format: '-e {0}', extension: '.sh' }],
  ['python', { format: '{0}', extension: '.py' }],
  ['pwsh', POWERSHELL],
  ['powershell', POWERSHELL],
])

/** Reads a `shell` value: a built-in name, or a command line with `{0}` for the script. */
export function parseShell(option: string): Shell {
  const [program, custom = ''] = splitOnce(option, ' ')
  const builtIn = BUILT_IN.get(program.toLowerCase())
  const format = custom.trim() || builtIn?.format
  if (!format?.includes('{0}')) {
    throw new StepError(
      "Invalid shell option. Shell must be a valid built-in (bash, sh, cmd, powershell, pwsh) or a format string containing '{0}'",
    )
  }
  return {
    program,
    extension: builtIn?.extension ?? '',
    wrap: builtIn === POWERSHELL ? stoppingOnError : (script) => script,
    argv: (scriptPath) => [program, ...splitArguments(format).map((word) => word.split('{0}').join(scriptPath))],
  }
}

function stoppingOnError(script: string): string {
  const passExitCode = 'if ((Test-Path -LiteralPath variable:\\LASTEXITCODE)) { exit $LASTEXITCODE }'
  return ["$ErrorActionPreference = 'stop'", script, passExitCode].join('\n')
}

/** Splits a command line as .NET does for the runner. No shell reads it, so only double quotes and `\"` are special. */
function splitArguments(line: string): string[] {
  const words: string[] = []
  let word: string | undefined
  let quoted = false
  for (const token of line.match(/\\"|[^]/g) ?? []) {
    if (!quoted && /[ \t]/.test(token)) {
      if (word !== undefined) words.push(word)
      word = undefined
    } else {
      if (token === '"') quoted = !quoted
      word = (word ?? '') + (token === '"' ? '' : token.slice(-1))
    }
  }
  return word === undefined ? words : [...words, word]
}
