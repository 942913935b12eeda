import type { Cause } from '../model/report.js'
import type { ExperimentName } from '../settings/settings.js'
import { replayOf, settled, UNKNOWN, type Assessment } from './assessment.js'
import { blame } from './blame.js'
import { commitState, passed, plainTrials, type Evidence, type Experiment, type Purpose } from './evidence.js'
import { flakiness } from './flakiness.js'
import { onlyInCi } from './only-in-ci.js'

interface Affordability {
  readonly secondsLeft: number
  costOf(experiment: Experiment): number
}

/** A bisection needs its ends, and drift the last green commit, so each of these brings those replays. */
export const COMPARING: readonly ExperimentName[] = ['base', 'bisect', 'drift']

/**
 * What each kind of replay is worth, and the entries of `experiments` that allow it. Those worth nothing yet wait for
 * the repeats, since a flaky failure must not be bisected.
 */
const PURPOSES: Readonly<Record<Purpose, { readonly worth: number; readonly needs?: readonly ExperimentName[] }>> = {
  reproduce: { worth: Infinity },
  base: { worth: 20, needs: COMPARING },
  previous: { worth: 20, needs: COMPARING },
  'last-green': { worth: 20, needs: COMPARING },
  parent: { worth: 20, needs: COMPARING },
  head: { worth: 10, needs: COMPARING },
  repeat: { worth: 1 },
  bisect: { worth: 0, needs: ['bisect'] },
  confirm: { worth: 0 },
  factor: { worth: 0, needs: ['factors'] },
  'as-of': { worth: 0, needs: ['drift'] },
}

/** The experiment that says most for its cost among those that fit, or undefined when it is time to stop. */
export function nextExperiment(evidence: Evidence, budget: Affordability): Experiment | undefined {
  const yieldOf = (experiment: Experiment): number =>
    experiment.kind === 'replay' ? PURPOSES[experiment.purpose].worth / budget.costOf(experiment) : 0
  return wantedExperiments(evidence)
    .filter((experiment) => budget.costOf(experiment) < budget.secondsLeft)
    .toSorted((a, b) => yieldOf(b) - yieldOf(a))[0]
}

export function wantedExperiments(evidence: Evidence): Experiment[] {
  const isAllowed = (experiment: Experiment): boolean =>
    experiment.kind !== 'replay' ||
    (PURPOSES[experiment.purpose].needs?.some((name) => evidence.enabled.includes(name)) ?? true)
  return [...repeats(evidence), ...assess(evidence).wanted].filter(isAllowed)
}

export function causeOf(evidence: Evidence): Cause {
  const { cause } = assess(evidence)
  if (cause.kind === 'unknown' || cause.kind === 'flaky' || evidence.trials.some(passed)) return cause

  // Failures alone are also what something that is common to all replays would leave.
  const noPass = 'No replay passed the step, so the failure may come from'
  if (!evidence.hasOriginal) return { kind: 'unknown', explanation: `${noPass} the sandbox.` }
  if (evidence.dependsOnRun) return { kind: 'unknown', explanation: `${noPass} this run's event or artifacts.` }
  return cause
}

function repeats(evidence: Evidence): Experiment[] {
  const trials = plainTrials(evidence, evidence.tested)
  // What blocked one replay would block the next.
  const isFruitless = trials.at(-1)?.outcome === 'blocked'
  return isFruitless || trials.length >= evidence.attempts ? [] : [replayOf('repeat', evidence.tested)]
}

function assess(evidence: Evidence): Assessment {
  const explanation = flakiness(evidence)
  if (explanation) return settled({ kind: 'flaky', explanation })
  const state = commitState(evidence, evidence.tested)
  if (state === 'bad') return blame(evidence)
  if (state === 'good') return onlyInCi(evidence)
  if (!plainTrials(evidence, evidence.tested).some(({ inDoubt }) => inDoubt)) return settled(UNKNOWN)
  return settled({ kind: 'unknown', explanation: 'The replay may have failed for another reason than the job did.' })
}
