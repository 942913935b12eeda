import type { Diagnosis } from '../../model/diagnosis.js'
import type { Inspection } from '../../model/inspection.js'
import type { Replayer, ReplayResult } from '../../model/replay.js'
import type { Settings } from '../../settings/settings.js'
import { concludeStudy, type Conclusion } from '../conclude/conclusion.js'
import type { Context } from '../context.js'
import type { Case } from '../triage/triage.js'
import { inspectStudy, wantsInspection } from './inspection.js'
import { replayOfSubject, type ReplayTarget } from './replays.js'
import type { Background } from './run-history.js'
import { study, type Allowance } from './study.js'

export type InspectedConclusion = Conclusion & { readonly inspection?: Inspection }

const INCONCLUSIVE =
  'The step failed again with the same exit code. It runs several commands and printed nothing, so nothing shows that the same one failed.'

/** All that is done with one failure's replay: whose fault it is, and then what it looks like from inside. */
export async function replayAndInspect(
  failure: Case,
  subject: ReplayTarget,
  { background, allowance }: { background: Promise<Background>; allowance: Allowance },
  context: Context,
): Promise<InspectedConclusion> {
  const { settings, now } = context
  const original = failure.log && failure.lead.diagnosis
  const opened = replayOfSubject(subject, context)
  const isLast = settings.experiments.length === 0 && !wantsInspection(settings) && (settings.attempts ?? 1) === 1
  let first: ReplayResult | undefined
  let deadline = 0
  const replay: Replayer = {
    async replay(options) {
      const attempt = await opened.replay({ ...options, isLast })
      first ??= attempt
      return attempt
    },
    close: () => opened.close(),
  }
  const experimentSeconds = (): number => {
    const seconds = allowance.experimentSeconds()
    deadline = now() + seconds * 1000
    return seconds - keptForInspection(seconds, first, settings)
  }

  try {
    const studied = await study(subject, replay, { original, background }, { ...allowance, experimentSeconds }, context)
    const conclusion = await concludeStudy(studied, failure, subject, context)
    const secondsLeft = (): number => (deadline - now()) / 1000
    const inspection = await inspectStudy({ study: studied, replay, secondsLeft }, subject, context)
    return { ...conclusion, reason: reasonOf(conclusion, original), inspection }
  } finally {
    await replay.close()
  }
}

/** An inspection costs about four replays. An agent may use all that it is given. */
function keptForInspection(seconds: number, first: ReplayResult | undefined, settings: Settings): number {
  if (first?.outcome !== 'failed' || !wantsInspection(settings)) return 0
  return settings['fix-command'] === undefined ? Math.min(seconds / 3, 4 * first.seconds) : seconds / 2
}

function reasonOf({ verdict, reason }: Conclusion, original: Diagnosis | undefined): string {
  return verdict === 'partly-reproduced' && original?.inconclusive ? INCONCLUSIVE : reason
}
