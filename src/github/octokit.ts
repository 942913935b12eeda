import { GitHub } from '@actions/github/lib/utils'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { Response, type RequestInit } from 'undici'
import { isRefailError } from '../model/errors.js'
import type { ClientOptions, GitHubConnection } from './connection.js'
import { errorResponseOf, isRateLimited } from './error-responses.js'
import { rootCause } from './github-error.js'
import { MAX_REDIRECTS, MEBIBYTE, readWhole, redirectTarget, type Transport } from './transport.js'

export type Octokit = InstanceType<typeof GitHub>

/** A page of a hundred runs, the largest reply that refail asks for, has about 1.5 MiB. */
const MAX_REPLY_BYTES = 16 * MEBIBYTE
/** Long enough for a secondary limit, which asks for a minute. A primary one can last an hour. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 90
const MAX_RATE_LIMIT_WAITS = 2
/** How the API points to a renamed repository. A 302 is a download link, which must not get the token. */
const MOVED = [301, 307, 308]
const CLIENT_ERRORS = Array.from({ length: 100 }, (_, index) => 400 + index)

export function createOctokit(connection: GitHubConnection, transport: Transport, settings: ClientOptions): Octokit {
  const ignore = (): void => undefined
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore }
  const onRateLimit = (seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean => {
    if (seconds > MAX_RATE_LIMIT_WAIT_SECONDS || waits >= MAX_RATE_LIMIT_WAITS) return false
    settings.logger.info(`GitHub's rate limit was reached. Trying again in ${seconds} s.`)
    return true
  }
  const retryAfterBaseValue = settings.waitUnitMs

  return new (GitHub.plugin(sortErrors, retry, throttling))({
    auth: connection.token,
    baseUrl: connection.apiUrl,
    userAgent: 'refail',
    log,
    request: { log, fetch: apiFetch(transport, settings) },
    retry: { retryAfterBaseValue, doNotRetry: CLIENT_ERRORS },
    throttle: { id: connection.apiUrl, retryAfterBaseValue, onRateLimit, onSecondaryRateLimit: onRateLimit },
  })
}

/** Reads each reply whole, within limits. Octokit would read without any, and take a cut body for an empty one. */
function apiFetch(
  transport: Transport,
  settings: ClientOptions,
): (url: string, init: RequestInit) => Promise<Response> {
  const send = (url: URL, init: RequestInit, redirects: number): Promise<Response> =>
    transport.exchange(url, { ...init, deadlineMs: settings.timeoutMs }, async (response) => {
      const { status, headers } = response
      const target = redirectTarget(response)
      if (target?.origin === url.origin && MOVED.includes(status) && redirects < MAX_REDIRECTS) {
        return send(target, init, redirects + 1)
      }
      const body = await readWhole(response.body, MAX_REPLY_BYTES, "GitHub's reply")
      return new Response(body.length > 0 ? body : null, { status, headers })
    })
  return (url, init) => send(new URL(url), init, 0)
}

/** Sees each error before the other plugins, which decide by its status and wording whether to try again. */
function sortErrors(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.error('request', (error) => {
    const cause = rootCause(error)
    if (isRefailError(cause)) throw cause

    // GitHub documents `retry-after` and a bare 429 as secondary limits, but the plugin knows them only by name.
    const refusal = errorResponseOf(error)
    if (refusal && isRateLimited(refusal) && (refusal.retryAfter !== undefined || !refusal.quotaSpent)) {
      error.message = 'secondary rate limit'
    }
    throw error
  })
}
