import { shortSha } from '../model/names.js'
import type { Cause } from '../model/report.js'
import { onceConfirmed, replayOf, settled, UNKNOWN, type Assessment } from './assessment.js'
import { findCulprit, forkPoint } from './culprit.js'
import { drift } from './drift.js'
import { commitState, plainTrials, type Evidence } from './evidence.js'

/** Whose fault a failure is, given that the tested commit fails in every replay. */
export function blame(evidence: Evidence): Assessment {
  if (evidence.lastGreen === evidence.tested) return drift(evidence, evidence.tested, UNKNOWN)
  return evidence.pullRequest ? blamePullRequest(evidence, evidence.pullRequest) : blamePush(evidence)
}

function blamePullRequest(evidence: Evidence, { base, head }: { base: string; head: string }): Assessment {
  const theBase = `the base (${shortSha(base)})`
  const baseState = commitState(evidence, base)
  if (baseState === 'untried') return { cause: UNKNOWN, wanted: [replayOf('base', base)] }
  if (baseState === 'bad') {
    return blameEarlier(evidence, base, `It fails the same way on ${theBase}, without this pull request.`)
  }
  if (baseState !== 'good') return settled(noComparison(evidence, base, theBase))
  if (head === evidence.tested) return blameUnmergedHead(evidence, base, theBase)

  const theHead = `the head (${shortSha(head)})`
  const basePasses: Cause = { kind: 'unknown', explanation: `The step passes on ${theBase}, and fails on the merge.` }
  switch (commitState(evidence, head)) {
    case 'untried':
      return { cause: basePasses, wanted: [replayOf('head', head)] }
    case 'good': {
      const explanation = `The step passes on ${theBase} and on ${theHead}, and fails on their merge.`
      const cause: Cause = { kind: 'merge-only', explanation }
      return onceConfirmed(evidence, { cause, deciding: [base, head] })
    }
    case 'bad': {
      const explanation = `The step passes on ${theBase}, and fails on ${theHead}.`
      return findCulprit(evidence, { good: base, bad: head }, { kind: 'this-change', explanation })
    }
    default:
      return settled(basePasses)
  }
}

/** A job that tests the head alone can inherit a failure that the base has since lost. */
function blameUnmergedHead(evidence: Evidence, base: string, theBase: string): Assessment {
  const range = { good: base, bad: evidence.tested }
  const fork = forkPoint(evidence, range)
  if (fork !== undefined && commitState(evidence, fork) === 'bad') {
    const explanation = `It fails the same way on ${shortSha(fork)}, where this branch began; ${theBase} has since been fixed.`
    return onceConfirmed(evidence, { cause: { kind: 'already-broken', explanation }, deciding: [fork] })
  }
  const kind = fork === base ? 'this-change' : 'unknown'
  return findCulprit(evidence, range, { kind, explanation: `The step passes on ${theBase}, and fails on the head.` })
}

function blamePush(evidence: Evidence): Assessment {
  const { tested, previous, lastGreen, parent } = evidence
  const starts = [
    { purpose: 'previous', commit: previous === lastGreen ? undefined : previous },
    { purpose: 'last-green', commit: lastGreen },
    { purpose: 'parent', commit: parent },
  ] as const

  for (const { purpose, commit } of starts) {
    if (commit === undefined) continue
    const state = commitState(evidence, commit)
    if (state === 'untried') return { cause: UNKNOWN, wanted: [replayOf(purpose, commit)] }
    if (state === 'good') return findCulprit(evidence, { good: commit, bad: tested }, passesOn(commit, previous))
    if (state !== 'bad') continue
    if (purpose === 'last-green') return drift(evidence, commit, failsOn(commit, 'which was green then'))
    const noHistory = evidence.isHistoryUnreadable
      ? 'the earlier runs could not be read'
      : 'no earlier run shows where to look'
    if (purpose === 'parent') return settled(failsOn(commit, `and ${noHistory}`))
    return blameEarlier(evidence, commit, `It fails the same way on ${shortSha(commit)}, as of the branch's last run.`)
  }
  const nearest = previous ?? parent
  return settled(nearest === undefined ? UNKNOWN : noComparison(evidence, nearest, shortSha(nearest)))
}

/** `bad` is the base or the previous tip, and fails too: either an earlier commit broke it, or none did. */
function blameEarlier(evidence: Evidence, bad: string, explanation: string): Assessment {
  const { lastGreen } = evidence
  const cause: Cause = { kind: 'already-broken', explanation }
  if (lastGreen !== undefined) {
    const state = commitState(evidence, lastGreen)
    if (state === 'untried') return { cause, wanted: [replayOf('last-green', lastGreen)] }
    if (state === 'good') return findCulprit(evidence, { good: lastGreen, bad }, cause)
    if (state === 'bad') return drift(evidence, lastGreen, failsOn(lastGreen, 'which was green then'))
  }
  return onceConfirmed(evidence, { cause, deciding: [bad] })
}

function passesOn(commit: string, previous: string | undefined): Cause {
  const passes = `The step passes on ${shortSha(commit)}`
  return commit === previous
    ? { kind: 'this-change', explanation: `${passes}, the tip before this push, and fails after it.` }
    : { kind: 'unknown', explanation: `${passes}, so a later commit brought the failure.` }
}

function failsOn(commit: string, remark: string): Cause {
  return { kind: 'unknown', explanation: `It fails the same way on ${shortSha(commit)}, ${remark}.` }
}

function noComparison(evidence: Evidence, commit: string, name: string): Cause {
  const [trial] = plainTrials(evidence, commit)
  if (trial?.outcome === 'partly-same-failure') {
    return { kind: 'unknown', explanation: `Some of the failures, but not all, are on ${name} too.` }
  }
  const why = trial?.outcome === 'blocked' ? 'the job could not be replayed there' : 'it fails in another way'
  return {
    kind: 'unknown',
    explanation: `The commit could not be compared with ${name}: ${why}. ${trial?.reason ?? ''}`.trim(),
  }
}
