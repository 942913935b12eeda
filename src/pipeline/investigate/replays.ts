import { diagnose } from '../../diagnose/diagnose.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import type { Replayer, ReplayEvent, ReplayRequest, ReplayResult } from '../../model/replay.js'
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

export function openReplayer(target: ReplayTarget, context: ReplayContext): Replayer {
  const replayer = createReplayer(replayRequest(target, context), replayEffects(context))
  return {
    replay: (options) => replayer.replay(options),
    // The next run removes what is left behind, so a failed cleanup must not cost this run its verdict.
    close: () => optional(replayer.close(), ({ message }) => context.logger.warn(message)),
  }
}

export function replayRequest(
  { plan, run, pullRequest, source, trust, lifetimeSeconds }: ReplayTarget,
  { settings, github }: Pick<Context, 'settings' | 'github'>,
): ReplayRequest {
  return { plan, run, pullRequest, commit: source.commit, trust, lifetimeSeconds, image: settings.image, ...github }
}

export function replayEffects({ executor, sources, runs, sanitizer, logger, ui, now }: ReplayContext): ReplayEffects {
  const onEvent = (event: ReplayEvent): void => {
    if (event.kind === 'secret') sanitizer.hide(event.value)
    else if (event.kind === 'step-started') ui.stepStarted(event.name)
    else ui.stepEnded(event.step)
  }
  return { executor, sources, runs, logger, now, onEvent }
}

/** The diagnosis of the step that failed in a replay, if one did. */
export function diagnoseReplay(
  { steps, workspace }: ReplayResult,
  { files }: FailedSource,
  sanitizer: Sanitizer,
): Diagnosis | undefined {
  const step = steps.at(-1)
  if (step?.outcome !== 'failure') return undefined
  const { exitCode, workingDirectory } = step
  const [header = ''] = sanitizer.redactLines([step.header])
  const output = sanitizer.redactLines(step.output)
  const script = step.script && sanitizer.redactLines(step.script.split('\n')).join('\n')
  return diagnose({ output, header, script, exitCode, workingDirectory, workspace, files })
}
