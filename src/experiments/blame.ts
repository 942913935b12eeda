import { shortSha } from '../model/names.js'
import type { Cause } from '../model/report.js'
import { onceConfirmed, replayOf, settled, UNKNOWN, type Assessment } from './assessment.js'
import { bisect } from './bisect.js'
import { commitState, type Evidence } from './evidence.js'

/** Whose fault a failure is, given that the tested commit fails in every replay. */
export function blame(evidence: Evidence): Assessment {
  return evidence.pullRequest ? blamePullRequest(evidence, evidence.pullRequest) : blamePush(evidence)
}

function blamePullRequest(evidence: Evidence, { base, head }: { base: string; head: string }): Assessment {
  const theBase = `the base (${shortSha(base)})`
  switch (commitState(evidence, base)) {
    case 'untried':
      return { cause: UNKNOWN, wanted: [replayOf('base', base)] }
    case 'bad':
      return blameEarlier(evidence, base, `It fails the same way on ${theBase}, without this pull request.`)
    case 'good':
      break
    default:
      return settled({ kind: 'unknown', explanation: `No comparison with ${theBase}: it fails in another way.` })
  }

  const basePasses: Cause = { kind: 'unknown', explanation: `The step passes on ${theBase}.` }
  switch (commitState(evidence, head)) {
    case 'untried':
      return { cause: basePasses, wanted: [replayOf('head', head)] }
    case 'good':
      return onceConfirmed(evidence, [base, head], {
        kind: 'merge-only',
        explanation: `The step passes on ${theBase} and on the head (${shortSha(head)}), and fails on their merge.`,
      })
    case 'bad': {
      // A job that tests the head alone can inherit a failure that the base has since lost.
      const explanation = `The step passes on ${theBase} and fails with this pull request.`
      return search(evidence, base, head, head === evidence.tested ? basePasses : { kind: 'this-change', explanation })
    }
    default:
      return settled(basePasses)
  }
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
    if (state === 'good') return search(evidence, commit, tested, passesOn(commit, commit === previous))
    if (state !== 'bad') continue
    if (purpose === 'last-green') return drift(evidence, commit, UNKNOWN)
    const explanation = `It fails the same way on ${shortSha(commit)}`
    if (purpose === 'previous') return blameEarlier(evidence, commit, `${explanation}, the tip before this push.`)
    return settled({ kind: 'unknown', explanation: `${explanation}, and no earlier run shows where to look.` })
  }
  return settled(UNKNOWN)
}

function passesOn(commit: string, isPreviousTip: boolean): Cause {
  const passes = `The step passes on ${shortSha(commit)}`
  return isPreviousTip
    ? { kind: 'this-change', explanation: `${passes}, the tip before this push, and fails after it.` }
    : { kind: 'unknown', explanation: `${passes}, so a later commit brought the failure.` }
}

/** `bad` is the base or the previous tip, and fails too: either an earlier commit broke it, or none did. */
function blameEarlier(evidence: Evidence, bad: string, explanation: string): Assessment {
  const { lastGreen } = evidence
  const alreadyBroken: Cause = { kind: 'already-broken', explanation }
  if (lastGreen === undefined) return onceConfirmed(evidence, [bad], alreadyBroken)
  switch (commitState(evidence, lastGreen)) {
    case 'untried':
      return { cause: alreadyBroken, wanted: [replayOf('last-green', lastGreen)] }
    case 'bad':
      return drift(evidence, lastGreen, lastGreen === bad ? UNKNOWN : alreadyBroken)
    case 'good':
      return search(evidence, lastGreen, bad, alreadyBroken)
    default:
      return onceConfirmed(evidence, [bad], alreadyBroken)
  }
}

function drift(evidence: Evidence, lastGreen: string, meanwhile: Cause): Assessment {
  const asOf = evidence.trials.find((trial) => trial.purpose === 'as-of')
  const proof = asOf?.outcome === 'passed' ? ' With packages as of that run, it passes again.' : ''
  const explanation = `${shortSha(lastGreen)} was green then and fails the same way now, so something outside the repository changed.${proof}`
  const assessment = onceConfirmed(evidence, [lastGreen], { kind: 'drift', explanation }, meanwhile)
  const provable = assessment.cause.kind === 'drift' && evidence.canResolveAsOf && !asOf
  return provable ? { ...assessment, wanted: [replayOf('as-of', lastGreen)] } : assessment
}

/** Looks for the commit that turned `good` into `bad`. `meanwhile` is what those two show by themselves. */
function search(evidence: Evidence, good: string, bad: string, meanwhile: Cause): Assessment {
  const line = evidence.lines[bad]
  if (!evidence.enabled.includes('bisect') || line?.length === 0) return onceConfirmed(evidence, [good, bad], meanwhile)
  if (!line) return { cause: meanwhile, wanted: [{ kind: 'list-commits', from: good, to: bad }] }

  const { lastGood, suspects, next } = bisect(line, (commit) => commitState(evidence, commit))
  if (next) return { cause: meanwhile, wanted: [replayOf('bisect', next)] }

  const [culprit, ...others] = suspects
  if (culprit === undefined || lastGood === undefined) return onceConfirmed(evidence, [good, bad], meanwhile)
  const kind = meanwhile.kind === 'unknown' ? sideOf(evidence, line, suspects) : meanwhile.kind
  if (others.length > 0) {
    const explanation = `One of the ${suspects.length} commits after ${shortSha(lastGood)} brought it; all but the last fail in another way.`
    return onceConfirmed(evidence, [lastGood], { kind, explanation }, meanwhile)
  }
  const when = kind === 'already-broken' ? ', before this change' : ''
  const explanation = `The step passes on ${shortSha(lastGood)} and fails on the next commit, ${shortSha(culprit)}${when}.`
  return onceConfirmed(evidence, [lastGood, culprit], { kind, explanation, commit: culprit }, meanwhile)
}

/** Whether the suspects came with this change or before it. */
function sideOf({ previous }: Evidence, line: readonly string[], suspects: readonly string[]): Cause['kind'] {
  const before = new Set(line.slice(0, line.indexOf(previous ?? '') + 1))
  if (suspects.every((commit) => before.has(commit))) return 'already-broken'
  return suspects.some((commit) => before.has(commit)) ? 'unknown' : 'this-change'
}
