import type { Cause } from '../model/report.js'
import {
  failedThisWay,
  passed,
  plainTrials,
  type Evidence,
  type Experiment,
  type Purpose,
  type ReplayExperiment,
} from './evidence.js'

/** What the evidence shows so far, and the experiments that would show more. */
export interface Assessment {
  readonly cause: Cause
  readonly wanted: readonly Experiment[]
}

export const UNKNOWN: Cause = { kind: 'unknown' }

export function replayOf(purpose: Purpose, commit: string): ReplayExperiment {
  return { kind: 'replay', purpose, commit }
}

export function settled(cause: Cause): Assessment {
  return { cause, wanted: [] }
}

/** Gives `cause` once each deciding commit has repeated its result, and `meanwhile` until then. */
export function onceConfirmed(
  evidence: Evidence,
  deciding: readonly string[],
  cause: Cause,
  meanwhile: Cause = cause,
): Assessment {
  const doubtful = deciding.filter((commit) => !isConfirmed(evidence, commit))
  if (doubtful.length === 0) return settled(cause)
  // A commit that keeps failing otherwise is given up on. The tested commit's replays are counted by `attempts`.
  const worthRepeating = doubtful.filter(
    (commit) => commit !== evidence.tested && plainTrials(evidence, commit).length < 4,
  )
  return { cause: meanwhile, wanted: worthRepeating.map((commit) => replayOf('confirm', commit)) }
}

function isConfirmed(evidence: Evidence, commit: string): boolean {
  const trials = plainTrials(evidence, commit)
  // The failed run itself is one result for the tested commit.
  const failures = trials.filter(failedThisWay).length + (commit === evidence.tested ? 1 : 0)
  // A flaky test passes more often than it fails, so a pass is the weaker evidence.
  return failures >= 2 || trials.filter(passed).length >= (evidence.deterministic ? 2 : 3)
}
