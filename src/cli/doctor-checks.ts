import { join } from 'node:path'
import semver from 'semver'
import { createRunReader } from '../github/run-reader.js'
import { installedVersion } from '../host/this-machine.js'
import { isRefailError } from '../model/errors.js'
import { fullName } from '../model/names.js'
import type { Receipt, SandboxSpec } from '../model/sandbox.js'
import { connectEngine, describeEngine } from '../sandbox/engine/connection.js'
import { makeReadableFolder } from '../source/bare-repository.js'
import { withScratch } from '../store/scratch.js'
import { sandboxExecutor } from '../wiring/executor.js'
import { EXIT, exitCodeOfError } from './exit-codes.js'
import { cloneOf, defaultRepositories } from './find-run.js'
import type { Invocation } from './invocation.js'
import { connect, HOW_TO_SIGN_IN } from './token.js'

export interface DoctorCheck {
  readonly name: string
  readonly state: 'ok' | 'warning' | 'failed'
  readonly detail: string
  /** The exit code for `doctor`, set when the check failed. */
  readonly exitCode?: number
}

const OLDEST_GIT = '2.38.0'
const SANDBOX_SECONDS = 600

export async function checkGit(): Promise<DoctorCheck> {
  const version = await installedVersion('git')
  if (semver.gte(semver.coerce(version) ?? '0.0.0', OLDEST_GIT))
    return { name: 'git', state: 'ok', detail: version ?? '' }
  const detail = `${version ?? 'Not found'}. Install ${OLDEST_GIT} or later.`
  return { name: 'git', state: 'failed', detail, exitCode: EXIT.setupFailed }
}

export function checkToken(invocation: Invocation, signal: AbortSignal): Promise<DoctorCheck> {
  return runCheck('token', async () => {
    const connection = await connect(invocation)
    const { host } = new URL(connection.serverUrl)
    if (!connection.tokenSource) return { state: 'warning', detail: `There is no token for ${host}. ${HOW_TO_SIGN_IN}` }
    const found = `From ${connection.tokenSource}, for ${host}.`
    const [repository] = defaultRepositories(await cloneOf(invocation), invocation)
    if (!repository) return { state: 'ok', detail: `${found} To test it, run doctor in a clone or give --repository.` }
    await createRunReader(connection, { logger: invocation.logger, signal }).latestFailedRun(repository, {
      branch: 'HEAD',
    })
    return { state: 'ok', detail: `${found} It can read the runs of ${fullName(repository)}.` }
  })
}

/** Checks the engine, and then opens a sandbox with the given settings. Only the isolation check runs in it. */
export async function checkSandbox(
  invocation: Invocation,
  signal: AbortSignal,
): Promise<{ engine: DoctorCheck; sandbox?: DoctorCheck; receipt: Receipt }> {
  const { env, settings } = invocation
  const engine = await runCheck('engine', async () => ({
    state: 'ok',
    detail: describeEngine(await connectEngine(env)),
  }))
  if (engine.state !== 'ok') return { engine, receipt: [] }

  let receipt: Receipt = []
  const openSandbox = async (scratch: string): Promise<Pick<DoctorCheck, 'state' | 'detail'>> => {
    const sourcesFolder = join(scratch, 'sources')
    await makeReadableFolder(sourcesFolder)
    const spec: SandboxSpec = {
      image: settings.image === undefined ? undefined : { name: settings.image, chosenBy: 'operator' },
      layout: 'host',
      services: [],
      sourcesFolder,
      trust: 'untrusted',
      lifetimeSeconds: SANDBOX_SECONDS,
    }
    const opened = await sandboxExecutor({ ...invocation, signal }).open(spec)
    receipt = opened.receipt
    await opened.close()
    return { state: 'ok', detail: ['It starts.', ...opened.notes].join(' ') }
  }
  const sandbox = await runCheck('sandbox', () => withScratch(env, openSandbox))
  return { engine, sandbox, receipt }
}

async function runCheck(
  name: string,
  check: () => Promise<Pick<DoctorCheck, 'state' | 'detail'>>,
): Promise<DoctorCheck> {
  try {
    return { name, ...(await check()) }
  } catch (error) {
    if (!isRefailError(error)) throw error
    return { name, state: 'failed', detail: error.message, exitCode: exitCodeOfError(error) }
  }
}
