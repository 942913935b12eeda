import type { Json, JsonObject } from '../model/json.js'
import { knownValue, type PartialScope } from './partial-evaluation.js'
import { entryOf, keepValues, textOf } from './values.js'
import type { InputDefinitions } from './workflow-definition.js'

/** Converts an input to its declared type, because a log shows every value as text. */
export function typedInput(value: Json, type: string | undefined): Json {
  if (type === 'boolean') return textOf(value).toLowerCase() === 'true'
  return type === 'number' ? Number(value) : textOf(value)
}

export function defaultInputs(definitions: InputDefinitions, scope: PartialScope): JsonObject {
  return givenInputs(definitions, {}, scope)
}

/** The inputs that follow from a caller's `with`. Those that are unknown are left out. */
export function givenInputs(definitions: InputDefinitions, given: JsonObject, scope: PartialScope): JsonObject {
  return keepValues(definitions, (definition, name) => {
    const value = knownValue(entryOf(given, name) ?? definition.default ?? null, scope)
    return value === undefined ? undefined : typedInput(value, definition.type)
  })
}
