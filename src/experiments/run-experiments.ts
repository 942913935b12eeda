import { Budget } from './budget.js'
import { expectedSeconds, LEAST_SECONDS } from './costs.js'
import type { Evidence, Observation } from './evidence.js'
import { keyOf, type Experiment, type Lookup, type LookupAnswers, type RunExperiment } from './experiment.js'
import { assessAll, wantedExperiments } from './policy.js'

/** What the experiments on one failed job need from outside. */
export interface ExperimentEffects {
  run(experiment: RunExperiment, evidence: Evidence, secondsLeft: number): Promise<Observation>
  /** Gives an empty answer to a lookup that fails. */
  lookUp(lookup: Lookup): Promise<LookupAnswers[Lookup['kind']]>
  /** Called at the start, and whenever the evidence has grown. */
  onEvidence(evidence: Evidence): void
}

/** Runs what the policy asks for, until it asks for nothing more or for nothing that fits the budget. */
export async function runExperiments(
  start: Evidence,
  { budget, stepSeconds }: { budget: Budget; stepSeconds: number },
  effects: ExperimentEffects,
): Promise<Evidence> {
  let evidence = start
  for (;;) {
    effects.onEvidence(evidence)
    const fits = (experiment: Experiment): boolean =>
      expectedSeconds(experiment, evidence, stepSeconds) <= budget.secondsLeft
    const next = wantedExperiments(assessAll(evidence)).find(fits)
    if (!next) return evidence

    if (next.kind === 'run') {
      const observation = await effects.run(next, evidence, budget.secondsLeft)
      // A run that the budget cut short says nothing for or against its tree.
      if (observation.problem !== undefined && budget.secondsLeft < LEAST_SECONDS) continue
      evidence = { ...evidence, observations: [...evidence.observations, observation] }
    } else {
      evidence = { ...evidence, answers: new Map(evidence.answers).set(keyOf(next), await effects.lookUp(next)) }
    }
  }
}
