import { diagnose } from '../../diagnose/diagnose.js'
import { Locator } from '../../diagnose/locations/locator.js'
import { diagnosedByCases } from '../../diagnose/result-files/completion.js'
import { testCasesIn } from '../../diagnose/result-files/junit.js'
import { canResolveAsOf } from '../../experiments/as-of.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import { listPackages } from '../../experiments/sandbox-packages.js'
import type { Versions } from '../../experiments/versions.js'
import type { HangLimits } from '../../inspect/post-mortem/monitor-protocol.js'
import { Monitor } from '../../inspect/post-mortem/monitor.js'
import { hangLimitsOf } from '../../inspect/post-mortem/monitoring.js'
import { withMonitorFindings } from '../../inspect/post-mortem/stopped-step.js'
import { TraceReader } from '../../inspect/post-mortem/trace.js'
import { ResultFiles } from '../../inspect/result-files.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import type { Replayer, ReplayOptions, ReplayResult, StepContext, StepRecord } from '../../model/replay.js'
import type { Sanitizer } from '../../model/safe.js'
import type { Context } from '../context.js'
import type { FailedSource } from '../triage/planned-failures.js'
import type { ReplayTarget } from './replay-target.js'

export type DiagnosisContext = Pick<Context, 'settings' | 'sanitizer' | 'logger'>

interface DiagnosisOptions extends ReplayOptions {
  readonly listsPackages?: boolean
  /** In place of those that the step's last green run gives. */
  readonly hangLimits?: HangLimits
}

/** Replays a job, and reads its failures from its output and from whatever else the target asks to have collected. */
export async function replayAndDiagnose(
  replayer: Replayer,
  { listsPackages, hangLimits, collectors: given = [], ...options }: DiagnosisOptions,
  target: ReplayTarget,
  context: DiagnosisContext,
): Promise<DiagnosedReplay> {
  const { plan, source, monitoring, resultFiles } = target
  const { settings, sanitizer, logger } = context
  let packages: Versions | undefined
  const collect = async (step: StepContext): Promise<void> => {
    packages = await optional(listPackages(step), ({ message }) => logger.debug(`No package list: ${message}`))
  }
  // Listing takes time, and is of use only in proving drift.
  const mayProveDrift = settings.experiments.includes('drift') && canResolveAsOf(plan, source.files)
  const limits = monitoring?.kind === 'hang' ? (hangLimits ?? hangLimitsOf(monitoring)) : undefined
  const monitor = monitoring && new Monitor(monitoring.ordinal, limits, logger)
  const results = resultFiles && new ResultFiles(resultFiles.ordinal)
  const collectors = [listsPackages && mayProveDrift ? { collect } : [], monitor ?? [], results ?? [], given].flat()

  const replay = { ...diagnoseReplay(await replayer.replay({ ...options, collectors }), source, sanitizer), packages }
  if (monitor) {
    return withMonitorFindings(replay, monitor, monitoring, traceReaderFor(replay, monitor.only, source, sanitizer))
  }
  if (!results) return replay
  const withCases = { ...replay, testCases: testCasesIn(results.files, context) }
  return resultFiles.namesTests ? withTestsOfCases(withCases, results.only, source) : withCases
}

/** Takes a step's failed tests from its result files. */
export function withTestsOfCases(replay: DiagnosedReplay, ordinal: number, source: FailedSource): DiagnosedReplay {
  const { diagnoses, testCases = [] } = replay
  const diagnosis = diagnoses[ordinal]
  if (!diagnosis) return replay
  const named = diagnosedByCases(diagnosis, testCases, locatorFor(replay, ordinal, source))
  return { ...replay, diagnoses: diagnoses.with(ordinal, named) }
}

export function locatorFor(
  { workspace, failedSteps }: ReplayResult,
  ordinal: number,
  { files }: FailedSource,
): Locator {
  return new Locator({ workspace, files, workingDirectory: failedSteps[ordinal]?.workingDirectory })
}

export function traceReaderFor(
  replay: ReplayResult,
  ordinal: number,
  source: FailedSource,
  sanitizer: Sanitizer,
): TraceReader {
  return new TraceReader(locatorFor(replay, ordinal, source), sanitizer, replay.workspace)
}

/** Diagnoses each originally failed step as it ran in the replay, or else the earlier step that stopped it. */
export function diagnoseReplay(result: ReplayResult, { files }: FailedSource, sanitizer: Sanitizer): DiagnosedReplay {
  const { outcome, steps, failedSteps, workspace } = result
  const diagnoseRecord = (step: StepRecord | undefined): Diagnosis | undefined =>
    step && diagnoseStep(step, { workspace, files }, sanitizer)
  return {
    ...result,
    diagnoses: Array.from(failedSteps, diagnoseRecord),
    earlierFailure: outcome === 'failed-earlier' ? diagnoseRecord(steps.at(-1)) : undefined,
  }
}

export function diagnoseStep(
  step: StepRecord,
  layout: { workspace: string; files: readonly string[] },
  sanitizer: Sanitizer,
): Diagnosis {
  const { exitCode, workingDirectory, outcome } = step
  const [header = ''] = sanitizer.redactLines([step.header])
  const output = sanitizer.redactLines(step.output)
  const script = step.script && sanitizer.redactLines(step.script.split('\n')).join('\n')
  return diagnose({ output, header, script, exitCode, workingDirectory, ...layout, passed: outcome === 'success' })
}
