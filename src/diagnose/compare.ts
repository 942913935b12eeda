import type { Diagnosis, Match } from '../model/diagnosis.js'
import { MASK, matchesMasked } from '../text/mask.js'

/** Each masked identity is tried against all of the other side's, so their number is bounded. */
const MAX_MASKED = 500

/** Whether a replay failed as the original did. The same exit code or category is never enough. */
export function compare(original: Diagnosis, replay: Diagnosis): Match {
  const returned = sharedWith(original.identities, replay.identities)
  if (returned === 0) return 'different'
  const allReturned = returned === original.identities.length
  if (original.basis !== 'text') return allReturned ? 'same' : 'partial'

  // Different failures of one tool share lines, so text is alike only when one side says all that the other does.
  const nothingNew = sharedWith(replay.identities, original.identities) === replay.identities.length
  if (allReturned && nothingNew) return original.inconclusive ? 'partial' : 'same'
  return allReturned || nothingNew ? 'partial' : 'different'
}

/** How many of `ours` are among `theirs`. A secret may be masked on either side, and be empty on the other. */
function sharedWith(ours: readonly string[], theirs: readonly string[]): number {
  // An empty secret takes the space beside it with it.
  const squeeze = (identity: string): string => identity.replaceAll(' ', '')
  const masked = (identities: string[]): string[] => identities.filter((one) => one.includes(MASK)).slice(0, MAX_MASKED)
  const [own, others] = [ours.map(squeeze), theirs.map(squeeze)]
  const [ownMasked, othersMasked, exact] = [new Set(masked(own)), masked(others), new Set(others)]
  return own.filter(
    (identity) =>
      exact.has(identity) ||
      othersMasked.some((other) => matchesMasked(other, identity)) ||
      (ownMasked.has(identity) && others.some((other) => matchesMasked(identity, other))),
  ).length
}
