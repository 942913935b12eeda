import { CommanderError } from 'commander'
import { RefailError } from '../model/errors.js'
import { createProgram, type Request } from './program.js'

export async function runCli(installation: { version: string; guestFolder: string }): Promise<void> {
  const words = process.argv.slice(2)
  const request = parse(words, installation.version)
  if (!request) return
  const { execute } = await import('./execute.js')
  process.exitCode = await execute(request, installation.guestFolder)
}

/** Undefined once help or the version has been shown. A mistake becomes a request that reports it, as it quotes input. */
function parse(words: readonly string[], version: string): Request | undefined {
  let request: Request | undefined
  const program = createProgram(version, (made) => (request = made))
  try {
    program.parse(words.length > 0 ? words : ['--help'], { from: 'user' })
    return request
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error
    if (error.exitCode === 0) return undefined
    const mistake = new RefailError('input', `${error.message.replace(/^error: /, '')}\nSee refail --help.`)
    return { json: words.includes('--json'), setting: () => undefined, run: () => Promise.reject(mistake) }
  }
}
