import { addAbortListener } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { RefailError } from '../model/errors.js'
import type { ClientOptions } from './connection.js'
import { failedWith, type GitHubErrorReason } from './github-error.js'

/** Rejects as soon as `signal` aborts, even if `work` ignores the signal. */
export async function interruptible<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  const interruption = new RefailError('interrupted', 'Interrupted while waiting for GitHub.')
  if (signal?.aborted) throw interruption
  let listener: Disposable | undefined
  try {
    return await new Promise<T>((resolve, reject) => {
      listener = signal && addAbortListener(signal, () => reject(interruption))
      work().then(resolve, reject)
    })
  } finally {
    listener?.[Symbol.dispose]()
  }
}

interface RetryPolicy {
  readonly on: GitHubErrorReason
  readonly retries: number
}

export const RETRY_UNANSWERED: RetryPolicy = { on: 'no-answer', retries: 3 }

/** Retries with exponential backoff. Octokit's plugin retries single requests, and this retries a sequence. */
export async function retrying<T>(settings: ClientOptions, policy: RetryPolicy, work: () => Promise<T>): Promise<T> {
  const { signal, waitUnitMs, logger } = settings
  for (let retry = 0; ; retry++) {
    try {
      return await interruptible(signal, work)
    } catch (error) {
      if (retry === policy.retries || !failedWith(error, policy.on)) throw error
      const waitMs = 2 ** retry * waitUnitMs
      logger.debug(`Retry ${retry + 1} of ${policy.retries} follows in ${waitMs} ms. ${error.message}`)
      await interruptible(signal, () => sleep(waitMs, undefined, { signal }))
    }
  }
}
