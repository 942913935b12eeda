import { addAbortListener } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { RefailError } from '../model/errors.js'
import { failedWith, type Reason } from './github-error.js'
import type { Settings } from './options.js'

/** Rejects as soon as `signal` aborts, whether or not `work` heeds it. */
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
  readonly on: Reason
  readonly retries: number
}

export const UNTIL_ANSWERED: RetryPolicy = { on: 'no-answer', retries: 3 }

/** Tries again after 1, 2, 4... units. For work of several requests, which Octokit's plugin cannot repeat as one. */
export async function retrying<T>(settings: Settings, policy: RetryPolicy, work: () => Promise<T>): Promise<T> {
  const { signal, waitUnitMs } = settings
  for (let retry = 0; ; retry++) {
    try {
      return await interruptible(signal, work)
    } catch (error) {
      if (retry === policy.retries || !failedWith(error, policy.on)) throw error
      await interruptible(signal, () => sleep(2 ** retry * waitUnitMs, undefined, { signal }))
    }
  }
}
