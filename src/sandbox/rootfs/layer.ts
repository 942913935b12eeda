import type { ArchiveEntry } from '../engine/archive.js'

/** A folder that can change. What is written goes to an engine volume, and never to what lies below. */
export interface Layer {
  readonly target: string
  /** Paths on the engine's host that show through, the topmost first. Never a path that a step could have shaped. */
  readonly lowers: readonly string[]
  /** Who may write it. Root's layers are apt's, and read-only for steps. */
  readonly uid: number
  readonly mode?: number
  /** What it starts with, relative to `target`. These hide what lies below, and a folder here sets its owner. */
  readonly entries?: readonly ArchiveEntry[]
  /** Starts as a copy of what the image has at `target`. */
  readonly seeded?: boolean
}

export function temporaryLayer(target: string, uid: number): Layer {
  return { target, lowers: [], uid, mode: 0o1777 }
}

/** Overlay options are a list split at commas and colons, with no quoting that the engine keeps. */
export function canBeLower(path: string): boolean {
  return !/[,:\\"\n]/.test(path)
}

/** The engine refuses two mounts at one place. */
export function lastAtEachTarget<T extends { readonly target: string }>(mounts: readonly T[]): T[] {
  return [...new Map(mounts.map((mount) => [mount.target, mount])).values()]
}
