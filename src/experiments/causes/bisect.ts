import type { TreeState } from '../evidence-row.js'

export interface Bisection {
  /** The newest commit that passes before any that fails. */
  readonly lastGood?: string
  /** The commits that may have brought the failure, oldest first. The last is known to fail. */
  readonly suspects: readonly string[]
  /** Absent when no replay can narrow the suspects further. */
  readonly next?: string
  /** Set when `next` is the likely culprit or its parent. */
  readonly isHinted: boolean
}

/**
 * `line` runs from old to new, and its last commit fails. Commits that fail in another way are skipped. A `likely`
 * culprit and its parent are tried first.
 */
export function bisect(line: readonly string[], stateOf: (commit: string) => TreeState, likely?: string): Bisection {
  const upToBad = line.slice(0, line.findIndex((commit) => stateOf(commit) === 'bad') + 1)
  const goodAt = upToBad.findLastIndex((commit) => stateOf(commit) === 'good')
  const suspects = upToBad.slice(goodAt + 1)
  const gap = longestRun(suspects, (commit) => stateOf(commit) === 'untried')
  const at = suspects.indexOf(likely ?? '')
  const hinted = suspects.slice(Math.max(0, at - 1), at + 1).findLast((commit) => stateOf(commit) === 'untried')
  return { lastGood: upToBad[goodAt], suspects, next: hinted ?? gap[Math.floor(gap.length / 2)], isHinted: !!hinted }
}

/** Broken commits come in stretches, so the middle of the widest untried gap says most. */
function longestRun(commits: readonly string[], belongs: (commit: string) => boolean): string[] {
  let longest: string[] = []
  let current: string[] = []
  for (const commit of commits) {
    if (belongs(commit)) current.push(commit)
    else current = []
    if (current.length > longest.length) longest = current
  }
  return longest
}
