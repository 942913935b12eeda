import type { Json, JsonObject } from '../model/json.js'

export function isList(value: Json | undefined): value is readonly Json[] {
  return Array.isArray(value)
}

export function isMapping(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !isList(value)
}

/** Keys match in any case, as everywhere in GitHub's expressions, and never through the prototype. */
export function entryOf<T>(mapping: Readonly<Record<string, T>>, key: string): T | undefined {
  if (Object.hasOwn(mapping, key)) return mapping[key]
  const wanted = key.toLowerCase()
  return Object.entries(mapping).find(([name]) => name.toLowerCase() === wanted)?.[1]
}

export function valueAt(root: Json | undefined, path: readonly string[]): Json | undefined {
  return path.reduce<Json | undefined>((value, key) => {
    if (isList(value)) return value[Number(key)]
    return isMapping(value) ? entryOf(value, key) : undefined
  }, root)
}

/** A copy of `root` with `value` at `path`. */
export function withValueAt(
  root: Json | undefined,
  [key, ...rest]: readonly [string, ...string[]],
  value: Json,
): JsonObject {
  const mapping = isMapping(root) ? root : {}
  const name = Object.keys(mapping).find((existing) => existing.toLowerCase() === key.toLowerCase()) ?? key
  const [next, ...deeper] = rest
  return {
    ...mapping,
    [name]: next === undefined ? value : withValueAt(entryOf(mapping, name), [next, ...deeper], value),
  }
}

export function mapValues<T, U>(
  mapping: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(mapping).map(([key, value]) => [key, change(value, key)]))
}

/** Like `mapValues`, leaving out the entries for which `change` has no result. */
export function keepValues<T, U>(
  mapping: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U | undefined,
): Record<string, U> {
  return Object.fromEntries(
    Object.entries(mapValues(mapping, change)).filter((entry): entry is [string, U] => entry[1] !== undefined),
  )
}

/** The scalars within a value, in order. */
export function leavesOf(value: Json): (string | number | boolean | null)[] {
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(leavesOf) : [value]
}

/** A value as the runner turns it into text. An unquoted `3.10` is a number, and so becomes `3.1`. */
export function textOf(value: Json): string {
  if (value === null) return ''
  if (typeof value === 'object') return isList(value) ? 'Array' : 'Object'
  return typeof value === 'number' ? numberText(value) : String(value)
}

/** Formats a number as the runner does, in .NET's "G15" format. */
function numberText(value: number): string {
  if (!Number.isFinite(value)) return String(value)
  const [digits, power] = value.toExponential(14).split('e').map(Number) as [number, number]
  if (power > -5 && power < 15) return String(Number(value.toPrecision(15)))
  return `${digits}E${power < 0 ? '-' : '+'}${String(Math.abs(power)).padStart(2, '0')}`
}
