import { isRefailError, messageOf } from '../model/errors.js'
import type { SafeText } from '../model/safe.js'
import { renderJson } from '../report/artifact.js'
import { parseSettings } from '../settings/settings.js'
import { describeFailure, exitSoon, onStrayError } from '../wiring/failure.js'
import { sanitizingLogger } from '../wiring/progress.js'
import { hideGivenSecrets, sanitizerFor } from '../wiring/secrets.js'
import { EXIT, exitCodeOfError } from './exit-codes.js'
import type { CommandRequest } from './program.js'
import { Terminal } from './terminal.js'

export async function execute({ run, ...flags }: CommandRequest, guestFolder: string): Promise<number> {
  const { json, setting } = flags
  const { env } = process
  // @actions/github reads this file as it loads, and complains on standard output. The CLI has no use for it.
  delete env.GITHUB_EVENT_PATH
  const token = [setting('token'), env.GITHUB_TOKEN, env.GH_TOKEN].find((value) => value?.trim())
  const sanitizer = sanitizerFor(env)
  hideGivenSecrets(sanitizer, { token, redact: setting('redact') })
  const terminal = new Terminal(env)
  const labelled = (label: string) => (text: SafeText) => terminal.note(sanitizer.text(`${label}: ${text}`))
  const logger = sanitizingLogger(sanitizer, {
    info: (text) => terminal.note(text),
    warn: labelled('Warning'),
    debug: flags.verbose || env.RUNNER_DEBUG === '1' ? labelled('Debug') : undefined,
  })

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
    return await run({ ...flags, env, cwd: process.cwd(), settings, sanitizer, logger, terminal, guestFolder })
  } catch (error) {
    report(error)
    if (isRefailError(error, 'interrupted')) exitSoon()
    return exitCodeOfError(error)
  }
}

function causesOf(error: unknown): string[] {
  return error instanceof Error && error.cause !== undefined ? [messageOf(error.cause), ...causesOf(error.cause)] : []
}
