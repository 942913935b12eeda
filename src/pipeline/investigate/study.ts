import { experimentInputsOf } from '../../experiments/inputs.js'
import { runExperiments, type Study } from '../../experiments/lab.js'
import { referenceCommitsOf } from '../../experiments/reference-commits.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { shortSha } from '../../model/names.js'
import type { Replayer } from '../../model/replay.js'
import type { Context } from '../context.js'
import { benchFor, sight, type ReplayTarget } from './replays.js'
import type { Background } from './run-history.js'

export interface Allowance {
  readonly firstReplaySeconds: number
  /** Asked once the first replay is over. */
  experimentSeconds(): number
}

/** Replays a failure once, and then spends the allowance on finding whose fault it is. The caller closes `replay`. */
export async function study(
  subject: ReplayTarget,
  replay: Replayer,
  { original, background }: { original?: Diagnosis; background: Promise<Background> },
  allowance: Allowance,
  context: Context,
): Promise<Study> {
  const { settings, machine, logger } = context
  const { plan, source } = subject
  const timeoutSeconds = allowance.firstReplaySeconds
  logger.info(`Replaying "${plan.name}" at ${shortSha(source.tested.sha)}`)
  // This may turn out to be the last green commit too.
  const first = await sight(replay, { timeoutSeconds, listsPackages: true }, subject, context)

  const { history, passedInAttempt } = await background
  const circumstances = {
    landmarks: referenceCommitsOf({ ...subject, ...source }, history),
    plan,
    files: source.files,
    original,
    replayed: first.diagnosis,
    passedInAttempt,
    cpus: settings.cpus ?? machine.cpus,
  }
  const premises = experimentInputsOf(circumstances, settings)
  const budgetSeconds = allowance.experimentSeconds()
  const bench = benchFor(subject, history.lastGreen, { ...context, sources: context.sources.within(budgetSeconds) })
  return runExperiments({ premises, replay, first, original, timeoutSeconds, budgetSeconds }, bench)
}
