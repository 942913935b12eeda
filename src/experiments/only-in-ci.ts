import { settled, UNKNOWN, type Assessment } from './assessment.js'
import { failedThisWay, type Evidence, type Trial } from './evidence.js'
import type { Factor } from './factors.js'

/** A flaky test fails under some factor by chance, so a factor must flip the result this many times running. */
const FLIPS_NEEDED = 3

export function factorTrials({ trials }: Evidence, factor: Factor): Trial[] {
  return trials.filter((trial) => trial.factor?.label === factor.label)
}

/** The factor under which a commit that passes otherwise fails in the original's way. */
export function flippingFactor(evidence: Evidence): Factor | undefined {
  return evidence.factors.find((factor) => factorTrials(evidence, factor).filter(failedThisWay).length >= FLIPS_NEEDED)
}

/** Varies one factor at a time, given that the tested commit passes in every plain replay. */
export function onlyInCi(evidence: Evidence): Assessment {
  // With no original to match, a factor could bring a failure of its own.
  if (!evidence.hasOriginal) return settled(UNKNOWN)

  const flipping = flippingFactor(evidence)
  if (flipping)
    return settled({ kind: 'unknown', explanation: `It depends on the machine: ${flipping.label} brings it on.` })

  const factor = evidence.factors.find((candidate) => factorTrials(evidence, candidate).every(failedThisWay))
  return {
    cause: UNKNOWN,
    wanted: factor ? [{ kind: 'replay', purpose: 'factor', commit: evidence.tested, factor }] : [],
  }
}
