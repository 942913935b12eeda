import { getInput, getState, saveState } from '@actions/core'
import { connectionFrom } from '../github/connection.js'
import { isRefailError } from '../model/errors.js'
import type { Sanitizer } from '../model/safe.js'
import { readFailedRun } from '../pipeline/triage/failed-run.js'
import { parseSettings } from '../settings/settings.js'
import { withContext } from '../wiring/context.js'
import { describeFailure, exitSoon, onStrayError } from '../wiring/failure.js'
import { interruptibly, withGracePeriod } from '../wiring/interruption.js'
import { referenceOf } from '../wiring/reference.js'
import { hideGivenSecrets, sanitizerFor } from '../wiring/secrets.js'
import { tuneV8 } from '../wiring/tune-v8.js'
import { hostJobOf, parseActionOptions } from './inputs.js'
import * as runner from './runner.js'
import { requestOf } from './target.js'
import { jobLogger, jobLogInterface } from './user-interface.js'

const OWNER_STATE = 'owner'

export async function runAction(guestFolder: string): Promise<void> {
  tuneV8()
  const sanitizer = actionSanitizer()
  const fail = (error: unknown): void => runner.fail(sanitizer.text(describeFailure(error)))
  onStrayError(fail, 1)
  try {
    await interruptibly((signal) => run(process.env, { sanitizer, guestFolder, signal }))
  } catch (error) {
    if (isRefailError(error, 'nothing-failed')) runner.notice(sanitizer.text(error.message))
    else fail(error)
    if (isRefailError(error, 'interrupted')) exitSoon()
  }
}

/** Removes what a killed main step left behind. It only ever warns, because a post step must not change the job's result. */
export async function runPostStep(): Promise<void> {
  const owner = getState(OWNER_STATE)
  if (owner === '') return
  try {
    const { removeLeftovers } = await import('../sandbox/leftovers.js')
    await removeLeftovers({ env: process.env, owner })
  } catch (error) {
    runner.warn(actionSanitizer().text(describeFailure(error)))
  }
}

function actionSanitizer(): Sanitizer {
  const sanitizer = sanitizerFor(process.env)
  hideGivenSecrets(sanitizer, { token: getInput('token'), redact: getInput('redact') })
  return sanitizer
}

async function run(
  env: NodeJS.ProcessEnv,
  base: { sanitizer: Sanitizer; guestFolder: string; signal: AbortSignal },
): Promise<void> {
  const { sanitizer, signal } = base
  const settings = parseSettings(getInput, () => connectionFrom(env).serverUrl)
  const options = parseActionOptions(getInput)
  const connection = connectionFrom(env, settings.token)
  const host = hostJobOf(getInput, env)
  const { address, job } = requestOf(settings, host, env, connection.serverUrl)

  // @actions/github reads the environment as it loads, so that waits until the environment has been checked.
  const { createRunReader } = await import('../github/run-reader.js')
  const logger = jobLogger(sanitizer)
  const ui = jobLogInterface(settings, sanitizer)
  const runs = createRunReader(connection, { logger, signal })
  const reference = await referenceOf(address, settings, runs)

  const onFirstSandbox = (owner: string): void => saveState(OWNER_STATE, owner)
  const wiring = { ...base, env, settings, connection, logger, ui, runs, onFirstSandbox }
  await withContext({ ...wiring, repository: reference.repository }, async (context) => {
    const passingAttempts = options.stage === 'replay' ? options.handoff.passingAttempts : undefined
    const failedRun = await readFailedRun({ reference, job, host, passingAttempts }, context)
    // Most of refail loads only here, once something is known to have failed.
    const [{ runStage }, { createPublisher }, { Publication }] = await Promise.all([
      import('./stages.js'),
      import('../github/publisher.js'),
      import('../pipeline/publish/publication.js'),
    ])
    const publishingSignal = withGracePeriod(signal)
    const publication = new Publication(createPublisher(connection, { logger, signal: publishingSignal }), context)
    const outputSanitizer = actionSanitizer()
    await runStage(failedRun, { ...context, env, options, publication, publishingSignal, outputSanitizer })
  })
}
