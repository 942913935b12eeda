import { shortSha } from '../../model/names.js'
import { EvidenceRow } from '../evidence-row.js'
import { answerTo } from '../evidence.js'
import type { Purpose } from '../experiment.js'
import { settled, unknownCause, whyUnusable, type Assessment } from './assessment.js'
import { withChange } from './with-change.js'
import { withoutChange } from './without-change.js'

/** A commit that the tested one is compared with, and how the report names it. */
export interface ReferenceCommit {
  readonly purpose: Purpose
  readonly commit: string
  readonly name: string
}

const BRANCH_START = "the branch's starting point"

/** Whose fault a failure is, given that the tested commit has it in every replay. */
export function blame(row: EvidenceRow, isLeading: boolean): Assessment {
  const { tested, lastGreen, pullRequest } = row.evidence
  if (lastGreen === tested) return withoutChange(row, reference('last-green', tested, 'this commit'), isLeading)
  return pullRequest ? blamePullRequest(row, pullRequest, isLeading) : blamePush(row, isLeading)
}

function blamePullRequest(
  row: EvidenceRow,
  { base, head }: { base: string; head: string },
  isLeading: boolean,
): Assessment {
  const { tested } = row.evidence
  const theBase = reference('base', base, 'the base')
  const open = compareWith(row, theBase)
  if (open) return open
  if (row.state(base) === 'bad') return withoutChange(row, theBase, isLeading)
  if (head !== tested) return withChange(row, theBase, isLeading)

  // A job that tests the head alone can inherit a failure that the base has since lost.
  const lookup = { kind: 'commits', from: base, to: head } as const
  const commits = answerTo(row.evidence, lookup)
  if (!commits) return { cause: unknownCause(`It passes on ${theBase.name}.`), wanted: [lookup] }
  const fork = commits[0]?.parents[0] ?? base
  const start = fork === base ? theBase : reference('base', fork, BRANCH_START)
  return compareWith(row, start) ?? (row.state(fork) === 'bad' ? withoutChange : withChange)(row, start, isLeading)
}

function blamePush(row: EvidenceRow, isLeading: boolean): Assessment {
  const { tested, previous, lastGreen, branchStart, parent, isHistoryUnreadable } = row.evidence
  const references = [
    previous && previous !== tested && reference('previous', previous, 'the previous commit'),
    lastGreen && reference('last-green', lastGreen, 'the last green commit'),
    branchStart && reference('base', branchStart, BRANCH_START),
    parent && reference('parent', parent, 'the parent'),
  ].filter((each) => typeof each === 'object')

  const isOpen = (each: ReferenceCommit): boolean => compareWith(row, each)?.wanted.length !== 0
  const usable = references.find(isOpen) ?? references[0]
  if (!usable) return settled(unknownCause('There is no earlier commit to compare with.'))
  const open = compareWith(row, usable)
  if (open) return open
  if (row.state(usable.commit) === 'good') return withChange(row, usable, isLeading)
  // The starting point was replayed under this branch's name. A check of that name would fail on any commit.
  if (usable.purpose === 'base') return settled(unknownCause(`It fails the same way on ${usable.name}.`))
  if (usable.purpose !== 'parent') return withoutChange(row, usable, isLeading)
  const history = isHistoryUnreadable ? 'the earlier runs could not be read' : 'no earlier run shows where to look'
  return settled(unknownCause(`It fails the same way on ${usable.name}, and ${history}.`))
}

/** Undefined once the commit is known to be good or bad. */
function compareWith(row: EvidenceRow, { purpose, commit, name }: ReferenceCommit): Assessment | undefined {
  const state = row.state(commit)
  const cause = unknownCause(`It has not been compared with ${name}.`)
  if (state === 'untried') return { cause, wanted: [row.run(purpose, commit)] }

  // The narrow command may not suit that commit, and it misses a test that has another name there.
  const missedTheTest = row
    .cells(commit)
    .every(({ narrow, outcome, problem }) => narrow && !problem && (outcome === 'absent' || outcome === 'not-reached'))
  const isConfirmedAbsent = state === 'good' && row.logged(commit) === 'absent'
  if (missedTheTest && !isConfirmedAbsent) return { cause, wanted: [row.runWhole(purpose, commit)] }
  if (state !== 'unusable') return undefined
  return settled(unknownCause(`It could not be compared with ${name}: ${whyUnusable(row, commit)}`))
}

function reference(purpose: Purpose, commit: string, name: string): ReferenceCommit {
  return { purpose, commit, name: `${name} (${shortSha(commit)})` }
}
