import { data, Evaluator, wellKnownFunctions } from '@actions/expressions'
import type { FunctionDefinition } from '@actions/expressions/funcs/info'
import { equals } from '@actions/expressions/result'
import { messageOf } from '../model/errors.js'
import type { Json, JsonObject, Variables } from '../model/json.js'
import { LIMITS } from './limits.js'
import { callsOf, contextPathsOf, ExpressionError, type Expression } from './syntax.js'
import { entryOf, isList } from './values.js'

export interface ExpressionScope {
  /** A context that is absent is null. */
  readonly contexts: JsonObject
  /** The job's status so far. The default is `success`. */
  readonly status?: 'success' | 'failure'
  /** Implements `hashFiles`. By default no file matches. */
  readonly hashFiles?: (patterns: string[]) => string
  /** Values that replace whole expressions, keyed by each expression's trimmed source. */
  readonly recorded?: Variables
}

type Call = (...args: data.ExpressionData[]) => data.ExpressionData

export function evaluateTree({ source, tree }: Expression, scope: ExpressionScope): Json {
  try {
    const contexts = new data.Dictionary()
    for (const name of new Set(contextPathsOf(tree).map(([context]) => context))) {
      contexts.add(name, toData(entryOf(scope.contexts, name) ?? null))
    }
    const functions = callsOf(tree).length > 0 ? functionsFor(scope) : undefined
    return fromData(new Evaluator(tree, contexts, functions).evaluate())
  } catch (cause) {
    throw new ExpressionError(source, messageOf(cause), { cause })
  }
}

/** GitHub's `==`, which ignores case and converts between types. */
export function looselyEqual(a: Json, b: Json): boolean {
  return equals(toData(a), toData(b))
}

function functionsFor({ status = 'success', hashFiles }: ExpressionScope): Map<string, FunctionDefinition> {
  const calls: Record<string, Call> = {
    ...textBuilders(),
    always: () => toData(true),
    cancelled: () => toData(false),
    failure: () => toData(status === 'failure'),
    success: () => toData(status === 'success'),
    hashfiles: (...patterns) => toData(hashFiles?.(patterns.map((pattern) => pattern.coerceString())) ?? ''),
    // The library's own reader sets no limit on depth.
    fromjson: (text) => toData(JSON.parse(text.coerceString()) as Json),
  }
  return new Map(Object.entries(calls).map(([name, call]) => [name, { name, call, minArgs: 0, maxArgs: Infinity }]))
}

/** Nested calls can multiply a text's size, so these functions share a budget that is checked before each call. */
function textBuilders(): Record<string, Call> {
  let budget: number = LIMITS.builtCharacters
  const bounded = (name: string, estimate: (...args: data.ExpressionData[]) => number): Call => {
    return (...args) => {
      const result = estimate(...args) > budget ? undefined : wellKnownFunctions[name]?.call(...args)
      budget -= sizeOf(result)
      if (result && budget >= 0) return result
      throw new Error(`it builds more than the limit of ${LIMITS.builtCharacters} characters`)
    }
  }
  return {
    format: bounded('format', (pattern, ...values) =>
      [...pattern.coerceString().matchAll(/\{(\d+)/g)].reduce((sum, [, n]) => sum + sizeOf(values[Number(n)]), 0),
    ),
    join: bounded('join', (list, ...rest) => (list instanceof data.Array ? list.values().length * sizeOf(rest[0]) : 0)),
    tojson: bounded('tojson', sizeOf),
  }
}

function sizeOf(value: data.ExpressionData | undefined): number {
  return value?.coerceString().length ?? 0
}

function toData(value: Json, depth = 0): data.ExpressionData {
  if (value === null) return new data.Null()
  if (typeof value === 'string') return new data.StringData(value)
  if (typeof value === 'number') return new data.NumberData(value)
  if (typeof value === 'boolean') return new data.BooleanData(value)
  if (depth > 2 * LIMITS.depth) throw new Error('a value is nested too deeply')
  if (isList(value)) {
    const list = new data.Array()
    for (const item of value) list.add(toData(item, depth + 1))
    return list
  }
  const mapping = new data.Dictionary()
  for (const [key, item] of Object.entries(value)) mapping.add(key, toData(item, depth + 1))
  return mapping
}

function fromData(value: data.ExpressionData): Json {
  if (value instanceof data.Array) return value.values().map(fromData)
  if (value instanceof data.Dictionary) {
    return Object.fromEntries(value.pairs().map((pair) => [pair.key, fromData(pair.value)]))
  }
  if (value instanceof data.Null) return null
  // The library mistakes inherited members such as `constructor` for functions.
  if (!value.primitive) throw new Error('it calls an unknown function')
  return value.value
}
