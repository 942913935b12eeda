import { diagnose } from '../../diagnose/diagnose.js'
import { crossesFileSystems } from '../../diagnose/sandbox-symptoms.js'
import { canResolveAsOf } from '../../experiments/as-of.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import { listPackages } from '../../experiments/sandbox-packages.js'
import type { Versions } from '../../experiments/versions.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import { shortSha } from '../../model/names.js'
import type {
  Replayer,
  ReplayEvent,
  ReplayOptions,
  ReplayRequest,
  ReplayResult,
  StepContext,
  StepRecord,
} from '../../model/replay.js'
import type { Sanitizer } from '../../model/safe.js'
import type { ReplayEffects } from '../../replay/job.js'
import { createReplayer } from '../../replay/replayer.js'
import type { Context } from '../context.js'
import type { FailedSource } from '../triage/planned-failures.js'
import type { ReplayTarget } from './replay-target.js'

/** What it takes to run a job in a sandbox. */
export type ReplayContext = Pick<
  Context,
  'settings' | 'github' | 'executor' | 'sources' | 'runs' | 'sanitizer' | 'logger' | 'ui' | 'now'
>

type DiagnosisContext = Pick<Context, 'settings' | 'sanitizer' | 'logger'>

export function openReplayer(target: ReplayTarget, context: ReplayContext): Replayer {
  const replayer = createReplayer(replayRequest(target, context), replayEffects(context))
  return {
    replay: (options) => replayer.replay(options),
    // The next run removes what is left behind, so a failed cleanup must not cost this run its verdict.
    close: () => optional(replayer.close(), ({ message }) => context.logger.warn(message)),
  }
}

export function replayRequest(
  { plan, run, pullRequest, source, trust, lifetimeSeconds, linksTemporaryFolder }: ReplayTarget,
  { settings, github }: Pick<Context, 'settings' | 'github'>,
): ReplayRequest {
  return {
    plan,
    run,
    pullRequest,
    commit: source.commit,
    trust,
    lifetimeSeconds,
    linksTemporaryFolder,
    image: settings.image,
    ...github,
  }
}

export function replayEffects({ executor, sources, runs, sanitizer, logger, ui, now }: ReplayContext): ReplayEffects {
  const onEvent = (event: ReplayEvent): void => {
    if (event.kind === 'secret') sanitizer.hide(event.value)
    else if (event.kind === 'step-started') ui.stepStarted(event.name)
    else ui.stepEnded(event.step)
  }
  return { executor, sources, runs, logger, now, onEvent }
}

/** The first replay of a job, and the replayer that the later ones use. The caller closes that. */
export interface StartedReplays {
  readonly target: ReplayTarget
  readonly replayer: Replayer
  readonly first: DiagnosedReplay
}

/**
 * On a runner `/tmp` and the workspace are one file system, and in the sandbox that takes making `/tmp` a link. Programs
 * can notice a link too, so only a job that is seen to rename between the two gets it.
 */
export async function startReplays(target: ReplayTarget, context: ReplayContext): Promise<StartedReplays> {
  const replayer = openReplayer(target, context)
  const first = await firstReplay(replayer, target, context).catch(async (error: unknown) => {
    await replayer.close()
    throw error
  })
  const mayLink = !target.linksTemporaryFolder && !target.plan.container && context.settings.image === undefined
  const hasCrossed = (diagnosis: Diagnosis | undefined): boolean => diagnosis?.excerpt.some(crossesFileSystems) ?? false
  if (!mayLink || target.originals.some(hasCrossed) || ![first.earlierFailure, ...first.diagnoses].some(hasCrossed)) {
    return { target, replayer, first }
  }
  context.logger.info('A step could not move a file across file systems, so /tmp joins the workspace')
  await replayer.close()
  return startReplays({ ...target, linksTemporaryFolder: true }, context)
}

export function firstReplay(
  replayer: Replayer,
  target: ReplayTarget,
  context: DiagnosisContext,
): Promise<DiagnosedReplay> {
  const { settings, logger } = context
  const { plan, source, timeoutSeconds } = target
  logger.info(`Replaying "${plan.name}" at ${shortSha(source.tested.sha)}`)
  const isLast =
    settings.experiments.length === 0 && settings['fix-command'] === undefined && (settings.attempts ?? 1) === 1
  // The packages are listed in case they turn out to have drifted.
  return replayAndDiagnose(replayer, { timeoutSeconds, isLast, listsPackages: true }, target, context)
}

export async function replayAndDiagnose(
  replayer: Replayer,
  { listsPackages, ...options }: ReplayOptions & { listsPackages: boolean },
  { plan, source }: ReplayTarget,
  { settings, sanitizer, logger }: DiagnosisContext,
): Promise<DiagnosedReplay> {
  let packages: Versions | undefined
  const collect = async (step: StepContext): Promise<void> => {
    packages = await optional(listPackages(step), ({ message }) => logger.debug(`No package list: ${message}`))
  }
  // Listing takes time, and is of use only in proving drift.
  const mayProveDrift = settings.experiments.includes('drift') && canResolveAsOf(plan, source.files)
  const result = await replayer.replay({ ...options, collectors: listsPackages && mayProveDrift ? [{ collect }] : [] })
  return { ...diagnoseReplay(result, source, sanitizer), packages }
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
