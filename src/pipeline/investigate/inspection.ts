import type { Budget } from '../../experiments/budget.js'
import { EvidenceRow, isSame } from '../../experiments/evidence-row.js'
import { answerTo } from '../../experiments/evidence.js'
import { failedSilently, type DiagnosedReplay } from '../../experiments/observation.js'
import { assessAll } from '../../experiments/policy.js'
import { innermostFailure, type InspectionEffects, type ReproducedFailure } from '../../inspect/effects.js'
import { inspect } from '../../inspect/inspect.js'
import { recordsOf, type LoggedReplay } from '../../inspect/records.js'
import type { DiagnosedFailure } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import type { Inspection } from '../../model/inspection.js'
import type { Replayer } from '../../model/replay.js'
import type { Sanitizer } from '../../model/safe.js'
import { INSPECTIONS, type Settings } from '../../settings/settings.js'
import { mainResult } from '../conclude/conclusion.js'
import { diagnoseStep } from './diagnose-replay.js'
import type { ExperimentResult } from './experiment-runner.js'
import type { Investigation } from './find-cause.js'
import type { ReplayTarget } from './replay-target.js'
import { openReplayer, type ReplayContext } from './replays.js'
import { readSourceText } from './source-text.js'

/** Up to this time, running the whole step again costs too little to be worth avoiding. */
const QUICK_STEP_SECONDS = 5

interface InspectionRequest {
  readonly target: ReplayTarget
  /** The tested commit's replayer, still open. */
  readonly replayer: Replayer
  readonly investigation: Investigation
  readonly budget: Budget
}

function wantsInspection({ experiments, 'fix-command': fixCommand }: Settings): boolean {
  return fixCommand !== undefined || INSPECTIONS.some((name) => experiments.includes(name))
}

/**
 * The time that the search for causes leaves for a fix. A `fix-command` may be an agent, which uses all that it is
 * given. For a linter's errors, a patch is worth as much as the guilty lines.
 */
export function secondsForFix({ secondsLeft }: Budget, first: DiagnosedReplay, settings: Settings): number {
  if (first.outcome !== 'failed') return 0
  if (settings['fix-command'] !== undefined) return secondsLeft / 2
  const mayFix = settings.experiments.includes('fix') && first.diagnoses.some((each) => each?.category === 'lint')
  return mayFix ? Math.min(secondsLeft / 3, 2 * first.seconds) : 0
}

/** Looks inside the leading failure if it came back. If it did not, only the replays' logs are kept. */
export async function inspectFailure(
  request: InspectionRequest,
  context: ReplayContext,
): Promise<Inspection | undefined> {
  const { settings, sanitizer } = context
  const { investigation } = request
  if (!wantsInspection(settings)) return undefined

  const assessments = assessAll(investigation.evidence)
  const main = mainResult(investigation, assessments)
  const [leading] = assessments
  // Inspections run the step without the monitor, so one that hangs would use up the budget.
  const isInspectable = request.target.monitoring === undefined || main.replay.postMortem === undefined
  const found = leading && isInspectable ? reproducedFailure(leading.row, main, request, sanitizer) : undefined
  const mayRevert = settings.experiments.includes('fix') && leading?.cause.hunks !== undefined
  const reproduced = found && {
    ...found,
    revert: mayRevert ? await confirmedRevert(request, leading.row.index, context) : undefined,
  }
  const alwaysFails =
    leading?.cause.kind !== 'flaky' && leading?.row.cells(investigation.evidence.tested).every(isSame) === true
  const { script, actions, ...findings } = reproduced
    ? await inspect(reproduced, { alwaysFails, settings }, inspectionEffects(reproduced, request, context))
    : { script: undefined, actions: [], notes: [] }

  if (!settings.experiments.includes('instructions')) return findings
  const logged = ({ observation: { purpose, tree }, replay }: ExperimentResult): LoggedReplay => ({
    purpose,
    commit: typeof tree === 'string' ? tree : investigation.evidence.tested,
    steps: replay.steps,
  })
  const others = investigation.results.filter((each) => each !== main)
  return { ...findings, instructions: { script, actions, ...recordsOf(logged(main), others.map(logged), sanitizer) } }
}

/** The failure as the replay had it, placed first among those of its step. */
function reproducedFailure(
  row: EvidenceRow,
  { observation, replay }: ExperimentResult,
  request: InspectionRequest,
  sanitizer: Sanitizer,
): ReproducedFailure | undefined {
  const { plan, source } = request.target
  const { ordinal = 0, known } = request.investigation.failures[row.index] ?? {}
  const step = replay.failedSteps[ordinal]
  // Inspections compare what their own runs print, and read no result files.
  const diagnosis = step && diagnoseStep(step, { workspace: replay.workspace, files: source.files }, sanitizer)
  const cameBack = observation.outcomes[row.index] === 'same' || failedSilently(replay, request.investigation.failures)
  if (!cameBack || !step || !diagnosis || diagnosis.passed) return undefined

  const isLeading = ({ identity }: DiagnosedFailure): number => Number(identity === known?.failure.identity)
  const failures = diagnosis.failures.toSorted((a, b) => isLeading(b) - isLeading(a))
  const narrow = answerTo(row.evidence, { kind: 'narrow-commands', failure: row.index })?.[row.narrowCommand ?? -1]
  return {
    commit: source.tested.sha,
    plan,
    files: source.files,
    replay,
    ordinal,
    step: innermostFailure(step),
    diagnosis: { ...diagnosis, failures },
    narrow,
    laterSteps: request.target.laterSteps,
    prefersNarrow: step.seconds > QUICK_STEP_SECONDS,
  }
}

/** The run of the whole step that confirmed the guilty lines. It is a fix only if nothing else failed in it. */
async function confirmedRevert(
  { target: { run, source }, investigation }: InspectionRequest,
  failure: number,
  { sources, logger }: ReplayContext,
): Promise<ReproducedFailure['revert']> {
  const confirmation = investigation.results.findLast(
    ({ observation: { tree, narrow, outcomes } }) =>
      typeof tree !== 'string' && !narrow && outcomes[failure] === 'passed',
  )
  const revision = confirmation?.replay.checkedOutSha
  if (!confirmation?.observation.stepsPassed || revision === undefined) return undefined
  const reading = sources
    .fetch({ repository: run.repository, revision })
    .then((commit) => sources.patch(source.tested, commit))
  const diff = await optional(reading, ({ message }) => logger.debug(`The revert has no patch. ${message}`))
  return diff && { diff, replay: confirmation.replay }
}

function inspectionEffects(
  { ordinal }: ReproducedFailure,
  { target, replayer, budget }: InspectionRequest,
  context: ReplayContext,
): InspectionEffects {
  const { settings, sanitizer, logger } = context
  const isBound = settings.credentials.length > 0
  const hasCredentials =
    target.trust === 'trusted'
      ? isBound || context.executor.capabilities.dockerSocket === true
      : isBound && settings['credentials-for-forks']
  const withoutCredentials = target.trust === 'trusted' ? 'trusted-no-credentials' : 'no-credentials'
  return {
    replayer: forOneStep(replayer, ordinal),
    hasCredentials,
    openWithoutCredentials: (plan) =>
      forOneStep(
        openReplayer({ ...target, plan, trust: hasCredentials ? withoutCredentials : target.trust }, context),
        ordinal,
      ),
    diagnose: (step, workspace) => diagnoseStep(step, { workspace, files: target.source.files }, sanitizer),
    readFile: (path) => readSourceText(target.source.tested, path, context),
    sanitizer,
    logger,
    budget,
  }
}

/** An inspection concerns one of the job's failed steps, so every replay stops after that one. */
function forOneStep(replayer: Replayer, ordinal: number): Replayer {
  return {
    replay: ({ instead, ...options }) =>
      replayer.replay(
        instead ? { ...options, instead: { ...instead, failedOrdinal: ordinal } } : { ...options, only: ordinal },
      ),
    close: () => replayer.close(),
  }
}
