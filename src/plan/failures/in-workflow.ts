import type { ExpressionReference, Step } from '../../model/workflow.js'
import { knownCondition } from '../../workflow/partial-evaluation.js'
import { inField, readsContext, stepReferences } from '../../workflow/references.js'
import { actionName } from '../actions/roles.js'
import { writtenCommands } from '../steps/parse-step.js'
import type { FailureCandidate, StepWork } from './candidate.js'
import type { ResultDependencies } from './real-failures.js'
import { couldBeGate, decidesInScript } from './step-work.js'

/** How a job's steps depend on each other's results, according to the workflow. */
export function dependenciesIn(steps: readonly Step[]): ResultDependencies {
  return {
    behindGate: (gate, earlier) => {
      const { step } = gate
      if (!step) return []
      const references = stepReferences(step)
      const readBy = (reading: readonly ExpressionReference[]): (typeof gate)[] =>
        earlier.filter((each) => each.step?.id !== undefined && readsContext(reading, `steps.${each.step.id}`))
      // A condition that holds even when every step passes leaves the decision to the script.
      const tested = runsGiven(step, steps, 'success') === true ? [] : readBy(inField(references, 'if'))
      if (tested.length > 0 || !decidesInScript(writtenWork(step))) return tested
      return readBy(references.filter(({ field }) => field !== 'if' && field !== 'name'))
    },
    reactsTo: ({ step, work }, failures) => {
      if (!step) return false
      const failed = failures.flatMap((failure) => failure.step ?? [])
      const repeatsStatus = couldBeGate(work) && readsContext(stepReferences(step), 'job.status')
      return repeatsStatus || runsGiven(step, failed, 'success') === false
    },
  }
}

/**
 * The step that must have failed for a gate to run, when its `if` leaves only one. The API lists a step with
 * `continue-on-error` as a success, so without a log nothing else shows that failure.
 */
export function failureImpliedBy({ step, work }: FailureCandidate, steps: readonly Step[]): Step | undefined {
  if (!step || !couldBeGate(work)) return undefined
  const [only, ...others] = steps
    .slice(0, step.index)
    .filter((each) => each.continueOnError !== undefined && runsGiven(step, [each], 'success') === false)
  return only && others.length === 0 && runsGiven(step, [only], 'failure') !== false ? only : undefined
}

export function writtenWork(step: Step): StepWork {
  if (step.kind === 'uses') return { action: actionName(step.action), script: step.with.script ?? '', commands: [] }
  return { action: '', script: step.kind === 'run' ? step.script : '', commands: writtenCommands(step) }
}

/** Whether a step's `if` holds when the job is green and `steps` have this outcome. Undefined if more decides it. */
function runsGiven(step: Step, steps: readonly Step[], outcome: 'success' | 'failure'): boolean | undefined {
  const results = steps.flatMap(({ id }) =>
    id === undefined ? [] : [[id, { outcome, conclusion: 'success' }] as const],
  )
  const contexts = { steps: Object.fromEntries(results), job: { status: 'success' } }
  return knownCondition(step.if, { contexts, complete: [] })
}
