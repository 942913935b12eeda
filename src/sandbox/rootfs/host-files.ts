import { readdirSync } from 'node:fs'

/** For looking at a machine where any path may be absent or closed to this user. */
export function orElse<T>(look: () => T, fallback: T): T {
  try {
    return look()
  } catch {
    return fallback
  }
}

export function listFolder(folder: string): string[] {
  return orElse(() => readdirSync(folder), [])
}
