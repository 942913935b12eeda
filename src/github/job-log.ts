import type { Job, LogDownload } from '../model/run.js'
import type { Api, ApiCall } from './api.js'
import { failedWith } from './github-error.js'
import { retrying } from './retry.js'
import type { Bytes } from './transport.js'

const JUST_ENDED_MS = 5 * 60_000

/** A missing log is a result and not an error, because the job's steps and a replay are useful without it. */
export async function readJobLog<T>(
  api: Api,
  call: ApiCall,
  job: Job,
  read: (bytes: Bytes) => Promise<T>,
): Promise<LogDownload<T>> {
  if (job.status !== 'completed') return { missing: 'job-running' }
  if (job.conclusion === 'skipped') return { missing: 'never-started' }

  const started = job.steps.length > 0 || job.runnerName !== undefined
  const whileLate = { on: 'not-found', retries: started ? retriesForLateLog(job) : 0 } as const
  try {
    return { log: await retrying(api.settings, whileLate, () => api.download(call, read)) }
  } catch (error) {
    if (failedWith(error, 'not-found', 'gone')) api.settings.logger.debug(error.message)
    if (failedWith(error, 'not-found')) return { missing: started ? 'unavailable' : 'never-started' }
    if (failedWith(error, 'gone')) return { missing: 'expired' }
    if (!failedWith(error, 'forbidden', 'no-answer', 'rate-limit', 'rejected', 'bad-reply')) throw error
    api.settings.logger.info(error.message)
    return { missing: error.reason === 'forbidden' ? 'forbidden' : 'unavailable' }
  }
}

/** A log reaches storage some seconds after its job ends: wait half a minute for a fresh one, and less for others. */
function retriesForLateLog({ completedAt = '' }: Job): number {
  return Date.now() - Date.parse(completedAt) < JUST_ENDED_MS ? 5 : 3
}
