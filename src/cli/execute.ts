import { isRefailError, messageOf } from '../model/errors.js'
import { parseSettings } from '../model/settings.js'
import { renderJson } from '../report/json.js'
import { describeFailure, exitSoon, onStrayError } from '../wiring/failure.js'
import { hideGivenSecrets, sanitizerFor } from '../wiring/secrets.js'
import { EXIT, exitCodeOfError } from './exit-codes.js'
import type { Request } from './program.js'
import { Terminal } from './terminal.js'

export async function execute({ run, ...flags }: Request, guestFolder: string): Promise<number> {
  const { json, setting } = flags
  const { env } = process
  // @actions/github reads this file as it loads, and complains on standard output. The CLI has no use for it.
  delete env.GITHUB_EVENT_PATH
  const token = [setting('token'), env.GITHUB_TOKEN, env.GH_TOKEN].find((value) => value?.trim())
  const sanitizer = sanitizerFor(env)
  hideGivenSecrets(sanitizer, { token, redact: setting('redact') })
  const terminal = new Terminal(env)

  const report = (error: unknown): void => {
    const message = describeFailure(error)
    terminal.idle()
    terminal.note(sanitizer.text(`refail: ${message}`))
    if (flags.verbose) for (const cause of causesOf(error)) terminal.note(sanitizer.text(`  because: ${cause}`))
    const kind = isRefailError(error) ? error.kind : 'internal'
    if (json) terminal.result(renderJson(sanitizer.data({ error: { kind, message } })))
  }
  onStrayError(report, EXIT.internalFault)
  // A reader that has had enough, such as `head`, is no fault.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

  try {
    const settings = parseSettings((name) => (name === 'token' ? token : setting(name)))
    return await run({ ...flags, env, cwd: process.cwd(), settings, sanitizer, terminal, guestFolder })
  } catch (error) {
    report(error)
    if (isRefailError(error, 'interrupted')) exitSoon()
    return exitCodeOfError(error)
  }
}

function causesOf(error: unknown): string[] {
  return error instanceof Error && error.cause !== undefined ? [messageOf(error.cause), ...causesOf(error.cause)] : []
}
