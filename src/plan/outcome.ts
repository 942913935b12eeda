import { isRefailError } from '../model/errors.js'
import type { Blocker, JobPlan } from '../model/plan.js'
import { ExpressionError } from '../workflow/syntax.js'
import { WorkflowError } from '../workflow/workflow-error.js'
import { blocker } from './messages.js'

export type PlanOutcome = { readonly plan: JobPlan } | { readonly blocker: Blocker }

/** A run's workflow is not the operator's input, so a missing or broken one gives a blocker instead of an error. */
export async function outcomeOf<T extends { readonly plan: JobPlan }>(
  path: string,
  planning: Promise<T | Blocker>,
): Promise<T | { readonly blocker: Blocker }> {
  try {
    const result = await planning
    return 'code' in result ? { blocker: result } : result
  } catch (error) {
    if (error instanceof WorkflowError) return { blocker: blocker('invalid-workflow', error.message, error.position) }
    if (error instanceof ExpressionError) return { blocker: blocker('bad-expression', error.message, { path }) }
    if (isRefailError(error, 'input')) return { blocker: blocker('workflow-unreadable', error.message, { path }) }
    throw error
  }
}
