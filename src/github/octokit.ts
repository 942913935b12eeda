import { GitHub } from '@actions/github/lib/utils'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { Response, type RequestInit } from 'undici'
import { isRefailError, messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { MIB } from '../text/bytes.js'
import type { ClientOptions, GitHubConnection } from './connection.js'
import { errorResponseOf, isRateLimited } from './error-responses.js'
import { rootCause } from './github-error.js'
import { MAX_REDIRECTS, readWhole, redirectTarget, type Transport } from './transport.js'

export type Octokit = InstanceType<typeof GitHub>

/** A page of a hundred runs, the largest reply that refail asks for, has about 1.5 MiB. */
const MAX_REPLY_BYTES = 16 * MIB
/** A secondary rate limit asks for a minute's wait, which fits in this. A primary one can last an hour. */
const MAX_RATE_LIMIT_WAIT_SECONDS = 90
const MAX_RATE_LIMIT_WAITS = 2
/** The API redirects to a renamed repository with these. A 302 is a download link, which must not get the token. */
const MOVED = [301, 307, 308]
const CLIENT_ERRORS = Array.from({ length: 100 }, (_, index) => 400 + index)

export function createOctokit(connection: GitHubConnection, transport: Transport, settings: ClientOptions): Octokit {
  const debug = (message: string): void => settings.logger.debug(`Octokit: ${message}`)
  const log = { debug, info: debug, warn: debug, error: debug }
  const onRateLimit = (seconds: number, _request: unknown, _octokit: unknown, waits: number): boolean => {
    if (seconds > MAX_RATE_LIMIT_WAIT_SECONDS || waits >= MAX_RATE_LIMIT_WAITS) return false
    settings.logger.info(`GitHub's rate limit was reached. Trying again in ${seconds} s.`)
    return true
  }
  const retryAfterBaseValue = settings.waitUnitMs

  return new (GitHub.plugin(classifyErrors, logRetries(settings.logger), retry, throttling))({
    auth: connection.token,
    baseUrl: connection.apiUrl,
    userAgent: 'refail',
    log,
    request: { log, fetch: apiFetch(transport, settings) },
    retry: { retryAfterBaseValue, doNotRetry: CLIENT_ERRORS },
    throttle: { id: connection.apiUrl, retryAfterBaseValue, onRateLimit, onSecondaryRateLimit: onRateLimit },
  })
}

/** Reads each reply whole, within limits. Octokit has no limits, and takes a truncated body for an empty one. */
function apiFetch(
  transport: Transport,
  settings: ClientOptions,
): (url: string, init: RequestInit) => Promise<Response> {
  const send = (url: URL, init: RequestInit, redirects: number): Promise<Response> => {
    const started = Date.now()
    const log = (outcome: string): void =>
      settings.logger.debug(
        `${init.method ?? 'GET'} ${url.pathname}${url.search}: ${outcome} after ${Date.now() - started} ms`,
      )
    const read = async (response: Response): Promise<Response> => {
      const { status, headers } = response
      log(describeResponse(response))
      const target = redirectTarget(response)
      if (target?.origin === url.origin && MOVED.includes(status) && redirects < MAX_REDIRECTS) {
        return send(target, init, redirects + 1)
      }
      const body = await readWhole(response.body, MAX_REPLY_BYTES, "GitHub's reply")
      return new Response(body.length > 0 ? body : null, { status, headers })
    }
    return transport.exchange(url, { ...init, deadlineMs: settings.timeoutMs }, read).catch((error: unknown) => {
      log(`failed (${messageOf(rootCause(error))})`)
      throw error
    })
  }
  return (url, init) => send(new URL(url), init, 0)
}

/** GitHub's support can find a request by its id. */
function describeResponse({ status, headers }: Response): string {
  const id = headers.get('x-github-request-id') ?? 'unknown'
  return `HTTP ${status} (request id ${id}, rate limit left ${headers.get('x-ratelimit-remaining') ?? 'unknown'})`
}

/** The retry and throttling plugins count their retries in the request's options. */
function logRetries(logger: Logger): (octokit: Pick<Octokit, 'hook'>) => void {
  return (octokit) => {
    octokit.hook.before('request', ({ method, url, request }) => {
      const retries = Number(request.retryCount ?? 0)
      if (retries > 0) logger.debug(`Retry ${retries} of ${method} ${url}`)
    })
  }
}

/** Sees each error before the other plugins, which decide by its status and wording whether to try again. */
function classifyErrors(octokit: Pick<Octokit, 'hook'>): void {
  octokit.hook.error('request', (error) => {
    const cause = rootCause(error)
    if (isRefailError(cause)) throw cause

    // GitHub documents `retry-after` and a bare 429 as secondary limits, but the plugin goes by the message alone.
    const response = errorResponseOf(error)
    if (response && isRateLimited(response) && (response.retryAfter !== undefined || !response.quotaSpent)) {
      error.message = 'secondary rate limit'
    }
    throw error
  })
}
