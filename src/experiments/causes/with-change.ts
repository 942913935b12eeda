import { shortSha } from '../../model/names.js'
import type { Cause } from '../../model/report.js'
import { EvidenceRow } from '../evidence-row.js'
import { settled, unknownCause, whyUnusable, withDoubt, type Assessment } from './assessment.js'
import type { ReferenceCommit } from './blame.js'
import { canRepeat, isQuick, ruleOutChance, withChance, type ChanceCheck } from './chance.js'
import { findCulprit, type CommitRange } from './culprit.js'
import { findGuiltyLines, NO_GUILTY_LINES } from './guilty-lines.js'

/** A flaky test can pass on the head by chance, and would then look like a failure of the merge alone. */
const QUICK_PASSES_OF_HEAD = 6

/** Given that the failure is on the tested commit, and not on the earlier commit `good`. */
export function withChange(row: EvidenceRow, good: ReferenceCommit, isLeading: boolean): Assessment {
  const { tested, previous, pullRequest } = row.evidence
  const chanceSince = (commit: string, passesDue = 0): ChanceCheck =>
    ruleOutChance(row, { good: commit, bad: tested }, { isLeading, isExcuse: false, passesDue })
  if (row.logged(good.commit) === 'same') {
    const explanation = `It passes on ${good.name} in a replay, but failed the same way in GitHub's own run of it.`
    return { cause: unknownCause(explanation), wanted: chanceSince(good.commit).wanted }
  }

  // When the previous commit could not be compared, an older one does not show which push brought the failure.
  const isTheChange =
    pullRequest !== undefined || previous === undefined || good.commit === previous || good.purpose === 'parent'
  const outcomes = row.cells(good.commit).map(({ outcome }) => outcome)
  const isNew = !outcomes.includes('passed')
  const explanation = isNew
    ? `The test is new: ${good.name} ${outcomes.includes('skipped') ? 'skips' : 'does not have'} it.`
    : `It passes on ${good.name}, and fails with ${isTheChange ? 'this change' : 'the commits since'}.`
  const shown: Cause = { kind: isTheChange ? 'this-change' : 'unknown', explanation }
  if (!isLeading && isTheChange) return withChance(settled(shown), chanceSince(good.commit))

  const findCommit = (suspect?: string): Assessment =>
    pullRequest
      ? inPullRequest(row, { good: good.commit, bad: pullRequest.head }, shown, suspect)
      : findCulprit(row, { good: good.commit, bad: tested }, shown, suspect)
  const passedOn = isNew ? lastPassOfNewTest(row, findCommit()) : good.commit
  const lines = isTheChange && passedOn !== undefined ? findGuiltyLines(row, passedOn) : NO_GUILTY_LINES
  const commit = findCommit(lines.author)
  const { hunks, packages, note } = lines
  const earlierPass = isNew && passedOn !== undefined && `It passed on ${shortSha(passedOn)}, and broke after that.`
  const told = [commit.cause.explanation, earlierPass, note].filter(Boolean).join(' ')
  const cause = { ...commit.cause, explanation: told, hunks, packages }
  // An annotation cannot be taken back, so quick checks go before the confirmation that publishes the guilty lines.
  const confirmation = lines.confirmation ? [lines.confirmation] : []
  const chance = chanceSince(passedOn ?? good.commit, confirmation.length)
  const rest = isQuick(row)
    ? [...commit.wanted, ...chance.wanted, ...confirmation]
    : [...confirmation, ...chance.wanted, ...commit.wanted]
  return { ...withChance(settled(withDoubt(cause, lines.doubt)), chance), wanted: [...lines.wanted, ...rest] }
}

/** A change may add a test in one commit and break it in a later one. Only a finished bisection shows that. */
function lastPassOfNewTest({ counted }: EvidenceRow, bisection: Assessment): string | undefined {
  if (bisection.wanted.length > 0) return undefined
  const tree = counted.findLast(({ purpose, outcome }) => purpose === 'bisect' && outcome === 'passed')?.tree
  return typeof tree === 'string' ? tree : undefined
}

function inPullRequest(row: EvidenceRow, range: CommitRange, shown: Cause, suspect: string | undefined): Assessment {
  const head = range.bad
  switch (row.state(head)) {
    case 'untried':
      return {
        cause: withDoubt(shown, 'The head was not replayed alone, so it may fail only when merged.'),
        wanted: [row.run('head', head)],
      }
    case 'bad':
      return findCulprit(row, range, shown, suspect)
    case 'unusable':
      return settled(withDoubt(shown, `The head could not be compared alone: ${whyUnusable(row, head)}`))
    case 'good': {
      const explanation = `It fails on the merge, but neither on the base (${shortSha(range.good)}) nor on the head (${shortSha(head)}).`
      const isRepeated =
        row.count('not-failing', head) >= (isQuick(row) ? QUICK_PASSES_OF_HEAD : 2) || !canRepeat(row, head)
      return { cause: { kind: 'merge-only', explanation }, wanted: isRepeated ? [] : [row.run('confirm', head)] }
    }
  }
}
