import { execFile } from 'node:child_process'
import { tmpdir } from 'node:os'
import { promisify } from 'node:util'
import { connectionFrom, type GitHubConnection } from '../github/connection.js'
import type { Invocation } from './invocation.js'

export const HOW_TO_SIGN_IN = 'Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.'

const GH_TIMEOUT_MS = 10_000

export interface SignedConnection extends GitHubConnection {
  /** Where the token came from. Absent, access is anonymous. */
  readonly tokenSource?: string
}

/** The configured GitHub, with the first token that there is. `gh` is only asked for that same host's. */
export async function connect({ env, settings, setting, sanitizer }: Invocation): Promise<SignedConnection> {
  const connection = connectionFrom(env, settings.token)
  if (connection.token !== undefined) {
    const variable = env.GITHUB_TOKEN?.trim() ? 'GITHUB_TOKEN' : 'GH_TOKEN'
    return { ...connection, tokenSource: setting('token')?.trim() ? '--token' : variable }
  }
  const token = await tokenOfGh(new URL(connection.serverUrl).host, env)
  if (token === undefined) return connection
  sanitizer.hide(token)
  return { ...connection, token, tokenSource: 'gh auth token' }
}

/** Undefined when gh is missing or signed out. */
async function tokenOfGh(host: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  // Windows looks for a program in the current folder first, and that may be a stranger's checkout.
  const options = { env, cwd: tmpdir(), timeout: GH_TIMEOUT_MS }
  const answer = await promisify(execFile)('gh', ['auth', 'token', '--hostname', host], options).catch(() => undefined)
  return /^[!-~]+$/.exec(answer?.stdout.trim() ?? '')?.[0]
}
