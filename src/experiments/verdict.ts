import type { Cause, Verdict } from '../model/report.js'
import { count } from '../text/count.js'
import { failingFactor } from './causes/not-reproduced.js'
import { EvidenceRow, isNotFailing, isSame, type EvidenceCell } from './evidence-row.js'
import type { OriginalFailure } from './original-failures.js'
import type { FailureAssessment } from './policy.js'

export interface Judgement {
  readonly verdict: Verdict
  readonly reason: string
}

/** What the reason needs to know beside the evidence. */
export interface VerdictFacts {
  readonly failures: readonly OriginalFailure[]
  /** The names of the job's failed steps. */
  readonly steps: readonly string[]
  readonly hasLog: boolean
  /** Set when the job's step printed nothing, and the replay's ended just as silently. */
  readonly failedSilently?: boolean
}

const SILENT =
  'The step failed again with the same exit code. It runs several commands and printed nothing, so nothing shows that the same one failed.'

/** Whether the job failed again. `assessments` are in the report's order, and the tested commit has been replayed. */
export function judge(assessments: readonly FailureAssessment[], facts: VerdictFacts): Judgement {
  const [leading] = assessments
  if (!leading) throw new RangeError('A failed job has at least one failure.')
  const { row, cause } = leading
  const step = `"${facts.steps[facts.failures[row.index]?.ordinal ?? 0] ?? ''}"`
  if (cause.kind === 'flaky') return { verdict: 'flaky', reason: flakyReason(row, cause) }

  const returned = assessments.filter((each) => each.row.testedRuns.some(isSame))
  const [first] = returned
  if (!first) return judgeWithoutFailure(row, step, facts)
  const runs = tally(first.row.testedRuns, isSame)
  if (!facts.hasLog)
    return { verdict: 'failed-again', reason: `${step} failed in ${runs} too. There was no log to compare with.` }

  // A flaky test that stayed away does not make the rest any less reproduced.
  const missing = assessments.filter((each) => !returned.includes(each) && each.cause.kind !== 'flaky')
  if (missing.length > 0) {
    const reason = `Of the job's ${assessments.length} failures, ${returned.length} came back in the replay.`
    return { verdict: 'partly-reproduced', reason }
  }
  const always = returned.filter((each) => each.row.testedRuns.every(isSame))
  const told = always.includes(first) ? always : [first]
  const isEvenlyRun = told.every((each) => each.row.testedRuns.length === first.row.testedRuns.length)
  return { verdict: 'reproduced', reason: `${sameness(told, facts)} in ${isEvenlyRun ? runs : 'every replay'}.` }
}

function judgeWithoutFailure(row: EvidenceRow, step: string, facts: VerdictFacts): Judgement {
  const { tested } = row.evidence
  const cells = row.cells(tested)
  const unhindered = cells.filter(({ isBlocked }) => !isBlocked)
  if (unhindered.length === 0) return { verdict: 'blocked', reason: cells[0]?.problem ?? '' }
  if (facts.failedSilently) return { verdict: 'partly-reproduced', reason: SILENT }

  const failed = unhindered.find(({ stepsPassed }) => !stepsPassed)
  if (failed) return { verdict: 'different-failure', reason: failed.problem ?? `${step} failed in another way.` }
  const passes = `${step} passed in ${tally(unhindered, () => true)}.`
  const factor = failingFactor(row)
  if (!factor) return { verdict: 'not-reproduced', reason: passes }
  const reason = `${sameness([{ row }], facts)} in ${tally(row.cells(tested, factor), isSame)} with ${factor.label}. Without, ${passes}`
  return { verdict: 'reproduced', reason }
}

function flakyReason({ testedRuns }: EvidenceRow, { explanation = '' }: Cause): string {
  if (testedRuns.length === 0) return explanation
  if (testedRuns.some(isSame)) return `It failed in ${tally(testedRuns, isSame)}.`
  return testedRuns.some(isNotFailing) ? `It passed in ${tally(testedRuns, isNotFailing)}.` : explanation
}

function tally(cells: readonly EvidenceCell[], counts: (cell: EvidenceCell) => boolean): string {
  return cells.length === 1 ? 'the replay' : `${cells.filter(counts).length} of ${count(cells.length, 'replay')}`
}

function sameness(told: readonly { row: EvidenceRow }[], { failures }: VerdictFacts): string {
  const [kind, ...otherKinds] = new Set(told.map(({ row }) => failures[row.index]?.known?.failure.kind))
  const the = (noun: string): string => `The same ${told.length === 1 ? noun : count(told.length, noun)}`
  if (otherKinds.length > 0) return `${the('failure')} came back`
  if (kind === 'hang') return 'The step did not end'
  if (kind === 'memory') return 'The step ran out of memory'
  if (kind === 'test') return `${the('test')} failed`
  return kind === 'error' ? `${the('error')} came back` : 'The step failed with the same output'
}
