import type { Expr } from '@actions/expressions'
import { Grouping, Logical, Unary } from '@actions/expressions/ast'
import type { Json, JsonObject } from '../model/json.js'
import type { ContextPath, Template, TemplateMap } from '../model/workflow.js'
import { evaluateTree, type ExpressionScope } from './evaluator.js'
import { recordedValue, substitute } from './expressions.js'
import {
  callsOf,
  conditionTemplate,
  contextPathsOf,
  ExpressionError,
  loneExpression,
  type Expression,
} from './syntax.js'
import { isList, isMapping, keepValues, mapValues, textOf, valueAt } from './values.js'

/** The contexts as far as they are known before a job runs. An absent value is unknown, not null as on the runner. */
export interface PartialScope extends ExpressionScope {
  /** The contexts that are known in full, so that a value absent from them is null. */
  readonly complete: readonly string[]
  /** Receives evaluation errors. A failing expression counts as unknown, since the runner may never have reached it. */
  readonly onError?: (error: ExpressionError) => void
}

/** Text that still contains the expressions that could not be evaluated. */
export type PartialText = readonly (string | Pick<Expression, 'source'>)[]

export function isKnown(reference: ContextPath, { contexts, complete }: PartialScope): boolean {
  if (complete.includes(reference[0])) return true
  const value = valueAt(contexts, reference)
  // A mapping may have more keys than those that are known.
  if (value !== undefined) return !isMapping(value)
  return reference.some((_, length) => valueAt(contexts, reference.slice(0, length)) === null)
}

export function knownResult(expression: Expression, scope: PartialScope): Json | undefined {
  return recordedValue(expression, scope) ?? resultOf(expression, scope)
}

export function partialText(template: Template, scope: PartialScope): PartialText {
  return substitute(template, (expression) => {
    const value = knownResult(expression, scope)
    return value === undefined ? expression : textOf(value)
  })
}

export function isFullyKnown(text: PartialText): text is readonly string[] {
  return text.every((part) => typeof part === 'string')
}

export function showText(text: PartialText): string {
  return text.map((part) => (typeof part === 'string' ? part : `\${{ ${part.source} }}`)).join('')
}

export function knownText(template: Template, scope: PartialScope): string | undefined {
  const text = partialText(template, scope)
  return isFullyKnown(text) ? text.join('') : undefined
}

/** Evaluates every template within a YAML value. Returns undefined if any is unknown. */
export function knownValue(value: Json, scope: PartialScope): Json | undefined {
  if (typeof value === 'string') {
    const expression = loneExpression(value)
    return expression ? knownResult(expression, scope) : knownText(value, scope)
  }
  if (isList(value)) {
    const items = value.map((item) => knownValue(item, scope))
    return items.every((item) => item !== undefined) ? items : undefined
  }
  if (!isMapping(value)) return value
  const entries = Object.entries(mapValues(value, (item) => knownValue(item, scope)))
  return entries.every((entry): entry is [string, Json] => entry[1] !== undefined)
    ? Object.fromEntries(entries)
    : undefined
}

/** Whether a step with this `if` runs when no step has failed, or undefined if that depends on an unknown value. */
export function knownCondition(condition: string | undefined, scope: PartialScope): boolean | undefined {
  const expression = loneExpression(conditionTemplate(condition))
  // Text around an expression makes a string that is never empty.
  return expression ? truthOf(expression, scope) : true
}

function resultOf({ source, tree }: Expression, scope: PartialScope): Json | undefined {
  if (tree instanceof Grouping) return resultOf({ source, tree: tree.group }, scope)
  if (tree instanceof Logical) {
    const continuesOn = tree.operator.lexeme === '&&'
    const deciding = tree.args.find(
      (operand, index) => index === tree.args.length - 1 || truthOf({ source, tree: operand }, scope) !== continuesOn,
    )
    return deciding && resultOf({ source, tree: deciding }, scope)
  }
  return evaluateIfKnown({ source, tree }, scope)
}

/** Evaluates with three-valued logic, in which `unknown && false` is false. */
function truthOf({ source, tree }: Expression, scope: PartialScope): boolean | undefined {
  const of = (operand: Expr): boolean | undefined => truthOf({ source, tree: operand }, scope)
  if (tree instanceof Grouping) return of(tree.group)
  if (tree instanceof Unary) {
    const truth = of(tree.expr)
    return truth === undefined ? undefined : !truth
  }
  if (tree instanceof Logical) {
    const decisive = tree.operator.lexeme === '||'
    const truths = tree.args.map(of)
    if (truths.includes(decisive)) return decisive
    return truths.includes(undefined) ? undefined : !decisive
  }
  const result = evaluateIfKnown({ source, tree }, scope)
  return result === undefined ? undefined : Boolean(result)
}

function evaluateIfKnown(expression: Expression, scope: PartialScope): Json | undefined {
  const { tree } = expression
  if (callsOf(tree).includes('hashfiles') || !contextPathsOf(tree).every((each) => isKnown(each, scope)))
    return undefined
  try {
    return evaluateTree(expression, scope)
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error
    scope.onError?.(error)
    return undefined
  }
}

/** Why one of the templates cannot be evaluated, although all that it reads is known. */
export function evaluationProblem(templates: readonly Template[], scope: PartialScope): string | undefined {
  const errors: Error[] = []
  for (const template of templates) partialText(template, { ...scope, onError: (error) => errors.push(error) })
  return errors[0]?.message
}

/** Adds the variables of `env` blocks, in order, as far as they are known. */
export function withEnv(scope: PartialScope, maps: readonly TemplateMap[]): PartialScope {
  return maps.reduce((known, map) => {
    const outer = valueAt(known.contexts, ['env'])
    const own = typeof map === 'string' ? {} : mapValues(map, (template) => knownText(template, known))
    return withContexts(known, { env: keepValues({ ...(isMapping(outer) ? outer : {}), ...own }, (value) => value) })
  }, scope)
}

export function withContexts(scope: PartialScope, contexts: JsonObject): PartialScope {
  return { ...scope, contexts: { ...scope.contexts, ...contexts } }
}
