import type { JobReport, ReportedFailure } from '../../model/report.js'
import type { Run } from '../../model/run.js'

/** A replay job reports only on its replays. What failed and where stays as triage read it, unless there was no log to read. */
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
  const matched = replayed.flatMap((found) => {
    const candidates = unmatched.filter((failure) => isAtSamePlace(failure, found))
    // The messages differ where the replay job has hidden a secret that only a replay names.
    const own = candidates.find(({ message }) => message === found.message) ?? candidates[0]
    if (!own) return []
    unmatched.splice(unmatched.indexOf(own), 1)
    return { ...own, cause: found.cause, seenElsewhere: found.seenElsewhere }
  })
  return [...matched, ...unmatched]
}

function isAtSamePlace(a: ReportedFailure, b: ReportedFailure): boolean {
  return (['step', 'tool', 'test', 'path', 'line'] as const).every((field) => a[field] === b[field])
}
