import type { ShellCommand } from '../model/shell.js'
import { bashCommands, MAX_BASH_CHARACTERS } from './bash.js'
import { unwrap } from './command.js'
import { looseCommands } from './loose.js'

/** The commands of a step's script. A script in another language, such as `shell: python`, has none. */
export function commandsOf(script: string, shell = 'bash'): ShellCommand[] {
  const { program } = unwrap(shell.trim().split(/\s+/))
  if (/^(?:python|node|perl|ruby|rscript|julia|php|deno|bun|uv)/.test(program)) return []
  if (/^(?:pwsh|powershell|cmd)$/.test(program) || script.length > MAX_BASH_CHARACTERS) return looseCommands(script)
  const { commands, complete } = bashCommands(script)
  return complete ? commands : [...commands, ...looseCommands(script)]
}
