import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import { MIB, type ContainerLimits } from './limits.js'

const BYTES_PER_INODE = 4096
/** For the folders and the `/etc` that a sandbox starts with. */
export const OVERHEAD_BYTES = 2 * MIB
const OVERHEAD_INODES = 4096
const RESERVE = { bytes: 2048 * MIB, inodes: 100_000 }
const POLL_INTERVAL_MS = 50

export interface FreeSpace {
  readonly bytes: number
  readonly inodes: number
}

/** What is free on the engine's file system. */
export type FreeSpaceReader = () => FreeSpace

export interface DiskQuota {
  readonly bytes: number
  /** Whether the kernel enforces it. Otherwise it is watched. */
  readonly hard: boolean
  /** Calls back once, when the engine's file system has lost more than the quota allows. */
  watch(signal: AbortSignal, onExceeded: () => void): void
}

export function inodesFor(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_INODE) + OVERHEAD_INODES
}

/** A tmpfs is the only hard quota to be had, and it counts as memory, so only a small quota gets one. */
export function diskQuota(
  readFreeSpace: FreeSpaceReader,
  requested: number | undefined,
  limits: ContainerLimits,
): DiskQuota {
  if (requested !== undefined && requested <= limits.memoryBytes / 2)
    return { bytes: requested, hard: true, watch: () => undefined }
  const start = readFreeSpace()
  const bytes = Math.floor(Math.min(requested ?? Infinity, start.bytes - Math.min(RESERVE.bytes, start.bytes / 2)))
  const inodes = Math.min(inodesFor(bytes), start.inodes - Math.min(RESERVE.inodes, start.inodes / 2))
  return {
    bytes,
    hard: false,
    watch(signal, onExceeded) {
      const timer = setInterval(() => {
        const now = readFreeSpace()
        if (start.bytes - now.bytes <= bytes && start.inodes - now.inodes <= inodes) return
        clearInterval(timer)
        onExceeded()
      }, POLL_INTERVAL_MS).unref()
      signal.addEventListener('abort', () => clearInterval(timer))
    },
  }
}

/** Unlike a walk, this sees unreadable folders and files that are deleted but still open. */
export function freeSpace(path: string): FreeSpace {
  try {
    const { bavail, bsize, ffree } = statfsSync(path)
    return { bytes: bavail * bsize, inodes: ffree }
  } catch (error) {
    // The engine's folder may lie below one that only root can enter.
    if (path === '/') throw error
    return freeSpace(dirname(path))
  }
}
