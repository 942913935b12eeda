import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { promisify } from 'node:util'
import { connectionFrom, type GitHubConnection } from '../github/connection.js'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { Invocation } from './invocation.js'

export const HOW_TO_SIGN_IN = 'Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.'

const GH_TIMEOUT_MS = 10_000

export interface ConnectionWithTokenSource extends GitHubConnection {
  /** Where the token came from. It is undefined when there is no token. */
  readonly tokenSource?: string
}

/** Connects to the configured GitHub with the first token found. `gh` is asked only for that host's token. */
export async function connect({
  env,
  settings,
  setting,
  sanitizer,
  logger,
}: Invocation): Promise<ConnectionWithTokenSource> {
  const connection = connectionFrom(env, settings.token)
  if (connection.token !== undefined) {
    const variable = env.GITHUB_TOKEN?.trim() ? 'GITHUB_TOKEN' : 'GH_TOKEN'
    return { ...connection, tokenSource: setting('token')?.trim() ? '--token' : variable }
  }
  const token = await tokenOfGh(new URL(connection.serverUrl).host, env, logger)
  if (token === undefined) return connection
  sanitizer.hide(token)
  return { ...connection, token, tokenSource: 'gh auth token' }
}

/** Returns undefined when gh is not installed or is signed out. */
async function tokenOfGh(host: string, env: NodeJS.ProcessEnv, logger: Logger): Promise<string | undefined> {
  // Windows looks for a program in the current folder first, which may be an untrusted checkout.
  const options = { env, cwd: tmpdir(), timeout: GH_TIMEOUT_MS }
  const answer = await promisify(execFile)('gh', ['auth', 'token', '--hostname', host], options).catch(
    (error: unknown) => logger.debug(`gh auth token gave no token: ${messageOf(error)}`),
  )
  return /^[!-~]+$/.exec(answer?.stdout.trim() ?? '')?.[0]
}
