import type { Cause } from '../../model/report.js'
import { EvidenceRow } from '../evidence-row.js'
import type { Experiment, Tree } from '../experiment.js'

/** What the evidence on one failure shows so far, and the experiments that would show more, best first. */
export interface Assessment {
  readonly cause: Cause
  readonly wanted: readonly Experiment[]
  /** Set while a flaky test could well have given the results that the cause rests on. */
  readonly mayBeChance?: boolean
}

export function settled(cause: Cause): Assessment {
  return { cause, wanted: [] }
}

export function unknownCause(explanation: string): Cause {
  return { kind: 'unknown', explanation }
}

export function withDoubt(cause: Cause, doubt: string | undefined): Cause {
  return doubt === undefined ? cause : { ...cause, doubt: [cause.doubt, doubt].filter(Boolean).join(' ') }
}

/** Why a tree that was tried is neither good nor bad, as a clause or a sentence. */
export function whyUnusable(row: EvidenceRow, tree: Tree): string {
  const cells = row.cells(tree)
  if (cells.some(({ outcome }) => outcome === 'other')) return 'it fails there in another way.'
  const problem = cells.find((cell) => cell.problem !== undefined)?.problem
  return problem === undefined ? 'the step failed before it got that far.' : `the job could not be replayed. ${problem}`
}
