import { failedThisWay } from '../../experiments/evidence.js'
import type { Study } from '../../experiments/lab.js'
import { testedReplays } from '../../experiments/verdict.js'
import { innermostFailure, type InspectionEffects } from '../../inspect/effects.js'
import { inspect } from '../../inspect/inspect.js'
import { recordsOf } from '../../inspect/records.js'
import { optional, RefailError } from '../../model/errors.js'
import type { Inspection } from '../../model/inspection.js'
import type { Replayer } from '../../model/replay.js'
import { INSPECTIONS, type Settings } from '../../settings/settings.js'
import { containedPath } from '../../text/paths.js'
import type { Context } from '../context.js'
import { diagnoseAttempt, replayOfSubject, type ReplayTarget } from './replays.js'

const MAX_FILE_BYTES = 512 * 1024
/** No attempt is quicker than the start of a container. */
const LEAST_SECONDS = 1

/** What a study leaves to go on with. */
export interface Leftovers {
  readonly study: Study
  /** The tested commit's, still open. */
  readonly replay: Replayer
  readonly secondsLeft: () => number
}

export function wantsInspection({ experiments, 'fix-command': fixCommand }: Settings): boolean {
  return fixCommand !== undefined || INSPECTIONS.some((name) => experiments.includes(name))
}

/** Looks deeper into a failure that came back. Of one that did not, there are only the logs to keep. */
export async function inspectStudy(
  left: Leftovers,
  subject: ReplayTarget,
  context: Context,
): Promise<Inspection | undefined> {
  const { settings, sanitizer } = context
  const { observations, evidence } = left.study
  if (!wantsInspection(settings)) return undefined

  const { all, telling: main } = testedReplays(left.study)
  const { attempt, diagnosis, commit } = main
  const step = attempt.steps.at(-1)
  const cameBack = failedThisWay(main) || main.outcome === 'partly-same-failure'
  const isSteady = evidence.passedInAttempt === undefined && all.every((each) => each.attempt.outcome === 'failed')
  const { plan, source } = subject
  const { script, actions, ...findings } =
    cameBack && step && diagnosis
      ? await inspect(
          { commit, plan, files: source.files, attempt, step: innermostFailure(step), diagnosis },
          { isSteady, settings },
          workbench(left, subject, context),
        )
      : { script: undefined, actions: [], notes: [] }

  if (!settings.experiments.includes('instructions')) return findings
  const others = observations.filter((each) => each !== main)
  return { ...findings, instructions: { script, actions, ...recordsOf(main, others, sanitizer) } }
}

function workbench({ replay, secondsLeft }: Leftovers, subject: ReplayTarget, context: Context): InspectionEffects {
  const { settings, sources, sanitizer } = context
  const isBound = settings.credentials.length > 0
  const hasCredentials =
    subject.trust === 'trusted'
      ? isBound || settings['allow-docker-socket']
      : isBound && settings['credentials-for-forks']
  return {
    replay,
    hasCredentials,
    openWithoutCredentials: (plan) =>
      replayOfSubject({ ...subject, plan, trust: hasCredentials ? 'no-credentials' : subject.trust }, context),
    diagnose: (attempt) => diagnoseAttempt(attempt, subject, context),
    async readFile(untrusted) {
      const path = containedPath(untrusted)
      const bytes = path && (await optional(sources.readFile(subject.source.tested, path, MAX_FILE_BYTES)))
      return bytes ? new TextDecoder().decode(bytes) : undefined
    },
    sanitizer,
    say: (message) => context.logger.info(message),
    allow(seconds) {
      if (secondsLeft() >= Math.max(seconds, LEAST_SECONDS)) return secondsLeft()
      throw new RefailError('setup', 'It did not fit into the `time-budget`.')
    },
  }
}
