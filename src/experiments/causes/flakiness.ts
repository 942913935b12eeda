import { shortSha } from '../../model/names.js'
import type { Cause } from '../../model/report.js'
import { count } from '../../text/count.js'
import { EvidenceRow, isSame, type EvidenceCell } from '../evidence-row.js'
import { keyOf } from '../experiment.js'
import { settled, unknownCause, withDoubt, type Assessment } from './assessment.js'
import { canRepeat, isBeyondChance, isQuick } from './chance.js'

/** Undefined unless one tree was seen both to fail this way and to pass, under the same conditions. */
export function assessFlakiness(row: EvidenceRow): Assessment | undefined {
  const { tested, passedInAttempt } = row.evidence
  const mixed = mixedCells(row)
  const here = mixed.find(({ tree }) => tree === tested)
  if (here) return settled(flaky(`It both failed this way and passed on this commit${withVariation(here)}.`))
  if (passedInAttempt !== undefined) {
    return settled(flaky(`This job passed on the same commit in attempt ${passedInAttempt} of the run.`))
  }

  const elsewhere = mixed[0] ? mixedOnOtherTree(mixed[0]) : passedOnRetry(row)
  if (elsewhere === undefined) return undefined
  if (row.state(tested) !== 'bad' || row.count('not-failing', tested) > 0) return settled(flaky(elsewhere))

  // A change can make a flaky test fail every time, so the tested commit gets the chance to pass too.
  const failures = row.count('same', tested)
  const streak = `With this change it failed in ${failures} of ${count(failures, 'run')}`
  if (isBeyondChance(failures, 0))
    return settled(unknownCause(`${elsewhere} ${streak}, so the change may have broken it for good.`))
  const { enabled, attempts } = row.evidence
  const repeats = enabled.includes('repeat') && attempts === undefined && isQuick(row) && canRepeat(row, tested)
  return { cause: withDoubt(flaky(elsewhere), `${streak}.`), wanted: repeats ? [row.run('repeat', tested)] : [] }
}

/** The passes that have a failure beside them. A narrow command or a trial can differ from a replay without any flake. */
function mixedCells({ all }: EvidenceRow): EvidenceCell[] {
  const conditions = ({ tree, variation, narrow, source }: EvidenceCell): string =>
    [keyOf(tree), variation?.label, narrow?.command, source].join()
  const failing = new Set(all.filter(isSame).map(conditions))
  return all.filter((cell) => cell.outcome === 'passed' && failing.has(conditions(cell)))
}

function mixedOnOtherTree(cell: EvidenceCell): string {
  const where = typeof cell.tree === 'string' ? `on ${shortSha(cell.tree)}` : 'with the same lines reverted'
  return `It both failed this way and passed ${where}${withVariation(cell)}.`
}

function passedOnRetry({ evidence, index }: EvidenceRow): string | undefined {
  const retried = evidence.logs.find((log) => log.passedOnRetry && log.outcomes[index] === 'same')
  return (
    retried && `It failed the same way in a run of ${shortSha(retried.commit)}, and passed when that was run again.`
  )
}

function withVariation({ variation }: EvidenceCell): string {
  return variation ? `, with ${variation.label}` : ''
}

function flaky(explanation: string): Cause {
  return { kind: 'flaky', explanation }
}
