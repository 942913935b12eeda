import { compare } from '../diagnose/compare.js'
import type { Diagnosis } from '../model/diagnosis.js'
import type { Attempt } from '../model/replay.js'
import type { Obstacle } from '../model/sandbox.js'
import type { Outcome } from './evidence.js'

/** One replay, read against the failure that is being looked for. */
export interface Observation {
  readonly attempt: Attempt
  /** Of the step that failed, if one did. */
  readonly diagnosis?: Diagnosis
  readonly outcome: Outcome
}

const LIMITS: readonly Obstacle['kind'][] = ['memory', 'processes', 'disk', 'output', 'time']

export function isLimit({ kind }: Obstacle): boolean {
  return LIMITS.includes(kind)
}

export function outcomeOf(attempt: Attempt, diagnosis: Diagnosis | undefined, sought: Diagnosis | undefined): Outcome {
  const hitLimit = attempt.obstacles.some(isLimit)
  const wasHindered = attempt.obstacles.length > 0 || attempt.deniedHosts.length > 0
  switch (attempt.outcome) {
    case 'not-reached':
      return 'blocked'
    case 'passed':
      // A pipeline whose first command was killed still exits with 0.
      return hitLimit ? 'blocked' : 'passed'
    case 'failed-earlier':
      return wasHindered ? 'blocked' : 'other-failure'
    case 'failed': {
      if (!sought || !diagnosis) return wasHindered ? 'blocked' : 'failed'
      const match = compare(sought, diagnosis)
      if (match === 'same') return 'same-failure'
      if (match === 'partial' && !hitLimit) return 'partly-same-failure'
      return wasHindered ? 'blocked' : 'other-failure'
    }
  }
}
