import type { Job } from '../../model/run.js'
import { count } from '../../text/count.js'
import type { Context } from '../context.js'
import type { FailedRun } from './failed-run.js'
import { groupFailures, type FailureGroup } from './failure-groups.js'

/** Each cancelled job costs two requests, and one click can cancel hundreds. */
const MAX_READ = 20
const SHORTEST_TIME_LIMIT_MS = 60_000
/** How long a leg takes to stop once `fail-fast` has cancelled it. */
const FAIL_FAST_DELAY_MS = 120_000

/**
 * The cancelled jobs that are worth reporting. When other jobs failed, those are only the ones that timed out, which
 * GitHub also calls cancelled. When nothing else explains the run, all of them are.
 */
export async function groupCancellations(
  { run, failed, cancelled }: FailedRun,
  failures: readonly FailureGroup[],
  context: Pick<Context, 'runs' | 'sanitizer' | 'logger' | 'machine'>,
): Promise<{ groups: FailureGroup[]; warnings: string[] }> {
  const isExplained = failures.some(({ lead }) => lead.diagnosis.platformFault?.kind !== 'gate')
  const suspects = cancelled
    .filter((job) => !isExplained || mayHaveTimedOut(job, failed))
    .sort((a, b) => durationOf(b) - durationOf(a))
  const groups = await groupFailures(run, suspects.slice(0, MAX_READ), context)
  const unread = suspects.length - MAX_READ
  return {
    groups: groups.filter(({ lead }) => !isExplained || lead.diagnosis.category === 'timeout'),
    warnings:
      unread > 0 ? [`Only the longest cancelled jobs were read, which leaves out ${count(unread, 'job')}.`] : [],
  }
}

function mayHaveTimedOut(job: Job, failed: readonly Job[]): boolean {
  const follows = (failure: Job): boolean => {
    const gap = between(failure.completedAt, job.completedAt)
    return gap >= 0 && gap <= FAIL_FAST_DELAY_MS
  }
  return durationOf(job) >= SHORTEST_TIME_LIMIT_MS && !failed.some(follows)
}

function durationOf({ startedAt, completedAt }: Job): number {
  return between(startedAt, completedAt) || 0
}

/** NaN for a missing time. */
function between(earlier = '', later = ''): number {
  return Date.parse(later) - Date.parse(earlier)
}
