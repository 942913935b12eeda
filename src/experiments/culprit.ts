import { shortSha } from '../model/names.js'
import type { Cause } from '../model/report.js'
import { onceConfirmed, replayOf, type Assessment } from './assessment.js'
import { bisect } from './bisect.js'
import { commitState, type Evidence, type Listing } from './evidence.js'

interface Range {
  readonly good: string
  readonly bad: string
}

/** Looks for the commit that turned `good` into `bad`. `shown` is what those two show by themselves. */
export function findCulprit(evidence: Evidence, range: Range, shown: Cause): Assessment {
  const commits = commitsIn(evidence, range)
  if (!commits) return { cause: shown, wanted: [{ kind: 'list-commits', from: range.good, to: range.bad }] }

  const line = [forkPoint(evidence, range) ?? [], commits.map(({ sha }) => sha)].flat()
  const { lastGood, suspects, next } = bisect(line, (commit) => commitState(evidence, commit))
  const goesOn = next !== undefined && evidence.enabled.includes('bisect')
  const [culprit, ...others] = suspects
  if (lastGood === undefined || culprit === undefined) {
    if (goesOn) return { cause: shown, wanted: [replayOf('bisect', next)] }
    return onceConfirmed(evidence, { cause: shown, deciding: [range.good, range.bad] })
  }

  const kind = shown.kind === 'unknown' ? sideOf(evidence, line, suspects) : shown.kind
  const passes = `The step passes on ${shortSha(lastGood)}`
  const when = kind === 'already-broken' ? ', before this change' : ''
  if (others.length > 0) {
    const why = next === undefined ? '; all but the last fail in another way or cannot be replayed' : ''
    const explanation = `${passes}, and one of the next ${suspects.length} commits brought the failure${when}${why}.`
    const cause = { kind, explanation }
    if (goesOn) return { cause, wanted: [replayOf('bisect', next)] }
    return onceConfirmed(evidence, { cause, deciding: [lastGood, ...suspects.slice(-1)] })
  }

  const meanwhile = { ...shown, kind }
  const merged = commits.find(({ sha }) => sha === culprit)?.parents[1]
  const inBranch =
    merged === undefined ? undefined : inMergedBranch(evidence, { good: lastGood, bad: merged }, meanwhile)
  if (inBranch) return inBranch
  const explanation = `${passes} and fails on the next commit, ${shortSha(culprit)}${when}.`
  const cause = { kind, explanation, commit: culprit }
  return onceConfirmed(evidence, { cause, deciding: [lastGood, culprit], meanwhile })
}

/** The last commit that both ends have: `good` itself, unless the history has forked or been rewritten. */
export function forkPoint(evidence: Evidence, range: Range): string | undefined {
  return commitsIn(evidence, range)?.[0]?.parents[0]
}

function commitsIn({ listings }: Evidence, { good, bad }: Range): Listing['commits'] | undefined {
  return listings.find(({ from, to }) => from === good && to === bad)?.commits
}

/** Follows a merge into the branch that it brought. Undefined when no commit there takes the blame from it. */
function inMergedBranch(evidence: Evidence, range: Range, shown: Cause): Assessment | undefined {
  // What a pull request merges into itself is mostly its base, whose commits are not its own.
  const isPullRequestsOwn = evidence.pullRequest !== undefined && shown.kind !== 'already-broken'
  if (isPullRequestsOwn || !evidence.enabled.includes('bisect')) return undefined
  const state = commitState(evidence, range.bad)
  if (state === 'untried') return { cause: shown, wanted: [replayOf('bisect', range.bad)] }
  const assessment = state === 'bad' ? findCulprit(evidence, range, shown) : undefined
  return assessment?.cause.commit !== undefined || assessment?.wanted.length ? assessment : undefined
}

/** Whether the suspects came with this change or before it, where the two ends of the search do not say. */
function sideOf({ previous, tested }: Evidence, line: readonly string[], suspects: readonly string[]): Cause['kind'] {
  if (previous === undefined || suspects[0] === tested) return 'this-change'
  const tip = line.indexOf(previous)
  const areOlder = suspects.map((commit) => line.indexOf(commit) <= tip)
  if (tip >= 0 && areOlder.every(Boolean)) return 'already-broken'
  return tip < 0 || areOlder.some(Boolean) ? 'unknown' : 'this-change'
}
