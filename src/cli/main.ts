import { existsSync } from 'node:fs'
import { CommanderError } from 'commander'
import { hasErrorCode } from '../model/error-codes.js'
import { RefailError } from '../model/errors.js'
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
    const problem = error.code === 'commander.help' ? 'unknown command' : error.message.replace(/^error: /, '')
    const mistake = new RefailError('input', `${problem}\nSee refail --help.`)
    const flags = { json: words.includes('--json'), verbose: false, sandbox: true, setting: () => undefined }
    return { ...flags, run: () => Promise.reject(mistake) }
  }
}

/** Makes `replay` the default command. A plain word that is not a folder is left as it is: it is probably a typo. */
function withCommand(words: readonly string[], commands: readonly string[]): readonly string[] {
  const [first = ''] = words
  const isMistyped = /^[a-z]+$/.test(first) && !existsSync(first)
  return commands.includes(first) || FLAGS_OF_THE_PROGRAM.includes(first) || isMistyped ? words : ['replay', ...words]
}
