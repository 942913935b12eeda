import type { Budget } from '../../experiments/budget.js'
import { failedThisWay } from '../../experiments/evidence.js'
import type { Experiments } from '../../experiments/lab.js'
import { testedResults } from '../../experiments/verdict.js'
import { innermostFailure, type InspectionEffects } from '../../inspect/effects.js'
import { inspect } from '../../inspect/inspect.js'
import { recordsOf } from '../../inspect/records.js'
import { optional } from '../../model/errors.js'
import type { Inspection } from '../../model/inspection.js'
import type { Replayer, ReplayResult } from '../../model/replay.js'
import { INSPECTIONS, type Settings } from '../../settings/settings.js'
import { containedPath } from '../../text/paths.js'
import type { ReplayTarget } from './replay-target.js'
import { diagnoseReplay, openReplayer, type ReplayContext } from './replays.js'

const MAX_FILE_BYTES = 512 * 1024

interface InspectionRequest {
  readonly target: ReplayTarget
  /** The tested commit's replayer, still open. */
  readonly replayer: Replayer
  readonly experiments: Experiments
  readonly budget: Budget
}

export function wantsInspection({ experiments, 'fix-command': fixCommand }: Settings): boolean {
  return fixCommand !== undefined || INSPECTIONS.some((name) => experiments.includes(name))
}

/** An inspection costs about four replays. A `fix-command` may be an agent, which uses all that it is given. */
export function secondsForInspection({ secondsLeft }: Budget, first: ReplayResult, settings: Settings): number {
  if (first.outcome !== 'failed' || !wantsInspection(settings)) return 0
  return settings['fix-command'] === undefined ? Math.min(secondsLeft / 3, 4 * first.seconds) : secondsLeft / 2
}

/** Looks inside a failure that came back. For one that did not, only the replays' logs are kept. */
export async function inspectFailure(
  request: InspectionRequest,
  context: ReplayContext,
): Promise<Inspection | undefined> {
  const { settings, sanitizer } = context
  const { target, experiments } = request
  if (!wantsInspection(settings)) return undefined

  const { all, main } = testedResults(experiments)
  const { replay, commit } = main
  const { diagnosis } = replay
  const step = replay.steps.at(-1)
  const cameBack = failedThisWay(main) || main.outcome === 'partly-same-failure'
  const alwaysFails =
    experiments.evidence.passedInAttempt === undefined && all.every((each) => each.replay.outcome === 'failed')
  const { plan, source } = target
  const { script, actions, ...findings } =
    cameBack && step && diagnosis
      ? await inspect(
          { commit, plan, files: source.files, replay, step: innermostFailure(step), diagnosis },
          { alwaysFails, settings },
          inspectionEffects(request, context),
        )
      : { script: undefined, actions: [], notes: [] }

  if (!settings.experiments.includes('instructions')) return findings
  const others = experiments.results.filter((each) => each !== main)
  return { ...findings, instructions: { script, actions, ...recordsOf(main, others, sanitizer) } }
}

function inspectionEffects({ target, replayer, budget }: InspectionRequest, context: ReplayContext): InspectionEffects {
  const { settings, sources, sanitizer, logger } = context
  const isBound = settings.credentials.length > 0
  const hasCredentials =
    target.trust === 'trusted'
      ? isBound || settings['allow-docker-socket']
      : isBound && settings['credentials-for-forks']
  return {
    replayer,
    hasCredentials,
    openWithoutCredentials: (plan) =>
      openReplayer({ ...target, plan, trust: hasCredentials ? 'no-credentials' : target.trust }, context),
    diagnose: (result) => diagnoseReplay(result, target.source, sanitizer),
    async readFile(untrusted) {
      const path = containedPath(untrusted)
      if (!path) return undefined
      const reading = sources.readFile(target.source.tested, path, MAX_FILE_BYTES)
      const bytes = await optional(reading, ({ message }) => logger.debug(message))
      return bytes && new TextDecoder().decode(bytes)
    },
    sanitizer,
    logger,
    budget,
  }
}
