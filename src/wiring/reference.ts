import { RefailError } from '../model/errors.js'
import type { RunReader, RunReference } from '../model/run.js'
import type { RunAddress } from '../settings/run-address.js'
import type { Settings } from '../settings/settings.js'

/** The run that an address leads to. The `attempt` setting outranks an attempt in a URL. */
export async function referenceOf(address: RunAddress, { attempt }: Settings, runs: RunReader): Promise<RunReference> {
  const withAttempt = (reference: RunReference): RunReference => (attempt ? { ...reference, attempt } : reference)
  if (address.kind === 'run') return withAttempt(address.reference)
  if (address.kind === 'job') {
    const ofJob = await runs.runOfJob?.(address.repository, address.jobId)
    if (ofJob) return ofJob
    throw new RefailError('input', `Job ${address.jobId} cannot be looked up in a saved run.`)
  }
  const reference = await runs.latestFailedRun?.(address.repository, { pullRequest: address.number })
  if (reference) return withAttempt(reference)
  throw new RefailError('nothing-failed', `Pull request ${address.number} has no failed run.`)
}
