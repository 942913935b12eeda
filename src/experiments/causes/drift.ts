import { shortSha } from '../../model/names.js'
import type { Cause } from '../../model/report.js'
import { EvidenceRow, isSame } from '../evidence-row.js'
import { answerTo } from '../evidence.js'
import { AS_OF_GREEN } from '../experiment.js'
import { settled, unknownCause, type Assessment } from './assessment.js'
import { isBeyondChance, isQuick, ruleOutStreak, withChance } from './chance.js'
import { excuseWithoutPass } from './excuse.js'

/** A test that passed in the green run is likelier to be flaky than one that was never seen to pass. */
const FAILURES_FOR_DRIFT = 10
const PASSES_TO_PROVE_DRIFT = 2

/** Given that `lastGreen` fails now. Undefined when its green run does not show that something has changed since. */
export function assessDrift(row: EvidenceRow, lastGreen: string): Assessment | undefined {
  if (row.logged(lastGreen) !== 'passed') return undefined
  const finding = `It passed in the green run of ${shortSha(lastGreen)}, and fails on that commit now`
  // A pass under the same sandbox, event and secrets shows that none of those is the reason.
  if (isDriftProven(row)) {
    const cause: Cause = { kind: 'drift', explanation: `${finding}, except with packages as of that run.` }
    const isSure =
      row.failure.isDeterministic || isBeyondChance(row.counted.filter(isSame).length, PASSES_TO_PROVE_DRIFT)
    return withChance(settled(cause), {
      wanted: isSure ? [] : ruleOutStreak(row, lastGreen, FAILURES_FOR_DRIFT).wanted,
    })
  }

  const cause: Cause = { kind: 'drift', explanation: `${finding}, so something outside the repository changed.` }
  const excused = excuseWithoutPass(row, lastGreen, { finding, cause, enough: FAILURES_FOR_DRIFT })
  if (!excused) return undefined
  const assessment = excused.cause.kind === 'drift' ? unlessChangeIsNear(row, lastGreen, finding, excused) : excused
  const mayProve =
    row.evidence.canResolveAsOf && row.cells(lastGreen, AS_OF_GREEN).every(({ outcome }) => outcome === 'passed')
  if (!mayProve) return assessment
  // The proof makes the repeats needless, but a quick repeat that shows a flake makes the proof needless.
  const proof = { ...row.runWhole('as-of', lastGreen, AS_OF_GREEN), cleanStart: true }
  return { ...assessment, wanted: isQuick(row) ? [...assessment.wanted, proof] : [proof, ...assessment.wanted] }
}

export function isDriftProven({ counted }: EvidenceRow): boolean {
  const passes = counted.filter(({ variation, outcome }) => variation === AS_OF_GREEN && outcome === 'passed')
  return passes.length >= PASSES_TO_PROVE_DRIFT
}

/** The sandbox may break a test in the same words as the change did, and then no replay can tell the two apart. */
function unlessChangeIsNear(row: EvidenceRow, lastGreen: string, finding: string, drift: Assessment): Assessment {
  const { tested, previous, pullRequest } = row.evidence
  const failedBefore = row.logged(pullRequest?.base ?? previous) === 'same'
  if (lastGreen === tested || failedBefore || row.failure.isDeterministic) return drift
  const lookup = { kind: 'hunks', since: lastGreen, failure: row.index } as const
  const change = answerTo(row.evidence, lookup)
  if (change?.isNear === false) return drift
  const cause = unknownCause(
    `${finding}. No replay passed, and code that it uses has changed since, so either may be the reason.`,
  )
  return { cause, wanted: change ? drift.wanted : [lookup] }
}
