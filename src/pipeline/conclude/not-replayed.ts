import type { PlatformFault } from '../../model/diagnosis.js'
import { isRefailError } from '../../model/errors.js'
import type { Blocker, Risk } from '../../model/plan.js'
import { count } from '../../text/count.js'
import type { Context } from '../context.js'
import { readRunHistory } from '../investigate/run-history.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import { isReplayable } from '../triage/replayable.js'
import type { Triage } from '../triage/triage.js'
import { withHistory, type Conclusion } from './conclusion.js'

// Conclusions for failures that are not replayed.

/** The code itself can hang, run out of memory, break the workflow, or fail the job that a gate watches. */
const MAY_BE_THE_CODE = ['gate', 'cancelled', 'timeout', 'out-of-memory', 'startup']

export function concludeFromLog(fault: PlatformFault | undefined): Conclusion {
  return {
    verdict: 'not-replayed',
    reason: fault?.explanation ?? 'Only the log was read.',
    cause: { kind: fault && !MAY_BE_THE_CODE.includes(fault.kind) ? 'infrastructure' : 'unknown' },
    replays: [],
    blockers: [],
  }
}

export function concludeBlocked(blockers: readonly Blocker[]): Conclusion {
  const conclusion = concludeFromLog(undefined)
  return { ...conclusion, reason: blockers[0]?.message ?? conclusion.reason, blockers }
}

/** A missing engine or a failed download costs the replay, and leaves the log's diagnosis. */
export function concludeSetupFailure(error: unknown): Conclusion {
  if (!isRefailError(error) || error.kind === 'interrupted') throw error
  return concludeBlocked([{ code: error.kind === 'no-engine' ? 'no-engine' : 'setup-failed', message: error.message }])
}

export function concludeUnconfirmedRisks(risks: readonly Risk[]): Conclusion {
  const unconfirmed = risks.filter(({ needsConfirmation }) => needsConfirmation)
  const first = unconfirmed.slice(0, 1).map(({ path, line, message }) => `the first at \`${path}:${line}\`. ${message}`)
  const reason = `The job has ${count(unconfirmed.length, 'risk')} that nobody has confirmed, ${first.join()} Set \`accept-risks\` to replay it anyway.`
  return { ...concludeFromLog(undefined), verdict: 'blocked', reason }
}

/** For a failure that is blocked, is the platform's fault, or is beyond `max-replays`. */
export async function concludeWithoutReplay(
  failure: PlannedFailure,
  triage: Triage,
  context: Pick<Context, 'settings' | 'runs' | 'sources' | 'logger'>,
): Promise<Conclusion> {
  const { platformFault } = failure.lead.diagnosis
  if (platformFault) return concludeFromLog(platformFault)

  const limit = context.settings['max-replays']
  const message = `Only ${count(limit, 'failure')} of a run may be replayed.`
  const conclusion = concludeBlocked(
    isReplayable(failure) ? [{ code: 'max-replays', message, setting: 'max-replays' }] : failure.blockers,
  )
  // Each failure's history costs requests, which a run with a great many failures cannot afford.
  const readsHistory = triage.failures.indexOf(failure) < Math.max(limit, 1)
  const { passedInAttempt } = failure
  const history = readsHistory ? await readRunHistory(failure, triage, context) : { passedInAttempt, warnings: [] }
  return withHistory(conclusion, history)
}
