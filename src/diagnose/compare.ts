import type { Diagnosis, Match } from '../model/diagnosis.js'
import { MASK, matchesMasked } from '../text/mask.js'

/** Each identity that contains `***` is matched against all of the other side's, so their number is limited. */
const MAX_MASKED = 500

/** Decides whether a replay failed as the original did. The same exit code or category is never enough. */
export function compare(original: Diagnosis, replay: Diagnosis): Match {
  const recurring = countShared(original.identities, replay.identities)
  if (recurring === 0) return 'different'
  const allRecur = recurring === original.identities.length
  if (original.basis !== 'text') return allRecur ? 'same' : 'partial'

  // Different failures of one tool share some lines, so texts match only if one contains every line of the other.
  const nothingNew = countShared(replay.identities, original.identities) === replay.identities.length
  if (allRecur && nothingNew) return original.inconclusive ? 'partial' : 'same'
  return allRecur || nothingNew ? 'partial' : 'different'
}

/**
 * Counts the identities in `ours` that are also in `theirs`. A secret may be masked on one side and empty on the other.
 */
function countShared(ours: readonly string[], theirs: readonly string[]): number {
  // Spaces are ignored, because the space beside an empty secret is trimmed away.
  const withoutSpaces = (identity: string): string => identity.replaceAll(' ', '')
  const masked = (identities: string[]): string[] => identities.filter((one) => one.includes(MASK)).slice(0, MAX_MASKED)
  const [own, others] = [ours.map(withoutSpaces), theirs.map(withoutSpaces)]
  const [ownMasked, othersMasked, exact] = [new Set(masked(own)), masked(others), new Set(others)]
  return own.filter(
    (identity) =>
      exact.has(identity) ||
      othersMasked.some((other) => matchesMasked(other, identity)) ||
      (ownMasked.has(identity) && others.some((other) => matchesMasked(identity, other))),
  ).length
}
