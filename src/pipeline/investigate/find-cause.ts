import { Budget } from '../../experiments/budget.js'
import type { Evidence } from '../../experiments/evidence.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import { originalFailuresOf, type OriginalFailure } from '../../experiments/original-failures.js'
import { assessAll, wantedExperiments } from '../../experiments/policy.js'
import { runExperiments } from '../../experiments/run-experiments.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { Replayer } from '../../model/replay.js'
import type { ReportedFailure } from '../../model/report.js'
import type { Context } from '../context.js'
import { onHeadCommit } from '../triage/head-lines.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import { ExperimentRunner, type ExperimentResult } from './experiment-runner.js'
import { evidenceBeforeExperiments } from './known-evidence.js'
import { Lookups } from './lookups.js'
import type { ReplayTarget } from './replay-target.js'
import type { ReplayContext } from './replays.js'
import type { RunHistory } from './run-history.js'

/** A failed job under investigation: what is sought, and what has been seen. */
export interface Investigation {
  readonly failures: readonly OriginalFailure[]
  /** The same failures as the report lists them. */
  readonly reported: readonly ReportedFailure[]
  readonly evidence: Evidence
  /** Every replay and trial that ran, in order. The first is of the tested commit. */
  readonly results: readonly [ExperimentResult, ...ExperimentResult[]]
  /** Unset while experiments go on. Then it says whether more time would have brought more of them. */
  readonly ranOutOfTime?: boolean
}

interface CauseSearch {
  readonly failure: PlannedFailure
  readonly target: ReplayTarget
  /** The caller closes it. */
  readonly replayer: Replayer
  readonly first: DiagnosedReplay
  readonly history: RunHistory
  readonly budget: Budget
  readonly onProgress: (investigation: Investigation) => void
}

/** Spends the budget on experiments that show whose fault each of the job's failures is. */
export async function findCauses(
  search: CauseSearch,
  given: ReplayContext & Pick<Context, 'machine'>,
): Promise<Investigation> {
  const { failure, target, replayer, first, history, budget, onProgress } = search
  const context = { ...given, sources: given.sources.within(budget.secondsLeft) }
  const { failures, reported } = await soughtFailures(failure, target, first, context)
  const lookups = new Lookups({ target, failures, first }, context)
  const runner = new ExperimentRunner({ target, replayer, failures, history, lookups, first }, context)

  const start = await evidenceBeforeExperiments({ ...target, failure, failures, history, replay: first }, context)
  const investigationOf = (evidence: Evidence): Investigation => ({
    failures,
    reported,
    evidence,
    results: runner.results,
  })
  const stepSeconds = first.failedSteps.reduce((sum, step) => sum + (step?.seconds ?? 0), 0)
  const evidence = await runExperiments(
    { ...start, observations: [runner.results[0].observation] },
    { budget, stepSeconds },
    {
      run: (experiment, sofar, secondsLeft) => runner.run(experiment, sofar, secondsLeft),
      lookUp: (lookup) => lookups.answer(lookup),
      onEvidence: (sofar) => onProgress(investigationOf(sofar)),
    },
  )
  return { ...investigationOf(evidence), ranOutOfTime: wantedExperiments(assessAll(evidence)).length > 0 }
}

/** Without a log, the failures of the first replay stand in for the job's, unless the sandbox may have caused them. */
async function soughtFailures(
  failure: PlannedFailure,
  { run, source, originals }: ReplayTarget,
  first: DiagnosedReplay,
  context: Pick<Context, 'sources' | 'logger'>,
): Promise<Pick<Investigation, 'failures' | 'reported'>> {
  const { steps } = failure.lead
  const isAsLogged = originals.every((original, ordinal) => original === steps[ordinal]?.diagnosis)
  if (isAsLogged) return { failures: originalFailuresOf(originals), reported: failure.failures }
  const isUnhindered = !failure.log && first.obstacles.length === 0
  const failures = originalFailuresOf(
    isUnhindered ? originals.map((_, ordinal) => first.diagnoses[ordinal]) : originals,
  )
  const described = failures.map(({ ordinal, known }) => ({
    ...publicFailure(known?.failure ?? steps[ordinal]?.diagnosis.failures[0] ?? { tool: 'output', message: '' }),
    completedFrom: known?.failure.completedFrom,
    ...(steps.length > 1 && { step: steps[ordinal]?.name }),
  }))
  return { failures, reported: await onHeadCommit(described, { run, tested: source.tested }, context) }
}
