import type { DeepReadonly } from '../model/json.js'
import type { Safe, SafeText } from '../model/safe.js'
import { disarm } from './disarm.js'

// What is put together from a safe value holds no secret, but joining and cutting can form a workflow command anew.

/** Plain text made from `source` and the program's own words. */
export function deriveText<T extends object>(source: Safe<T>, write: (source: DeepReadonly<T>) => string): SafeText {
  return disarm(write(source)) as SafeText
}

/** A flat record made from `source` and the program's own words. */
export function deriveRecord<T extends object, R extends Partial<Record<keyof R, string | number>>>(
  source: Safe<T>,
  build: (source: DeepReadonly<T>) => R,
): Safe<R> {
  const fields = Object.entries<string | number | undefined>(build(source))
  // `fromEntries` loses the record's type, and the brand exists only for the type checker.
  const disarmed: unknown = Object.fromEntries(
    fields.map(([key, value]) => [key, typeof value === 'string' ? disarm(value) : value]),
  )
  return disarmed as Safe<R>
}

/** A patch from `source`. It keeps a carriage return that a line feed follows, which is harmless there. */
export function derivePatch<T extends object>(source: Safe<T>, write: (source: DeepReadonly<T>) => string): SafeText {
  return write(source).split('\r\n').map(disarm).join('\r\n') as SafeText
}
