import { crossesFileSystems } from '../../diagnose/sandbox-symptoms.js'
import type { DiagnosedReplay } from '../../experiments/observation.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import { shortSha } from '../../model/names.js'
import type { Replayer, ReplayEvent, ReplayRequest } from '../../model/replay.js'
import type { ReplayEffects } from '../../replay/job.js'
import { createReplayer } from '../../replay/replayer.js'
import type { Context } from '../context.js'
import { replayAndDiagnose, type DiagnosisContext } from './diagnose-replay.js'
import type { ReplayTarget } from './replay-target.js'

/** What it takes to run a job in a sandbox. */
export type ReplayContext = Pick<
  Context,
  'settings' | 'github' | 'executor' | 'sources' | 'runs' | 'sanitizer' | 'logger' | 'ui' | 'now'
>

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
