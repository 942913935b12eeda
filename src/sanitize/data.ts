import { z } from 'zod'
import { reportSchema } from '../model/report.js'
import type { Redactor } from './redactor.js'

/** The report's field names and enum values are never masked, even when a password happens to be `test`. */
const FIELD_NAME = /^[a-z][A-Za-z]{0,23}$/
let enumWords: ReadonlySet<string> | undefined

/** A copy of a JSON-shaped value with every string sanitized. */
export function sanitizeData(value: unknown, newRedactor: () => Redactor, field = ''): unknown {
  if (typeof value === 'string') return isEnumWord(field, value) ? value : newRedactor().sanitize(value)
  if (Array.isArray(value)) {
    // A list of strings may be the lines of one text, with a key or a dump across them.
    if (value.every((item) => typeof item === 'string')) return newRedactor().sanitizeLines(value)
    return value.map((item) => sanitizeData(item, newRedactor))
  }
  if (typeof value !== 'object' || value === null) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      FIELD_NAME.test(key) ? key : newRedactor().sanitize(key),
      sanitizeData(item, newRedactor, key),
    ]),
  )
}

function isEnumWord(field: string, value: string): boolean {
  enumWords ??= new Set(enumFields(z.toJSONSchema(reportSchema)))
  return enumWords.has(`${field}=${value}`)
}

/** `field=word` for each word of each enum in a JSON Schema. */
function enumFields(schema: unknown, field = ''): string[] {
  if (typeof schema !== 'object' || schema === null) return []
  if ('enum' in schema && Array.isArray(schema.enum)) return schema.enum.map((word) => `${field}=${String(word)}`)
  return Object.entries(schema).flatMap(([key, child]) => enumFields(child, key))
}
