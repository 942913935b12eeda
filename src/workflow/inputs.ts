import type { Json, JsonObject } from '../model/json.js'
import { knownValue, type Knowledge } from './knowledge.js'
import { entryOf, keepValues, textOf } from './values.js'
import type { InputDefinitions } from './workflow-definition.js'

/** An input in its declared type. A log shows every value as text. */
export function typedInput(value: Json, type: string | undefined): Json {
  if (type === 'boolean') return textOf(value).toLowerCase() === 'true'
  return type === 'number' ? Number(value) : textOf(value)
}

export function defaultInputs(definitions: InputDefinitions, knowledge: Knowledge): JsonObject {
  return givenInputs(definitions, {}, knowledge)
}

/** The inputs that follow from a caller's `with`. Those that are unknown are left out. */
export function givenInputs(definitions: InputDefinitions, given: JsonObject, knowledge: Knowledge): JsonObject {
  return keepValues(definitions, (definition, name) => {
    const value = knownValue(entryOf(given, name) ?? definition.default ?? null, knowledge)
    return value === undefined ? undefined : typedInput(value, definition.type)
  })
}
