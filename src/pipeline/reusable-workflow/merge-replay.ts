import type { JobReport, ReportedFailure } from '../../model/report.js'
import type { Run } from '../../model/run.js'

/** A replay job reports only on its replays. What failed and where stays as triage read it, as far as the log showed it. */
export function mergeReplay(replay: JobReport, assigned: JobReport, run: Run): JobReport {
  const { name, url, commit, signature, risks } = assigned
  const hadLog = signature !== ''
  const { failedStep, excerpt, failureCount } = hadLog ? assigned : replay
  const failures = hadLog ? withFindings(assigned.failures, replay.failures) : replay.failures
  // A replay can clear the platform of a suspected fault, but cannot blame it for one that triage did not see.
  const isCleared = assigned.platformFault?.suspected === true && replay.platformFault === undefined
  const linksToRun = replay.lastGreen?.url.replace(/\/\d{1,20}$/, `/${run.id}`) === run.url
  return {
    ...replay,
    ...{ name, url, commit, signature, risks, failedStep, excerpt, failures, failureCount },
    category: hadLog && !isCleared ? assigned.category : replay.category,
    platformFault: isCleared ? undefined : assigned.platformFault,
    replayedAs: undefined,
    lastGreen: linksToRun ? replay.lastGreen : undefined,
  }
}

/** The log's failures, each with what the replay job found out about it, and in that job's order. */
function withFindings(logged: readonly ReportedFailure[], replayed: readonly ReportedFailure[]): ReportedFailure[] {
  const unmatched = [...logged]
  const isNew = (found: ReportedFailure): boolean =>
    found.completedFrom === 'replay' && logged.some((own) => own.step === found.step && own.line === undefined)
  const matched = replayed.flatMap((found) => {
    const candidates = unmatched.filter((failure) => isAtSamePlace(failure, found))
    // The messages differ where the replay job has hidden a secret that only a replay names.
    const own = candidates.find(({ message }) => message === found.message) ?? candidates[0]
    if (own) unmatched.splice(unmatched.indexOf(own), 1)
    if (isNew(found) && own?.line === undefined) return found
    return own ? { ...own, cause: found.cause, seenElsewhere: found.seenElsewhere } : []
  })
  // A failure that the log gave no line is the one that the replay has completed.
  const isReplaced = ({ step, line }: ReportedFailure): boolean =>
    line === undefined && replayed.some((found) => found.step === step && isNew(found))
  return [...matched, ...unmatched.filter((failure) => !isReplaced(failure))]
}

function isAtSamePlace(a: ReportedFailure, b: ReportedFailure): boolean {
  return (['step', 'tool', 'test', 'path', 'line'] as const).every((field) => a[field] === b[field])
}
