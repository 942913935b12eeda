import { isRefailError, messageOf, RefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { SandboxPaths } from '../model/sandbox.js'
import type { DiskQuota } from './disk.js'
import type { Mount } from './profile.js'
import type { Control } from './receipt.js'

/** What a sandbox has in common with the sandboxes of its snapshots. */
export interface Setting {
  readonly image: string
  readonly mounts: readonly Mount[]
  readonly user: { readonly uid: number; readonly extraGroup?: number }
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly notes: readonly string[]
  readonly disk: DiskQuota
  readonly deadline: number
  readonly waived?: readonly Control[]
  readonly signal?: AbortSignal
  deniedHosts(): string[]
}

export async function guarded<T>(signals: (AbortSignal | undefined)[], work: () => Promise<T>): Promise<T> {
  const [interrupt, closed] = signals
  const failure = (): unknown => (interrupt?.aborted ? new RefailError('interrupted', 'Interrupted.') : closed?.reason)
  if (signals.some((signal) => signal?.aborted)) throw failure()
  let onAbort = (): void => undefined
  const aborted = new Promise<never>((_, reject) => (onAbort = () => reject(failure())))
  for (const signal of signals) signal?.addEventListener('abort', onAbort)
  try {
    return await Promise.race([work(), aborted])
  } catch (cause) {
    if (isRefailError(cause)) throw cause
    throw new RefailError('setup', `The Docker engine failed: ${messageOf(cause)}`, { cause })
  } finally {
    for (const signal of signals) signal?.removeEventListener('abort', onAbort)
  }
}
