import { isRefailError, messageOf, RefailError } from '../../model/errors.js'

export interface AbortSignals {
  readonly interrupted: AbortSignal | undefined
  readonly closed?: AbortSignal
}

/**
 * Runs `work`, but rejects as soon as a signal is aborted, even if the engine hangs. Wraps engine errors as `setup`.
 */
export async function abortable<T>({ interrupted, closed }: AbortSignals, work: () => Promise<T>): Promise<T> {
  const signals = [interrupted, closed].filter((signal) => signal !== undefined)
  const failure = (): RefailError =>
    interrupted?.aborted
      ? new RefailError('interrupted', 'The replay was interrupted.')
      : new RefailError('setup', 'The sandbox is closed, or was stopped to take a snapshot.')
  if (signals.some(({ aborted }) => aborted)) throw failure()

  let onAbort = (): void => undefined
  const aborted = new Promise<never>((_, reject) => (onAbort = () => reject(failure())))
  for (const signal of signals) signal.addEventListener('abort', onAbort)
  try {
    return await Promise.race([work(), aborted])
  } catch (cause) {
    if (isRefailError(cause)) throw cause
    throw new RefailError('setup', `The sandbox failed: ${messageOf(cause)}`, { cause })
  } finally {
    for (const signal of signals) signal.removeEventListener('abort', onAbort)
  }
}
