import { unknownCause } from '../../experiments/causes/assessment.js'
import { originalFailuresOf } from '../../experiments/original-failures.js'
import { assessAll } from '../../experiments/policy.js'
import { mayBeTheCode, type PlatformFault } from '../../model/diagnosis.js'
import { isRefailError, RootUnavailableError } from '../../model/errors.js'
import type { Blocker, Risk } from '../../model/plan.js'
import { count } from '../../text/count.js'
import type { Context } from '../context.js'
import { evidenceBeforeExperiments } from '../investigate/known-evidence.js'
import { NO_HISTORY, readRunHistory, type RunHistory } from '../investigate/run-history.js'
import { originalsOf } from '../triage/failure-groups.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import { isReplayable } from '../triage/replayable.js'
import type { Triage } from '../triage/triage.js'
import { describeCauses } from './causes.js'
import type { Conclusion } from './conclusion.js'

// Conclusions for failures that are not replayed.

/** The code itself can hang, run out of memory, break the workflow, or fail the job that a gate watches. */
const NOT_THE_PLATFORMS = ['gate', 'cancelled', 'timeout', 'out-of-memory', 'startup']

export function concludeFromLog(fault: PlatformFault | undefined): Conclusion {
  const isPlatforms = fault !== undefined && !fault.suspected && !NOT_THE_PLATFORMS.includes(fault.kind)
  return {
    verdict: 'not-replayed',
    reason: fault?.explanation ?? 'Only the log was read.',
    cause: isPlatforms ? { kind: 'infrastructure' } : unknownCause('The job was not replayed.'),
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
  if (error instanceof RootUnavailableError) {
    return { ...concludeBlocked([{ code: 'root', message: error.message }]), verdict: 'blocked' }
  }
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
  context: Pick<Context, 'settings' | 'machine' | 'runs' | 'sources' | 'sanitizer' | 'logger'>,
): Promise<Conclusion> {
  const { platformFault } = failure.lead.diagnosis
  if (!mayBeTheCode(platformFault)) return concludeFromLog(platformFault)

  const limit = context.settings['max-replays']
  const message = `Only ${count(limit, 'failure')} of a run may be replayed.`
  const conclusion = concludeBlocked(
    isReplayable(failure) ? [{ code: 'max-replays', message, setting: 'max-replays' }] : failure.blockers,
  )
  // Each failure's history costs requests, which a run with a great many failures cannot afford.
  const readsHistory = triage.failures.indexOf(failure) < Math.max(limit, 1)
  const history = readsHistory ? await readRunHistory(failure, triage, context) : NO_HISTORY
  return withCausesFromLogs(conclusion, { failure, triage, history }, context)
}

/** GitHub's own runs can show that a failure is old or flaky, with no replay. */
export async function withCausesFromLogs(
  conclusion: Conclusion,
  { failure, triage, history }: { failure: PlannedFailure; triage: Triage; history: RunHistory },
  context: Pick<Context, 'settings' | 'machine' | 'sources' | 'logger'>,
): Promise<Conclusion> {
  const failures = originalFailuresOf(originalsOf(failure))
  const { run, pullRequest } = triage
  const evidence = await evidenceBeforeExperiments({ run, pullRequest, failure, failures, history }, context)
  const causes = describeCauses(assessAll(evidence), { failures, reported: failure.failures }, history)
  const verdict =
    failure.passedInAttempt === undefined ? {} : ({ verdict: 'flaky', reason: causes.cause.explanation ?? '' } as const)
  return { ...conclusion, ...causes, ...verdict, lastGreen: history.lastGreen, warnings: history.warnings }
}
