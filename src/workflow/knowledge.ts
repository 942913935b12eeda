import type { Expr } from '@actions/expressions'
import { Grouping, Logical, Unary } from '@actions/expressions/ast'
import type { Json, JsonObject } from '../model/json.js'
import type { ContextPath, Template, TemplateMap } from '../model/workflow.js'
import { evaluateTree, type Scope } from './evaluator.js'
import { recordedValue, substitute } from './expressions.js'
import { callsOf, conditionTemplate, ExpressionError, loneExpression, referencesOf, type Expression } from './syntax.js'
import { isList, isMapping, keepValues, mapValues, textOf, valueAt } from './values.js'

/** What is known before a job runs. Here a value that is absent is unknown, where the runner would take it as null. */
export interface Knowledge extends Scope {
  /** The contexts that are known in full, so that what they lack is truly null. */
  readonly complete: readonly string[]
  /** An expression that fails counts as unknown, since the runner may never have come to it. */
  readonly onError?: (error: ExpressionError) => void
}

/** Text in which the expressions that could not be evaluated are left standing. */
export type PartialText = readonly (string | Pick<Expression, 'source'>)[]

export function isKnown(reference: ContextPath, { contexts, complete }: Knowledge): boolean {
  if (complete.includes(reference[0])) return true
  const value = valueAt(contexts, reference)
  // Of a mapping, only some keys may be known.
  if (value !== undefined) return !isMapping(value)
  return reference.some((_, length) => valueAt(contexts, reference.slice(0, length)) === null)
}

export function knownResult(expression: Expression, knowledge: Knowledge): Json | undefined {
  return recordedValue(expression, knowledge) ?? resultOf(expression, knowledge)
}

export function partialText(template: Template, knowledge: Knowledge): PartialText {
  return substitute(template, (expression) => {
    const value = knownResult(expression, knowledge)
    return value === undefined ? expression : textOf(value)
  })
}

export function isWhole(text: PartialText): text is readonly string[] {
  return text.every((part) => typeof part === 'string')
}

export function showText(text: PartialText): string {
  return text.map((part) => (typeof part === 'string' ? part : `\${{ ${part.source} }}`)).join('')
}

export function knownText(template: Template, knowledge: Knowledge): string | undefined {
  const text = partialText(template, knowledge)
  return isWhole(text) ? text.join('') : undefined
}

/** Evaluates every template within a YAML value. Undefined if any is unknown. */
export function knownValue(value: Json, knowledge: Knowledge): Json | undefined {
  if (typeof value === 'string') {
    const expression = loneExpression(value)
    return expression ? knownResult(expression, knowledge) : knownText(value, knowledge)
  }
  if (isList(value)) {
    const items = value.map((item) => knownValue(item, knowledge))
    return items.every((item) => item !== undefined) ? items : undefined
  }
  if (!isMapping(value)) return value
  const entries = Object.entries(mapValues(value, (item) => knownValue(item, knowledge)))
  return entries.every((entry): entry is [string, Json] => entry[1] !== undefined)
    ? Object.fromEntries(entries)
    : undefined
}

/** Whether a step with this `if` runs while all is well. Undefined if that depends on something unknown. */
export function knownCondition(condition: string | undefined, knowledge: Knowledge): boolean | undefined {
  const expression = loneExpression(conditionTemplate(condition))
  // Text around an expression makes a string that is never empty.
  return expression ? truthOf(expression, knowledge) : true
}

function resultOf({ source, tree }: Expression, knowledge: Knowledge): Json | undefined {
  if (tree instanceof Grouping) return resultOf({ source, tree: tree.group }, knowledge)
  if (tree instanceof Logical) {
    const passesOver = tree.operator.lexeme === '&&'
    const deciding = tree.args.find(
      (operand, index) =>
        index === tree.args.length - 1 || truthOf({ source, tree: operand }, knowledge) !== passesOver,
    )
    return deciding && resultOf({ source, tree: deciding }, knowledge)
  }
  return attempt({ source, tree }, knowledge)
}

/** Three-valued logic: `unknown && false` is false. */
function truthOf({ source, tree }: Expression, knowledge: Knowledge): boolean | undefined {
  const of = (operand: Expr): boolean | undefined => truthOf({ source, tree: operand }, knowledge)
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
  const result = attempt({ source, tree }, knowledge)
  return result === undefined ? undefined : Boolean(result)
}

function attempt(expression: Expression, knowledge: Knowledge): Json | undefined {
  const { tree } = expression
  if (callsOf(tree).includes('hashfiles') || !referencesOf(tree).every((each) => isKnown(each, knowledge)))
    return undefined
  try {
    return evaluateTree(expression, knowledge)
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error
    knowledge.onError?.(error)
    return undefined
  }
}

/** Why one of the templates cannot be evaluated, although all that it reads is known. */
export function evaluationProblem(templates: readonly Template[], knowledge: Knowledge): string | undefined {
  const errors: Error[] = []
  for (const template of templates) partialText(template, { ...knowledge, onError: (error) => errors.push(error) })
  return errors[0]?.message
}

/** Adds the variables of `env` blocks, in order, as far as they are known. */
export function withEnv(knowledge: Knowledge, maps: readonly TemplateMap[]): Knowledge {
  return maps.reduce((known, map) => {
    const outer = valueAt(known.contexts, ['env'])
    const own = typeof map === 'string' ? {} : mapValues(map, (template) => knownText(template, known))
    return withContexts(known, { env: keepValues({ ...(isMapping(outer) ? outer : {}), ...own }, (value) => value) })
  }, knowledge)
}

export function withContexts(knowledge: Knowledge, contexts: JsonObject): Knowledge {
  return { ...knowledge, contexts: { ...knowledge.contexts, ...contexts } }
}
