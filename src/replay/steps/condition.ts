import type { ExpressionReference } from '../../model/workflow.js'
import { readsCacheResult, testsForCacheHit } from '../../workflow/conditions.js'
import { evaluateCondition } from '../../workflow/expressions.js'
import { callsFunction, contextPaths, inField } from '../../workflow/references.js'
import { StepError } from '../step-error.js'
import { evaluate, type StepRun } from './step-run.js'

/**
 * Decides a step's `if`. A replay knows little of the event and nothing of the secrets, so when it disagrees with the
 * original job, the original wins. The exception is an `if` about the replay's own caches, files and earlier steps.
 */
export async function shouldRun(run: StepRun): Promise<boolean> {
  const { step, references, failed, ranOriginally } = run.planned
  const runsHere = await evaluate(run, (scope) => evaluateCondition(step.if, scope)).catch((error: unknown) => {
    if (ranOriginally === undefined || !(error instanceof StepError)) throw error
    return ranOriginally
  })
  if (ranOriginally === undefined || ranOriginally === runsHere) return runsHere
  if (failed) return true

  const inCondition = inField(references, 'if')
  const observed = observedMembers(run, inCondition)
  if (runsHere) return readsCacheResult(references) || callsFunction(inCondition, 'hashFiles') || observed.length > 0
  return !testsForCacheHit(step.if) && !observed.includes('outcome')
}

/** The members (`outputs`, `outcome`, `conclusion`) that the references read of steps that ran in this replay. */
function observedMembers({ frame }: StepRun, references: readonly ExpressionReference[]): string[] {
  return contextPaths(references).flatMap(([context, id = '', member]) =>
    context === 'steps' && member !== undefined && frame.results.get(id)?.observed ? member.toLowerCase() : [],
  )
}
