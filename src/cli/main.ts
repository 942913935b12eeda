import { existsSync } from 'node:fs'
import { CommanderError } from 'commander'
import { RefailError } from '../model/errors.js'
import { createProgram, type CommandRequest } from './program.js'

const FLAGS_OF_THE_PROGRAM = ['-h', '--help', '-V', '--version']

export async function runCli(installation: { version: string; guestFolder: string }): Promise<void> {
  const request = parse(process.argv.slice(2), installation.version)
  if (!request) return
  const { execute } = await import('./execute.js')
  process.exitCode = await execute(request, installation.guestFolder)
}

/** Undefined once help or the version has been shown. A mistake becomes a request that reports it, as it quotes input. */
function parse(words: readonly string[], version: string): CommandRequest | undefined {
  let request: CommandRequest | undefined
  const program = createProgram(version, (made) => (request = made))
  const commands = ['help', ...program.commands.map((command) => command.name())]
  try {
    program.parse(withCommand(words, commands), { from: 'user' })
    return request
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) return undefined
    const problem = error.code === 'commander.help' ? 'unknown command' : error.message.replace(/^error: /, '')
    const mistake = new RefailError('input', `${problem}\nSee refail --help.`)
    const flags = { json: words.includes('--json'), verbose: false, sandbox: true, setting: () => undefined }
    return { ...flags, run: () => Promise.reject(mistake) }
  }
}

/** `refail RUN` is `refail replay RUN`. A plain word that names no folder is more likely a mistyped command. */
function withCommand(words: readonly string[], commands: readonly string[]): readonly string[] {
  const [first = ''] = words
  const isMistyped = /^[a-z]+$/.test(first) && !existsSync(first)
  return commands.includes(first) || FLAGS_OF_THE_PROGRAM.includes(first) || isMistyped ? words : ['replay', ...words]
}
