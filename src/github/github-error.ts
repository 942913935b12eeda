import { isRefailError, RefailError, type ErrorKind } from '../model/errors.js'

const KINDS = {
  'not-found': 'input',
  gone: 'input',
  'bad-token': 'authentication',
  forbidden: 'authentication',
  'rate-limit': 'setup',
  /** GitHub understood the request and turned it down. */
  rejected: 'setup',
  /** No usable answer came, so a write may or may not have happened. */
  'no-answer': 'setup',
  /** The answer is malformed, too large, or points somewhere that refail does not go. */
  'bad-reply': 'setup',
} as const satisfies Record<string, ErrorKind>

export type GitHubErrorReason = keyof typeof KINDS

export class GitHubError extends RefailError {
  constructor(
    readonly reason: GitHubErrorReason,
    message: string,
  ) {
    super(KINDS[reason], message)
  }
}

export function failedWith(error: unknown, ...reasons: GitHubErrorReason[]): error is GitHubError {
  return error instanceof GitHubError && reasons.includes(error.reason)
}

/** Resolves to undefined when the request fails for one of these reasons. */
export async function unless<T>(reasons: GitHubErrorReason[], request: Promise<T>): Promise<T | undefined> {
  try {
    return await request
  } catch (error) {
    if (failedWith(error, ...reasons)) return undefined
    throw error
  }
}

/** An error's innermost cause is the most specific: fetch wraps "connect ECONNREFUSED" in "fetch failed". */
export function rootCause(error: unknown): unknown {
  const cause = typeof error === 'object' && error !== null && 'cause' in error ? error.cause : undefined
  return cause === undefined || isRefailError(error) ? error : rootCause(cause)
}
