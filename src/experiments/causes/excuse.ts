import type { Cause } from '../../model/report.js'
import { EvidenceRow } from '../evidence-row.js'
import { OWN_EVENT } from '../experiment.js'
import { settled, unknownCause, withDoubt, type Assessment } from './assessment.js'
import { isQuick, ruleOutStreak, withChance } from './chance.js'

// Excusing a change takes more evidence than blaming it: a wrong "not your fault" gets a bug merged.

interface Excuse {
  /** What was seen, as a sentence without its full stop. */
  readonly finding: string
  readonly cause: Cause
  /** How many failures without a pass are needed when runs are slow. */
  readonly enough: number
}

/**
 * Allows the excuse although no replay has passed, once nothing that they all share can be the reason. The commit must
 * fail from a clean start and for its own event. Undefined when it passes for its own event.
 */
export function excuseWithoutPass(
  row: EvidenceRow,
  commit: string,
  { finding, cause, enough }: Excuse,
): Assessment | undefined {
  const { sharedInput } = row.failure
  const streak = ruleOutStreak(row, commit, enough)
  if (sharedInput) {
    // Quick repeats may still show a flake.
    const wanted = isQuick(row) ? streak.wanted : []
    return { cause: unknownCause(`${finding}. No replay passed, so the reason may be ${sharedInput.name}.`), wanted }
  }

  switch (row.state(commit, OWN_EVENT)) {
    case 'good':
      return isQuick(row) && streak.wanted.length > 0
        ? { cause: unknownCause(`${finding}.`), wanted: streak.wanted }
        : undefined
    case 'unusable':
      return settled(unknownCause(`${finding}, but not from a clean start for that commit's own event.`))
    case 'untried': {
      const confirmation = { ...row.runWhole('confirm', commit, OWN_EVENT), cleanStart: true }
      // Quick repeats come first, because a flake makes the clean start needless.
      const wanted = isQuick(row) ? [...streak.wanted, confirmation] : [confirmation, ...streak.wanted]
      return { cause: notConfirmedCleanly(finding), wanted }
    }
    case 'bad':
      return withChance(settled(streak.isEnough ? cause : unknownCause(`${finding}.`)), streak)
  }
}

export function notConfirmedCleanly(finding: string): Cause {
  return withDoubt(unknownCause(`${finding}.`), 'That was not confirmed from a clean start.')
}
