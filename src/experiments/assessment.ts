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

export interface Claim {
  readonly cause: Cause
  /** The commits whose results it rests on. */
  readonly deciding: readonly string[]
  /** What is said until those have repeated their results. The default is the cause itself. */
  readonly meanwhile?: Cause
  /** Set when the claim also rests on failures not being chance. */
  readonly doubtsFailures?: boolean
}

export const UNKNOWN: Cause = { kind: 'unknown' }

/** A commit that has not repeated its result by then keeps failing in other ways. */
const MOST_REPLAYS_TO_CONFIRM = 4

export function replayOf(purpose: Purpose, commit: string): ReplayExperiment {
  return { kind: 'replay', purpose, commit }
}

export function settled(cause: Cause): Assessment {
  return { cause, wanted: [] }
}

export function onceConfirmed(evidence: Evidence, claim: Claim): Assessment {
  const { cause, deciding, meanwhile = cause } = claim
  // The tested commit has failed twice already: in the run, and in a replay. `attempts` says how often more.
  const unconfirmed = deciding.filter((commit) => commit !== evidence.tested && !isConfirmed(evidence, commit, claim))
  if (unconfirmed.length === 0) return settled(cause)
  const hopeful = unconfirmed.filter((commit) => plainTrials(evidence, commit).length < MOST_REPLAYS_TO_CONFIRM)
  return { cause: meanwhile, wanted: hopeful.map((commit) => replayOf('confirm', commit)) }
}

/** A flaky test passes more often than it fails, so a pass is the weaker evidence. */
function isConfirmed(evidence: Evidence, commit: string, { doubtsFailures }: Claim): boolean {
  const trials = plainTrials(evidence, commit)
  const beyondChance = evidence.deterministic ? 2 : 3
  return (
    trials.filter(passed).length >= beyondChance ||
    trials.filter(failedThisWay).length >= (doubtsFailures ? beyondChance : 2)
  )
}
