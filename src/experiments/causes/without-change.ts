import { shortSha } from '../../model/names.js'
import type { Cause } from '../../model/report.js'
import { EvidenceRow, isSame, type EvidenceCell } from '../evidence-row.js'
import { answerTo } from '../evidence.js'
import { settled, unknownCause, type Assessment } from './assessment.js'
import type { ReferenceCommit } from './blame.js'
import { canRepeat, ruleOutChance, ruleOutStreak, withChance } from './chance.js'
import { findCulprit, type CommitRange } from './culprit.js'
import { assessDrift } from './drift.js'
import { excuseWithoutPass, notConfirmedCleanly } from './excuse.js'
import { withChange } from './with-change.js'

/** How many failures without a pass are needed when runs are slow. */
const FAILURES_FOR_ALREADY_BROKEN = 6
/** The same when one of them is in GitHub's own log, which settles everything but a flake. */
const FAILURES_BESIDE_A_LOG = 5
/** How far back to look for a commit that passes, when no green run shows one. */
const ANCESTOR_STEPS = [0, 1, 3, 7, 15]

/** Given that the failure is also on `bad`, a commit without the change. */
export function withoutChange(row: EvidenceRow, bad: ReferenceCommit, isLeading: boolean): Assessment {
  const { lastGreen, tested, hasNoChange } = row.evidence
  const finding = `It fails the same way on ${bad.name}`
  if (row.failure.sharedInput?.kind === 'pull-request') return settled(unknownCause(`${finding}.`))
  if (lastGreen === undefined) return alreadyBroken(row, bad)

  switch (row.state(lastGreen)) {
    case 'untried':
      return { cause: unknownCause(`${finding}.`), wanted: [row.run('last-green', lastGreen)] }
    case 'good':
      return brokenSince(row, { good: lastGreen, bad: bad.commit }, finding, isLeading)
    case 'unusable':
      return alreadyBroken(row, bad)
    case 'bad': {
      const drifted = assessDrift(row, lastGreen)
      if (drifted) return drifted
      // The green run did not test this: it skipped the test, or ran for another event.
      if (hasNoChange && bad.purpose === 'last-green') return searchAncestors(row, lastGreen, isLeading)
      if (bad.commit !== tested && bad.commit !== lastGreen) return alreadyBroken(row, bad)
      return settled(unknownCause(`${finding}, whose green run does not show this passing under the same conditions.`))
    }
  }
}

/** An older commit passes under the same conditions, so nothing that the replays share explains the failure. */
function brokenSince(row: EvidenceRow, range: CommitRange, finding: string, isLeading: boolean): Assessment {
  const chance = ruleOutChance(row, range, { isLeading, isExcuse: true })
  const isConfirmed =
    row.logged(range.bad) === 'same' || row.cells(range.bad).some((cell) => isSame(cell) && isClean(cell))
  if (!isConfirmed) {
    const confirmation = canRepeat(row, range.bad) ? [{ ...row.runWhole('confirm', range.bad), cleanStart: true }] : []
    return { cause: notConfirmedCleanly(finding), wanted: [...chance.wanted, ...confirmation] }
  }
  const shown: Cause = { kind: 'already-broken', explanation: `${finding}, without this change.` }
  return withChance(isLeading ? findCulprit(row, range, shown) : settled(shown), chance)
}

function alreadyBroken(row: EvidenceRow, { commit, name }: ReferenceCommit): Assessment {
  const finding = `It fails the same way on ${name}`
  const cause: Cause = { kind: 'already-broken', explanation: `${finding}, without this change.` }
  if (row.logged(commit) !== 'same') {
    return (
      excuseWithoutPass(row, commit, { finding, cause, enough: FAILURES_FOR_ALREADY_BROKEN }) ??
      settled(dependsOnEvent(finding))
    )
  }
  return withChance(settled(cause), ruleOutStreak(row, commit, FAILURES_BESIDE_A_LOG))
}

/** For a scheduled run that tests more than the pushes before it did. */
function searchAncestors(row: EvidenceRow, bad: string, isLeading: boolean): Assessment {
  const cause = unknownCause(`It also fails on ${shortSha(bad)}, whose green run was for another event or skipped it.`)
  const lookup = { kind: 'ancestors', of: bad } as const
  const ancestors = answerTo(row.evidence, lookup)
  if (!ancestors) return { cause, wanted: [lookup] }
  const probes = ANCESTOR_STEPS.flatMap((steps) => ancestors[Math.min(steps, ancestors.length - 1)] ?? [])
  const commit = probes.find((probe) => ['untried', 'good'].includes(row.state(probe)))
  if (commit === undefined) return settled(cause)
  if (row.state(commit) === 'untried') return { cause, wanted: [row.run('bisect', commit)] }
  return withChange(row, { purpose: 'parent', commit, name: shortSha(commit) }, isLeading)
}

function isClean({ source, narrow }: EvidenceCell): boolean {
  return source === 'replay' && !narrow
}

function dependsOnEvent(finding: string): Cause {
  return unknownCause(`${finding} for this run's event, and passes there for that commit's own event.`)
}
