import { shortSha } from '../model/names.js'
import type { Cause } from '../model/report.js'
import { onceConfirmed, replayOf, settled, type Assessment } from './assessment.js'
import { asOfTrials, passed, type Evidence } from './evidence.js'

const PASSES_TO_PROVE = 2

/** Given that the last green commit now fails in the same way. */
export function drift(evidence: Evidence, lastGreen: string, meanwhile: Cause): Assessment {
  const finding = `${shortSha(lastGreen)} was green then and fails the same way now`
  const cause: Cause = { kind: 'drift', explanation: `${finding}, so something outside the repository changed.` }
  // Its green run and a failure now are also just what a flake would leave.
  const assessment = onceConfirmed(evidence, { cause, deciding: [lastGreen], meanwhile, doubtsFailures: true })
  if (assessment.cause !== cause || !evidence.canResolveAsOf) return assessment

  if (isDriftProven(evidence)) {
    return settled({ kind: 'drift', explanation: `${finding}, but passes with packages as of that run.` })
  }
  return { cause, wanted: asOfTrials(evidence).every(passed) ? [replayOf('as-of', lastGreen)] : [] }
}

export function isDriftProven(evidence: Evidence): boolean {
  return asOfTrials(evidence).filter(passed).length >= PASSES_TO_PROVE
}
