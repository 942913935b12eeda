import { replayOf, settled, UNKNOWN, type Assessment } from './assessment.js'
import { factorTrials, failedThisWay, stateOf, type Evidence } from './evidence.js'
import type { Factor } from './factors.js'

/** A flaky test fails under some factor by chance, so a factor must flip the result this many times running. */
const FLIPS_NEEDED = 3

/** The factor under which the tested commit has failed in the original's way, and never passed. */
export function suspectFactor(evidence: Evidence): Factor | undefined {
  return evidence.factors.find((factor) => stateOf(factorTrials(evidence, factor)) === 'bad')
}

/** Varies one factor at a time, given that the tested commit passes in every plain replay. */
export function onlyInCi(evidence: Evidence): Assessment {
  // With no original to match, a factor could bring a failure of its own.
  if (!evidence.hasOriginal) return settled(UNKNOWN)

  const factor = evidence.factors.find((candidate) => factorTrials(evidence, candidate).every(failedThisWay))
  if (!factor) return settled(UNKNOWN)
  if (factorTrials(evidence, factor).length < FLIPS_NEEDED) {
    return { cause: UNKNOWN, wanted: [{ ...replayOf('factor', evidence.tested), factor }] }
  }
  return settled({ kind: 'unknown', explanation: `It depends on the machine: ${factor.label} brings it on.` })
}
