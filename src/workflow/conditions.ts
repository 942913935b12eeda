import type { Expr } from '@actions/expressions'
import { Binary, Literal } from '@actions/expressions/ast'
import type { ExpressionReference } from '../model/workflow.js'
import { callsFunction, contextPaths, inField, readsContext } from './references.js'
import { callsStatusFunction, conditionTemplate, expressionsIn, nodesOf, plainContextPath } from './syntax.js'

/** Whether a step's `if` reads earlier steps, files or caches, so that a replay may decide it differently. */
export function dependsOnState(references: readonly ExpressionReference[]): boolean {
  const inCondition = inField(references, 'if')
  return (
    readsContext(inCondition, 'steps') || callsFunction(inCondition, 'hashFiles') || readsKey(inCondition, /cache/i)
  )
}

/** Whether an `if` calls a status function. Any other step is skipped once the job has failed. */
export function checksJobStatus(condition = ''): boolean {
  return condition.trim() !== '' && callsStatusFunction(conditionTemplate(condition))
}

/** Whether a step's `if` reads whether a cache was restored. */
export function readsCacheResult(references: readonly ExpressionReference[]): boolean {
  return readsKey(inField(references, 'if'), /cache[-_]?(?:hit|matched|restored)/i)
}

function readsKey(references: readonly ExpressionReference[], pattern: RegExp): boolean {
  return contextPaths(references).some((path) => path.some((key) => pattern.test(key)))
}

/** Whether an `if` contains a comparison such as `steps.cache.outputs.cache-hit == 'true'`. */
export function testsForCacheHit(condition: string | undefined): boolean {
  const isHitAndTrue = (hit: Expr, value: Expr): boolean =>
    /cache[-_]?hit$/i.test(plainContextPath(hit)?.at(-1) ?? '') &&
    value instanceof Literal &&
    value.token.lexeme.toLowerCase() === "'true'"
  return expressionsIn(conditionTemplate(condition))
    .flatMap(({ tree }) => nodesOf(tree))
    .filter((node) => node instanceof Binary)
    .some(
      ({ left, operator, right }) =>
        operator.lexeme === '==' && (isHitAndTrue(left, right) || isHitAndTrue(right, left)),
    )
}
