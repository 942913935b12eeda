import { z } from 'zod'
import { isRefailError, messageOf, RefailError } from '../model/errors.js'
import type { GitHubConnection } from './connection.js'
import { GitHubError, rootCause } from './github-error.js'

/** What a request is for, in the words that its failure will use. */
export interface RequestPurpose {
  /** Completes "Could not ...". */
  readonly to: string
  /** The permission that the request needs, as written under a workflow's `permissions`. */
  readonly needs: string
}

interface ErrorResponse {
  readonly status: number
  readonly message: string
  readonly quotaSpent: boolean
  readonly resetsAt?: Date
  readonly retryAfter?: number
}

const seconds = z.coerce.number().min(0).max(1e10).optional().catch(undefined)

const responseErrorSchema = z.object({
  response: z.object({
    status: z.number(),
    data: z.object({ message: z.string() }).catch({ message: '' }),
    headers: z.object({ 'x-ratelimit-remaining': seconds, 'x-ratelimit-reset': seconds, 'retry-after': seconds }),
  }),
})

/** What GitHub said, when `error` is Octokit's report of an answer. */
export function errorResponseOf(error: unknown): ErrorResponse | undefined {
  const response = responseErrorSchema.safeParse(error).data?.response
  if (!response) return undefined
  const { 'x-ratelimit-remaining': remaining, 'x-ratelimit-reset': reset, 'retry-after': retryAfter } = response.headers
  return {
    status: response.status,
    message: response.data.message,
    quotaSpent: remaining === 0,
    resetsAt: reset === undefined ? undefined : new Date(reset * 1000),
    retryAfter,
  }
}

export function isRateLimited({ status, message, quotaSpent, retryAfter }: ErrorResponse): boolean {
  return status === 429 || (status === 403 && (quotaSpent || retryAfter !== undefined || /rate limit/i.test(message)))
}

/** Any failure of a request, as one message that names the cause and the way forward. */
export function explainFailure(error: unknown, purpose: RequestPurpose, connection: GitHubConnection): RefailError {
  if (isRefailError(error)) return error
  const failed = `Could not ${purpose.to}`
  const response = errorResponseOf(error)
  if (!response) return noAnswer(failed, new URL(connection.apiUrl), error)

  const { status } = response
  const answer = `HTTP ${status}${quoted(response.message)}`
  const setToken = `Set GITHUB_TOKEN to a token with \`${purpose.needs}\`.`
  const anonymous = connection.token === undefined

  if (isRateLimited(response)) {
    if (anonymous)
      return new RefailError(
        'authentication',
        `${failed}: the rate limit for requests without a token is used up. ${setToken}`,
      )
    return new GitHubError(
      'rate-limit',
      `${failed}: GitHub's rate limit is used up. Try again ${whenToRetry(response)}.`,
    )
  }
  if (status === 401 && !anonymous) {
    return new GitHubError('bad-token', `${failed}: GitHub rejected the token. It may have expired; use a new one.`)
  }
  if (status === 401 || status === 403) {
    if (anonymous) return new GitHubError('forbidden', `${failed}: GitHub requires a token for this. ${setToken}`)
    return new GitHubError('forbidden', `${failed}: the token needs the \`${purpose.needs}\` permission (${answer}).`)
  }
  if (status === 404) {
    const remedy = anonymous ? setToken : `The token needs access to it, with \`${purpose.needs}\`.`
    return new GitHubError('not-found', `${failed}: it was not found. Is the repository private? ${remedy}`)
  }
  if (status === 410) return new GitHubError('gone', `${failed}: it has expired or been deleted.`)
  if (status >= 500) return new GitHubError('no-answer', `${failed}: GitHub kept failing (${answer}). Try again later.`)
  return new GitHubError('rejected', `${failed}: GitHub refused the request (${answer}).`)
}

/** Names only the host: the rest of a download link is a credential. */
export function noAnswer(failed: string, { host }: URL, error: unknown): GitHubError {
  const cause = messageOf(rootCause(error)) || 'no connection'
  return new GitHubError('no-answer', `${failed}: no answer from ${host} (${cause}). Check the network and any proxy.`)
}

/** A long message is left out rather than cut, as a cut could split a secret that the sanitizer would know whole. */
function quoted(message: string): string {
  return message === '' || message.length > 500 ? '' : `: ${message}`
}

function whenToRetry({ retryAfter, quotaSpent, resetsAt }: ErrorResponse): string {
  if (retryAfter !== undefined) return `in ${retryAfter} s`
  return quotaSpent && resetsAt ? `after ${resetsAt.toISOString().replace('.000', '')}` : 'in a few minutes'
}
