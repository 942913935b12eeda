import { shortSha } from '../model/names.js'
import type { Cause } from '../model/report.js'
import type { ExperimentName } from '../model/settings.js'
import { replayOf, settled, UNKNOWN, type Assessment } from './assessment.js'
import { blame } from './blame.js'
import { commitState, passed, plainTrials, stateOf, type Evidence, type Experiment, type Purpose } from './evidence.js'
import { factorTrials, onlyInCi } from './only-in-ci.js'

/**
 * What each kind of replay is worth, and the entry of `experiments` that allows it. Those worth nothing yet wait for
 * the repeats, since a flaky failure must not be bisected.
 */
const PURPOSES: Readonly<Record<Purpose, { readonly worth: number; readonly needs?: ExperimentName }>> = {
  reproduce: { worth: Infinity },
  base: { worth: 20, needs: 'base' },
  previous: { worth: 20, needs: 'base' },
  'last-green': { worth: 20, needs: 'base' },
  parent: { worth: 20, needs: 'base' },
  head: { worth: 10, needs: 'base' },
  repeat: { worth: 1 },
  bisect: { worth: 0, needs: 'bisect' },
  confirm: { worth: 0 },
  factor: { worth: 0, needs: 'factors' },
  'as-of': { worth: 0, needs: 'drift' },
}

/** The experiment that says most for its cost among those that fit, or undefined when it is time to stop. */
export function nextExperiment(
  evidence: Evidence,
  budget: { secondsLeft: number; costOf(experiment: Experiment): number },
): Experiment | undefined {
  const yieldOf = (experiment: Experiment): number =>
    experiment.kind === 'replay' ? PURPOSES[experiment.purpose].worth / Math.max(budget.costOf(experiment), 0.01) : 0
  return wantedExperiments(evidence)
    .filter((experiment) => budget.costOf(experiment) < budget.secondsLeft)
    .toSorted((a, b) => yieldOf(b) - yieldOf(a))[0]
}

export function wantedExperiments(evidence: Evidence): Experiment[] {
  const isAllowed = (experiment: Experiment): boolean => {
    const needs = experiment.kind === 'replay' ? PURPOSES[experiment.purpose].needs : 'bisect'
    return needs === undefined || evidence.enabled.includes(needs)
  }
  return [...repeats(evidence), ...assess(evidence).wanted].filter(isAllowed)
}

export function causeOf(evidence: Evidence): Cause {
  const { cause } = assess(evidence)
  const sandboxIsCleared = evidence.hasOriginal || evidence.trials.some(passed)
  return sandboxIsCleared || cause.kind === 'flaky' ? cause : UNKNOWN
}

function repeats(evidence: Evidence): Experiment[] {
  const trials = plainTrials(evidence, evidence.tested)
  // What stopped one replay, or an earlier step of it, would stop the next.
  const isFruitless = trials.every(({ outcome }) => outcome === 'blocked' || outcome === 'other-failure')
  return isFruitless || trials.length >= evidence.attempts ? [] : [replayOf('repeat', evidence.tested)]
}

function assess(evidence: Evidence): Assessment {
  const explanation = flakiness(evidence)
  if (explanation) return settled({ kind: 'flaky', explanation })
  switch (commitState(evidence, evidence.tested)) {
    case 'bad':
      return blame(evidence)
    case 'good':
      return onlyInCi(evidence)
    default:
      return settled(UNKNOWN)
  }
}

function flakiness(evidence: Evidence): string | undefined {
  const { tested, trials, factors, passedInAttempt } = evidence
  const mixed = trials.find(({ commit }) => commitState(evidence, commit) === 'mixed')?.commit
  if (mixed !== undefined) {
    return `${mixed === tested ? 'This commit' : `An earlier commit, ${shortSha(mixed)},`} both failed this way and passed.`
  }
  const factor = factors.find((candidate) => stateOf(factorTrials(evidence, candidate)) === 'mixed')
  if (factor) return `This commit both failed this way and passed with ${factor.label}.`
  return passedInAttempt === undefined ? undefined : passedOnGitHub(passedInAttempt)
}

export function passedOnGitHub(attempt: number): string {
  return `This job passed on the same commit in attempt ${attempt} of the run.`
}
