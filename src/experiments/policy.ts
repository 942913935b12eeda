import type { Cause } from '../model/report.js'
import type { ExperimentName } from '../settings/settings.js'
import { assess } from './causes/assess.js'
import type { Assessment } from './causes/assessment.js'
import { EvidenceRow, isSame } from './evidence-row.js'
import type { Evidence } from './evidence.js'
import type { Experiment, Purpose } from './experiment.js'

/** An unknown cause may be this change, so it comes before any that would excuse the change. */
const CAUSES_IN_ORDER: readonly (readonly Cause['kind'][])[] = [
  ['this-change', 'merge-only'],
  ['unknown'],
  ['already-broken', 'drift'],
  ['flaky', 'infrastructure'],
]
/** These come before the repeats. Searches come after them, because a flaky failure must not be searched for. */
const COMPARISONS: readonly Purpose[] = ['narrow', 'base', 'previous', 'last-green', 'parent']
const NEEDED_SETTINGS: Partial<Record<Purpose, ExperimentName>> = {
  bisect: 'bisect',
  factor: 'factors',
  'as-of': 'drift',
}
const DEFAULT_ATTEMPTS = 3
/** With more failures than this, those that do not lead are observed together, by the whole step. */
const MAX_NARROWED = 4

export interface FailureAssessment extends Assessment {
  readonly row: EvidenceRow
}

/** Each failure's cause, in the order of the report. The first leads, and is the only one traced to its lines. */
export function assessAll(evidence: Evidence): FailureAssessment[] {
  const prefersWholeStep = evidence.failures.length > MAX_NARROWED
  const [leading, ...others] = evidence.failures
    .map((_, index) => new EvidenceRow(evidence, index, prefersWholeStep))
    .map((row) => ({ row, ...assess(row, false) }))
    .sort((a, b) => rankOf(a) - rankOf(b))
  if (!leading) return []
  const row = new EvidenceRow(evidence, leading.row.index)
  return [{ row, ...assess(row, true) }, ...others]
}

/** The experiments that would show more, best first. */
export function wantedExperiments(assessments: readonly FailureAssessment[]): Experiment[] {
  const [leading] = assessments
  if (!leading) return []
  const { enabled } = leading.row.evidence
  const isAllowed = (experiment: Experiment): boolean => {
    const needed = experiment.kind === 'run' ? NEEDED_SETTINGS[experiment.purpose] : undefined
    return needed === undefined || enabled.includes(needed)
  }
  // Until one failure is known to be new, any of them may be, so each is compared with the base before anything else.
  const contenders = rankOf(leading) === 0 ? [leading] : assessments
  const comparisons = contenders.flatMap(({ wanted }) => wanted.slice(0, 1)).filter(isComparison)
  return [...comparisons, ...repeats(leading.row), ...assessments.flatMap(({ wanted }) => wanted).filter(isAllowed)]
}

function rankOf({ cause }: Assessment): number {
  return CAUSES_IN_ORDER.findIndex((kinds) => kinds.includes(cause.kind))
}

function isComparison(experiment: Experiment): boolean {
  return experiment.kind !== 'run' || COMPARISONS.includes(experiment.purpose)
}

/** `attempts` asks for whole runs of the step. Without it, runs of the narrow command count too. */
function repeats(row: EvidenceRow): Experiment[] {
  const { tested, enabled, attempts } = row.evidence
  const cells = row.cells(tested)
  // What blocked one replay would block the next.
  if (cells.at(-1)?.isBlocked) return []
  if (attempts !== undefined) {
    return cells.filter(({ narrow }) => !narrow).length < attempts ? [row.runWhole('repeat', tested)] : []
  }
  if (!enabled.includes('repeat') || row.failure.isDeterministic || cells.length >= DEFAULT_ATTEMPTS) return []
  return [cells.some(isSame) ? row.run('repeat', tested) : row.runWhole('repeat', tested)]
}
