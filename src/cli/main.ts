import { existsSync } from 'node:fs'
import { CommanderError } from 'commander'
import { hasErrorCode } from '../model/error-codes.js'
import { RefailError } from '../model/errors.js'
import { COMMAND_AFTER_DASHES } from './help.js'
import { createProgram, type CommandRequest } from './program.js'

const FLAGS_OF_THE_PROGRAM = ['-h', '--help', '-V', '--version']

export async function runCli(installation: { version: string; guestFolder: string }): Promise<void> {
  const request = parse(process.argv.slice(2), installation.version)
  if (!request) {
    process.stdout.on('error', ignoreClosedPipe)
    return
  }
  const { execute } = await import('./execute.js')
  process.exitCode = await execute(request, installation.guestFolder)
}

/** A reader such as `head` may stop before the help ends. */
function ignoreClosedPipe(error: Error): void {
  if (!hasErrorCode(error, 'EPIPE')) throw error
}

/**
 * Returns undefined after showing help or the version. A usage error quotes the user's input, so it becomes a request
 * that reports the error through the sanitizer.
 */
function parse(words: readonly string[], version: string): CommandRequest | undefined {
  let request: CommandRequest | undefined
  const program = createProgram(version, words, (made) => (request = made))
  const commands = ['help', ...program.commands.map((command) => command.name())]
  try {
    program.parse(withCommand(words, commands), { from: 'user' })
    return request
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) return undefined
    const mistake = new RefailError('input', describeMistake(error, words))
    const flags = { json: words.includes('--json'), verbose: false, sandbox: true, setting: () => undefined }
    return { ...flags, run: () => Promise.reject(mistake) }
  }
}

function describeMistake({ code, message }: CommanderError, words: readonly string[]): string {
  const problem = code === 'commander.help' ? 'unknown command' : message.replace(/^error: /, '')
  // The unknown flag is probably the command's own, so a flag of refail's that resembles it would mislead.
  const lacksDashes = words[0] === 'exec' && code === 'commander.unknownOption' && !words.includes('--')
  return lacksDashes ? `${problem.split('\n')[0]}\n${COMMAND_AFTER_DASHES}` : `${problem}\nSee refail --help.`
}

/** Makes `replay` the default command. A plain word that is not a folder is left as it is: it is probably a typo. */
function withCommand(words: readonly string[], commands: readonly string[]): readonly string[] {
  const [first = ''] = words
  const isMistyped = /^[a-z]+$/.test(first) && !existsSync(first)
  return commands.includes(first) || FLAGS_OF_THE_PROGRAM.includes(first) || isMistyped ? words : ['replay', ...words]
}
