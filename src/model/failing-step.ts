import type { JobPlan, PlannedStep } from './plan.js'

type Steps = Pick<JobPlan, 'steps'>

export function failingStep({ steps }: Steps): PlannedStep | undefined {
  return steps.find(({ failed }) => failed)
}

/** The steps that a replay comes to, the failing one last. None when no step has failed. */
export function stepsToFailure({ steps }: Steps): PlannedStep[] {
  return steps.slice(0, steps.findIndex(({ failed }) => failed) + 1)
}
