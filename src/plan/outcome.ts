import { isRefailError } from '../model/errors.js'
import type { Blocker, BlockerCode, JobPlan } from '../model/plan.js'
import { ExpressionError } from '../workflow/syntax.js'
import { WorkflowError } from '../workflow/workflow-error.js'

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

export function blocker(code: BlockerCode, message: string, details: Omit<Blocker, 'code' | 'message'> = {}): Blocker {
  return { code, message, ...details }
}

const LISTED = 5

/** Lists the first few distinct items in quotes, and counts the rest. */
export function listOf(items: readonly string[], quote = '`', most = LISTED): string {
  const distinct = [...new Set(items)]
  const shown = distinct.slice(0, most).map((item) => `${quote}${item}${quote}`)
  return shown.join(', ') + (distinct.length > most ? ` and ${distinct.length - most} more` : '')
}
