import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { connectionFrom, type GitHubConnection } from '../github/connection.js'
import { RefailError } from '../model/errors.js'
import { fullName, parseRepository } from '../model/names.js'
import { parseRunAddress } from '../model/run-address.js'
import type { RunReference } from '../model/run.js'
import type { Audience, Context, Target } from '../pipeline/context.js'
import { planDocument, renderPlan } from '../report/plan-text.js'
import { openSavedRun } from '../store/saved-run.js'
import { withContext, type Wiring } from '../wiring/context.js'
import { interruptibly } from '../wiring/interruption.js'
import { stepLine } from '../wiring/progress.js'
import { referenceOf } from '../wiring/reference.js'
import type { Invocation } from './invocation.js'

export interface RunContext extends Context {
  readonly connection: GitHubConnection
  readonly signal: AbortSignal
}

/** Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. */
export function withRun<T>(
  given: string | undefined,
  invocation: Invocation,
  work: (target: Target, context: RunContext) => Promise<T>,
): Promise<T> {
  const { env, settings } = invocation
  const run = given ?? settings['run-id']
  if (run === undefined) throw new RefailError('input', "Which run? Give its URL, its id, or a saved run's folder.")
  const connection = connectionFrom(env, settings.token)

  return interruptibly(async (signal) => {
    const base = { ...invocation, connection, signal, audience: terminalAudience(invocation, signal) }
    const isFolder = statSync(run, { throwIfNoEntry: false })?.isDirectory() === true
    const { reference, ...reading } = isFolder ? await fromFolder(run) : await fromGitHub(run, base)
    const wiring = { ...base, ...reading, repository: reference.repository }
    return withContext(wiring, (context) => work({ reference, job: settings.job }, { ...context, connection, signal }))
  })
}

type Reading = Pick<Wiring, 'runs' | 'bundles'> & { readonly reference: RunReference }

async function fromFolder(folder: string): Promise<Reading> {
  const { run, runs, bundle } = await openSavedRun(folder)
  const bundles = bundle === undefined ? undefined : { [fullName(run.repository)]: resolve(bundle) }
  return { reference: { repository: run.repository, runId: run.id }, runs, bundles }
}

async function fromGitHub(
  run: string,
  { env, settings, connection, signal, audience }: Omit<Wiring, 'runs' | 'repository'>,
): Promise<Reading> {
  const repository = settings.repository ?? parseRepository(env.GITHUB_REPOSITORY ?? '')
  const address = parseRunAddress(run, { serverUrl: connection.serverUrl, repository })
  const { createRunReader } = await import('../github/run-reader.js')
  const runs = createRunReader(connection, { signal, onNotice: (message) => audience.say(message) })
  return { reference: await referenceOf(address, settings, runs), runs }
}

function terminalAudience({ settings, sanitizer, terminal }: Invocation, signal: AbortSignal): Audience {
  const say = (message: string): void => terminal.note(sanitizer.text(message))
  return {
    speaks: 'flags',
    say,
    warn: (message) => say(`Warning: ${message}`),
    stepStarted: () => undefined,
    stepEnded: (step) => say(stepLine(step)),
    reviewRisks: async (plan) => {
      terminal.note(renderPlan(sanitizer.data(planDocument([plan])), { colour: terminal.notesHaveColour }))
      if (settings['accept-risks'] || !plan.risks.some((risk) => risk.needsConfirmation)) return true
      return terminal.canAsk && terminal.confirm(sanitizer.text('Replay it in the sandbox, with these risks?'), signal)
    },
  }
}
