import { connectionFrom } from '../github/connection.js'
import { isRefailError, messageOf } from '../model/errors.js'
import type { SafeText } from '../model/safe.js'
import { renderJson } from '../report/artifact.js'
import { parseSettings } from '../settings/settings.js'
import { describeFailure, exitSoon, onStrayError } from '../wiring/failure.js'
import { sanitizingLogger } from '../wiring/progress.js'
import { hideGivenSecrets, sanitizerFor } from '../wiring/secrets.js'
import { tuneV8 } from '../wiring/tune-v8.js'
import { EXIT, exitCodeOfError } from './exit-codes.js'
import type { CommandRequest } from './program.js'
import { Terminal } from './terminal.js'

export async function execute({ run, ...flags }: CommandRequest, guestFolder: string): Promise<number> {
  tuneV8()
  const { json, setting } = flags
  const { env } = process
  // @actions/github reads this file when it loads, and prints to standard output if it is missing. The CLI never needs
  // it.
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

  const reportError = (error: unknown): void => {
    const message = describeFailure(error)
    terminal.idle()
    terminal.note(sanitizer.text(`refail: ${message}`))
    if (flags.verbose) for (const cause of causesOf(error)) terminal.note(sanitizer.text(`  because: ${cause}`))
    const kind = isRefailError(error) ? error.kind : 'internal'
    // Standard output is one document, so a partial report stands in for the error that cut it short.
    if (json && !terminal.hasShownResult) terminal.result(renderJson(sanitizer.data({ error: { kind, message } })))
  }
  onStrayError(reportError, EXIT.internalFault)
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // EPIPE only means that a reader such as `head` has stopped reading.
    const level = error.code === 'EPIPE' ? 'debug' : 'warn'
    logger[level](`Standard output could not be written: ${error.message}`)
  })
  // An error on standard error cannot be reported anywhere, and must not stop the clean-up.
  process.stderr.on('error', () => undefined)

  try {
    const settings = parseSettings(
      (name) => (name === 'token' ? token : setting(name)),
      () => connectionFrom(env).serverUrl,
    )
    return await run({ ...flags, env, cwd: process.cwd(), settings, sanitizer, logger, terminal, guestFolder })
  } catch (error) {
    reportError(error)
    if (isRefailError(error, 'interrupted')) exitSoon()
    return exitCodeOfError(error)
  }
}

function causesOf(error: unknown): string[] {
  return error instanceof Error && error.cause !== undefined ? [messageOf(error.cause), ...causesOf(error.cause)] : []
}
