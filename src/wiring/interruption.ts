import { addAbortListener } from 'node:events'
import { RefailError } from '../model/errors.js'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/** Runs `work` with a signal that aborts when the process is asked to end, so that it can clean up first. */
export async function interruptibly<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController()
  const abort = (): void => controller.abort(new RefailError('interrupted', 'Interrupted.'))
  for (const name of SIGNALS) process.on(name, abort)
  try {
    const result = await work(controller.signal)
    controller.signal.throwIfAborted()
    return result
  } catch (error) {
    // Ctrl-C reaches child processes too, whose deaths then look like failures of their own.
    controller.signal.throwIfAborted()
    throw error
  } finally {
    for (const name of SIGNALS) process.off(name, abort)
  }
}

/** GitHub sends a cancelled step SIGINT, then SIGTERM after 7.5 s, and kills it 2.5 s later. */
const GRACE_MS = 6000

/** A signal that aborts a few seconds after `interruption`, for the work of publishing what is known by then. */
export function withGracePeriod(interruption: AbortSignal): AbortSignal {
  const controller = new AbortController()
  addAbortListener(interruption, () => setTimeout(() => controller.abort(interruption.reason), GRACE_MS).unref())
  return controller.signal
}
