import { shortSha } from '../../model/names.js'
import type { Cause } from '../../model/report.js'
import { EvidenceRow, isSame } from '../evidence-row.js'
import { COMPARING } from '../experiment.js'
import type { SharedInput } from '../shared-input.js'
import { settled, unknownCause, type Assessment } from './assessment.js'
import { blame } from './blame.js'
import { assessFlakiness } from './flakiness.js'
import { notReproduced } from './not-reproduced.js'

const NOT_COMPARED = 'No other commit was replayed, because `experiments` does not include `base`.'

/** The cause of one failure. Only the leading failure is traced to a commit and to lines. */
export function assess(row: EvidenceRow, isLeading: boolean): Assessment {
  const flaky = assessFlakiness(row)
  if (flaky) return flaky

  const { tested, enabled } = row.evidence
  const cells = row.cells(tested)
  if (cells.some(isSame)) {
    const mayCompare = COMPARING.some((name) => enabled.includes(name))
    return orFromLogs(row, mayCompare ? unlessErratic(row, blame(row, isLeading)) : settled(unknownCause(NOT_COMPARED)))
  }
  if (cells.some(({ outcome }) => outcome === 'passed')) return orFromLogs(row, notReproduced(row))
  return orFromLogs(row, settled(unknownCause(whyNotSeen(row))))
}

/** A cause that is still in doubt is withheld when some result does not fit it, as that hints at a flake. */
function unlessErratic(row: EvidenceRow, assessment: Assessment): Assessment {
  const { kind, explanation, doubt } = assessment.cause
  const isExcuse = kind === 'already-broken' || kind === 'drift'
  const passedWithRevert = row.all.some(({ tree, outcome }) => typeof tree !== 'string' && outcome === 'passed')
  const isErratic = row.isInconsistent || (isExcuse && passedWithRevert)
  if (kind === 'unknown' || !isErratic || !assessment.mayBeChance) return assessment
  const cause = { ...unknownCause(`${explanation ?? ''} Other runs disagree, so it may be flaky.`), doubt }
  return { ...assessment, cause }
}

/** Where the replays leave the cause open, GitHub's own run of the commit before the change may settle it. */
function orFromLogs(row: EvidenceRow, assessment: Assessment): Assessment {
  if (assessment.cause.kind !== 'unknown') return assessment
  const { pullRequest, previous, tested } = row.evidence
  const { sharedInput } = row.failure
  const before = pullRequest?.base ?? previous
  const isStillOpen = pullRequest && row.state(pullRequest.base) !== 'good' && row.state(tested) !== 'good'
  if (sharedInput?.kind === 'pull-request' && isStillOpen) {
    return { ...assessment, cause: dependsOnPullRequest(sharedInput, row) }
  }
  if (before === undefined || before === tested || sharedInput?.kind === 'pull-request') return assessment

  const name = pullRequest ? `the base (${shortSha(before)})` : `the previous commit (${shortSha(before)})`
  const logged = row.logged(before)
  const isErratic = row.all.some(isSame) && row.all.some(({ outcome }) => outcome === 'passed')
  if (logged === 'same' && !isErratic && row.state(before) !== 'good' && row.failure.suspectedFault === undefined) {
    const explanation = `It failed the same way in GitHub's own run of ${name}.`
    return { ...assessment, cause: { kind: 'already-broken', explanation } }
  }
  if (logged === 'absent' && row.state(before) === 'untried' && row.state(tested) !== 'good') {
    return { ...assessment, cause: { kind: 'this-change', explanation: `The test is new: ${name} does not have it.` } }
  }
  if (logged !== 'passed' || row.counted.length > 0) return assessment
  return settled(
    unknownCause(`It passed in GitHub's own run of ${name}. Only a replay could show that the change is why.`),
  )
}

/** A check that is written out in the workflow, and uses nothing from outside, can fail only for the pull request's sake. */
function dependsOnPullRequest({ name, isSelfContained }: SharedInput, row: EvidenceRow): Cause {
  const explanation = `This check depends on the pull request itself: it reads ${name}.`
  const isCertain = isSelfContained && row.state(row.evidence.tested) === 'bad'
  return { kind: isCertain ? 'this-change' : 'unknown', explanation }
}

function whyNotSeen({ failure, counted }: EvidenceRow): string {
  if (failure.suspectedFault !== undefined) return `${failure.suspectedFault} No replay settled that.`
  if (counted.length === 0) return 'The job was not replayed.'
  return counted.some(({ outcome }) => outcome === 'other')
    ? 'The replay failed in another way.'
    : 'It did not run in the replay.'
}
