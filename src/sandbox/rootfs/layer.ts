import { nestEntries, type ArchiveEntry } from '../engine/archive.js'
import { ROOT_UID } from '../paths.js'

/** A writable folder in a container. Writes go to an engine volume, and never to the lower folders. */
export interface Layer {
  readonly target: string
  /**
   * The overlay's lower folders on the engine's host, topmost first. A step must never be able to influence these
   * paths.
   */
  readonly lowers: readonly string[]
  /** In a root sandbox, the machine's folder or the image's volume that lies, id-mapped, below `lowers`. */
  readonly base?: { readonly kind: 'host' | 'volume'; readonly source: string }
  /** The owner. A layer that root owns is writable by apt and read-only for steps. */
  readonly uid: number
  readonly mode?: number
  /**
   * The initial contents, relative to `target`. They hide files in the lower folders, and a folder entry sets the
   * owner.
   */
  readonly entries?: Iterable<ArchiveEntry>
  /** Whether the volume starts as a copy of what the image has at `target`. */
  readonly seeded?: boolean
}

/** Like `/tmp`: anyone may add files, and only their owner may move them. */
export const SHARED_FOLDER_MODE = 0o1777

/** A layer's own folder and its initial contents, at `folder`. */
export function contentsAt(folder: string, { uid, mode, entries = [] }: Layer): ArchiveEntry[] {
  // In a sticky folder that root owns, steps cannot move the mount points of other layers.
  const owner = mode === SHARED_FOLDER_MODE ? ROOT_UID : uid
  return nestEntries(folder, uid, [{ path: '.', mode, uid: owner }, ...entries])
}

/** Entries that are slow to find. A layer that is restored from a snapshot has them already, and never asks. */
export function onDemand(find: () => ArchiveEntry[]): Iterable<ArchiveEntry> {
  return { [Symbol.iterator]: () => find().values() }
}

export function temporaryLayer(target: string, uid: number): Layer {
  return { target, lowers: [], uid, mode: SHARED_FOLDER_MODE }
}

/**
 * Overlay options are split at commas and colons, and the engine passes on no quoting, so some paths cannot be used.
 */
export function canBeLower(path: string): boolean {
  return !/[,:\\"\n]/.test(path)
}

/** The engine refuses two mounts at one path, so the last one wins. */
export function lastAtEachTarget<T extends { readonly target: string }>(mounts: readonly T[]): T[] {
  return [...new Map(mounts.map((mount) => [mount.target, mount])).values()]
}
