import { Lexer, Parser, type Expr } from '@actions/expressions'
import * as ast from '@actions/expressions/ast'
import { messageOf } from '../model/errors.js'
import type { ContextPath, Template } from '../model/workflow.js'
import { truncate } from '../text/clip.js'
import { LIMITS } from './limits.js'

const SHOWN_CHARACTERS = 200

/** An expression that cannot be parsed or evaluated. */
export class ExpressionError extends Error {
  override readonly name = 'ExpressionError'

  constructor(source: string, problem: string, options?: ErrorOptions) {
    super(
      `The expression \`${truncate(source, SHOWN_CHARACTERS)}\` is not valid: ${truncate(problem, SHOWN_CHARACTERS)}`,
      options,
    )
  }
}

export interface Expression {
  /** The expression's text, trimmed and without `${{ }}`. */
  readonly source: string
  readonly tree: Expr
}

const CONTEXTS = 'env github inputs job jobs matrix needs runner secrets steps strategy vars'.split(' ')
const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure', 'success']
const RUNNER_FUNCTIONS = [
  { name: 'hashFiles', minArgs: 1, maxArgs: 255 },
  ...STATUS_FUNCTIONS.map((name) => ({ name, minArgs: 0, maxArgs: 255 })),
]

export function parseExpression(source: string): Expression {
  if (source === '') throw new ExpressionError(source, 'it is empty')
  if (source.length > LIMITS.expressionCharacters) {
    throw new ExpressionError(source, `it is longer than the limit of ${LIMITS.expressionCharacters} characters`)
  }
  try {
    return { source, tree: new Parser(new Lexer(source).lex().tokens, CONTEXTS, RUNNER_FUNCTIONS).parse() }
  } catch (cause) {
    throw new ExpressionError(source, messageOf(cause), { cause })
  }
}

/** Splits a template into its literal texts and expressions, in order. Empty texts are omitted. */
export function parseTemplate(template: Template): (string | Expression)[] {
  const parts: (string | Expression)[] = []
  let position = 0
  for (let open = template.indexOf('${{'); open >= 0; open = template.indexOf('${{', position)) {
    const close = closingBraces(template, open + 3)
    parts.push(template.slice(position, open), parseExpression(template.slice(open + 3, close).trim()))
    position = close + 2
  }
  return [...parts, template.slice(position)].filter((part) => part !== '')
}

function closingBraces(template: Template, start: number): number {
  let quoted = false
  for (let index = start; index < template.length; index++) {
    if (template[index] === "'") quoted = !quoted
    else if (!quoted && template.startsWith('}}', index)) return index
  }
  throw new ExpressionError(template.slice(start).trim(), 'no `}}` closes it')
}

export function expressionsIn(template: Template): Expression[] {
  return parseTemplate(template).filter((part) => typeof part !== 'string')
}

/** The expression that makes up the whole template, if there is one. Only such an expression keeps its type. */
export function loneExpression(template: Template): Expression | undefined {
  const [first, ...rest] = parseTemplate(template)
  return typeof first === 'object' && rest.length === 0 ? first : undefined
}

/** Turns an `if` into a template, since an `if` may leave out `${{ }}`. */
export function conditionTemplate(condition: string | undefined): Template {
  const source = condition?.trim() ? condition : 'success()'
  return source.includes('${{') ? source : `\${{ ${source} }}`
}

/** The context path that makes up the whole of `tree`, such as `needs.build.outputs.version`. */
export function plainContextPath(tree: Expr): ContextPath | undefined {
  if (tree instanceof ast.ContextAccess) return [tree.name.lexeme.toLowerCase()]
  if (!(tree instanceof ast.IndexAccess && tree.index instanceof ast.Literal)) return undefined
  const parent = plainContextPath(tree.expr)
  return parent && [...parent, tree.index.literal.coerceString()]
}

export function contextPathsOf(tree: Expr): ContextPath[] {
  const reference = plainContextPath(tree)
  return reference ? [reference] : operandsOf(tree).flatMap(contextPathsOf)
}

/** The names of the functions that `tree` calls, in lower case. */
export function callsOf(tree: Expr): string[] {
  return nodesOf(tree).flatMap((node) =>
    node instanceof ast.FunctionCall ? node.functionName.lexeme.toLowerCase() : [],
  )
}

/** Whether an expression in the template calls `always`, `cancelled`, `failure` or `success`. */
export function callsStatusFunction(template: Template): boolean {
  return expressionsIn(template).some(({ tree }) => callsOf(tree).some((name) => STATUS_FUNCTIONS.includes(name)))
}

/** `tree` and all of its subexpressions. */
export function nodesOf(tree: Expr): Expr[] {
  return [tree, ...operandsOf(tree).flatMap(nodesOf)]
}

function operandsOf(tree: Expr): readonly Expr[] {
  if (tree instanceof ast.FunctionCall || tree instanceof ast.Logical) return tree.args
  if (tree instanceof ast.Binary) return [tree.left, tree.right]
  if (tree instanceof ast.IndexAccess) return [tree.expr, tree.index]
  if (tree instanceof ast.Unary) return [tree.expr]
  return tree instanceof ast.Grouping ? [tree.group] : []
}
