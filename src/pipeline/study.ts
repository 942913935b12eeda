import type { Evidence } from '../experiments/evidence.js'
import { factorsFor } from '../experiments/factors.js'
import { landmarksOf } from '../experiments/history.js'
import { runExperiments, type Study } from '../experiments/lab.js'
import { outcomeOf } from '../experiments/observation.js'
import type { Category, Diagnosis } from '../model/diagnosis.js'
import { shortSha } from '../model/names.js'
import type { JobPlan } from '../model/plan.js'
import type { Replay } from '../model/replay.js'
import type { Background } from './background.js'
import { benchFor, diagnoseAttempt, type Subject } from './bench.js'
import type { Context } from './context.js'

export interface Allowance {
  readonly firstReplaySeconds: number
  /** Asked once the first replay is over. */
  experimentSeconds(): number
}

const DETERMINISTIC: readonly Category[] = ['compile', 'lint', 'typecheck']
const DEFAULT_ATTEMPTS = 3

/** Replays a failure once, and then spends the allowance on finding whose fault it is. The caller closes `replay`. */
export async function study(
  subject: Subject,
  replay: Replay,
  known: { original?: Diagnosis; background: Promise<Background> },
  allowance: Allowance,
  context: Context,
): Promise<Study> {
  const { settings, machine, audience } = context
  const { original } = known
  audience.say(`Replaying "${subject.plan.name}" at ${shortSha(subject.source.tested.sha)}`)
  const attempt = await replay.attempt({ timeoutSeconds: allowance.firstReplaySeconds })
  const diagnosis = diagnoseAttempt(attempt, subject, context)
  const first = { attempt, diagnosis, outcome: outcomeOf(attempt, diagnosis, original) }
  const sought = original ?? (first.outcome === 'failed' ? diagnosis : undefined)

  const { history, passedInAttempt } = await known.background
  const deterministic = sought !== undefined && DETERMINISTIC.includes(sought.category)
  const repeats = settings.experiments.includes('repeat') && !deterministic
  const evidence: Evidence = {
    ...landmarksOf({ ...subject, ...subject.source }, history),
    enabled: settings.experiments,
    attempts: settings.attempts ?? (repeats ? DEFAULT_ATTEMPTS : 1),
    deterministic,
    hasOriginal: original !== undefined,
    passedInAttempt,
    factors: deterministic ? [] : factorsFor(settings.cpus ?? machine.cpus),
    canResolveAsOf: canResolveAsOf(subject.plan),
    trials: [],
    lines: {},
  }
  const start = { evidence, replay, first, sought, budgetSeconds: allowance.experimentSeconds() }
  return runExperiments(start, benchFor(subject, history.lastGreen, context))
}

function canResolveAsOf({ steps }: JobPlan): boolean {
  return steps.some(({ step }) => step.kind === 'run' && /\b(?:npm|npx|uvx?)\s/.test(step.script))
}
