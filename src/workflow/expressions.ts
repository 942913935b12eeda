import type { Json } from '../model/json.js'
import type { Template, TemplateMap } from '../model/workflow.js'
import { evaluateTree, type ExpressionScope } from './evaluator.js'
import { LIMITS } from './limits.js'
import {
  callsStatusFunction,
  conditionTemplate,
  ExpressionError,
  loneExpression,
  parseTemplate,
  type Expression,
} from './syntax.js'
import { isMapping, mapValues, textOf } from './values.js'

export { ExpressionError, type ExpressionScope }

export function interpolate(template: Template, scope: ExpressionScope): string {
  return substitute(template, (expression) => textOf(evaluate(expression, scope))).join('')
}

/** Like `interpolate`, but a template that is one expression keeps its type. */
export function evaluateValue(template: Template, scope: ExpressionScope): Json {
  const expression = loneExpression(template)
  return expression ? evaluate(expression, scope) : interpolate(template, scope)
}

export function evaluateMap(map: TemplateMap, scope: ExpressionScope): Record<string, string> {
  if (typeof map !== 'string') return mapValues(map, (template) => interpolate(template, scope))
  const value = evaluateValue(map, scope)
  if (isMapping(value)) return mapValues(value, textOf)
  if (value === null || value === '') return {}
  throw new ExpressionError(map, 'it must give a mapping')
}

/** As on the runner, a condition that calls no status function also needs `success()`. */
export function evaluateCondition(condition: string | undefined, scope: ExpressionScope): boolean {
  const template = conditionTemplate(condition)
  if (scope.status === 'failure' && !callsStatusFunction(template)) return false
  // A log shows the boolean false as text, which would count as true.
  const expression = loneExpression(template)
  if (expression && recordedValue(expression, scope) === 'false') return false
  return Boolean(evaluateValue(template, scope))
}

export function recordedValue({ source }: Expression, { recorded = {} }: ExpressionScope): string | undefined {
  return Object.hasOwn(recorded, source) ? recorded[source] : undefined
}

/** The template's parts, with each expression replaced by what `replace` gives, within the limit on size. */
export function substitute<T>(template: Template, replace: (expression: Expression) => string | T): (string | T)[] {
  let size = 0
  return parseTemplate(template).map((part) => {
    if (typeof part === 'string') return part
    const replacement = replace(part)
    size += typeof replacement === 'string' ? replacement.length : 0
    if (size <= LIMITS.textCharacters) return replacement
    throw new ExpressionError(part.source, `the text grows beyond the limit of ${LIMITS.textCharacters} characters`)
  })
}

function evaluate(expression: Expression, scope: ExpressionScope): Json {
  return recordedValue(expression, scope) ?? evaluateTree(expression, scope)
}
