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
