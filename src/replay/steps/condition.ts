import type { ExpressionReference } from '../../model/workflow.js'
import { checksJobStatus, readsCacheResult, testsForCacheHit } from '../../workflow/conditions.js'
import { evaluateCondition } from '../../workflow/expressions.js'
import { knownCondition } from '../../workflow/partial-evaluation.js'
import { callsFunction, contextPaths, inField } from '../../workflow/references.js'
import { StepError } from '../step-error.js'
import { evaluate, type StepRun } from './step-run.js'

/**
 * Decides a step's `if`. A replay knows little of the event and nothing of the secrets, so when it disagrees with the
 * original job, the original wins. The exception is an `if` about the replay's own caches, files and earlier steps.
 */
export async function shouldRun(run: StepRun): Promise<boolean> {
  const { step, references, failed, ranOriginally } = run.planned
  if (isRuledOutByResults(run)) return false
  const runsHere = await evaluate(run, (scope) => evaluateCondition(step.if, scope)).catch((error: unknown) => {
    if (ranOriginally === undefined || !(error instanceof StepError)) throw error
    return ranOriginally
  })
  if (ranOriginally === undefined || ranOriginally === runsHere) return runsHere
  if (!runsHere) return failed || !testsForCacheHit(step.if)

  const inCondition = inField(references, 'if')
  return readsCacheResult(references) || callsFunction(inCondition, 'hashFiles') || readsObserved(run, inCondition)
}

/**
 * Whether the job's status and the outcomes of earlier steps make the `if` false, whatever else it reads. Such a step
 * is never forced to run: a gate that was forced would fail a replay whose tests had passed.
 */
function isRuledOutByResults({ planned: { step }, frame: { results, status } }: StepRun): boolean {
  if (status === 'failure' && !checksJobStatus(step.if)) return true
  const observed = [...results].flatMap(([id, { observed, outcome, conclusion }]) =>
    observed ? [[id, { outcome, conclusion }] as const] : [],
  )
  const contexts = { steps: Object.fromEntries(observed), job: { status } }
  return knownCondition(step.if, { contexts, status, complete: [] }) === false
}

/** Whether the references read a step that ran in this replay. */
function readsObserved({ frame }: StepRun, references: readonly ExpressionReference[]): boolean {
  return contextPaths(references).some(
    ([context, id = '', member]) => context === 'steps' && member !== undefined && frame.results.get(id)?.observed,
  )
}
