import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import { type Caps, MIB } from './caps.js'

const BYTES_PER_INODE = 4096
/** For the folders and the `/etc` that a sandbox starts with. */
export const OWN_BYTES = 2 * MIB
const OWN_INODES = 4096
const RESERVE = { bytes: 2048 * MIB, inodes: 100_000 }
const WATCH_EVERY_MS = 50

export interface Space {
  readonly bytes: number
  readonly inodes: number
}

/** What is free on the engine's file system. */
export type Gauge = () => Space

export interface DiskQuota {
  readonly bytes: number
  /** Whether the kernel enforces it. Otherwise it is watched. */
  readonly hard: boolean
  /** Calls back once, when the engine's file system has lost more than the quota allows. */
  watch(signal: AbortSignal, onExceeded: () => void): void
}

export function inodesFor(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_INODE) + OWN_INODES
}

/** A tmpfs is the only hard quota to be had, and it counts as memory, so only a small quota gets one. */
export function diskQuota(gauge: Gauge, wanted: number | undefined, caps: Caps): DiskQuota {
  if (wanted !== undefined && wanted <= caps.memoryBytes / 2)
    return { bytes: wanted, hard: true, watch: () => undefined }
  const start = gauge()
  const bytes = Math.floor(Math.min(wanted ?? Infinity, start.bytes - Math.min(RESERVE.bytes, start.bytes / 2)))
  const inodes = Math.min(inodesFor(bytes), start.inodes - Math.min(RESERVE.inodes, start.inodes / 2))
  return {
    bytes,
    hard: false,
    watch(signal, onExceeded) {
      const timer = setInterval(() => {
        const now = gauge()
        if (start.bytes - now.bytes <= bytes && start.inodes - now.inodes <= inodes) return
        clearInterval(timer)
        onExceeded()
      }, WATCH_EVERY_MS).unref()
      signal.addEventListener('abort', () => clearInterval(timer))
    },
  }
}

/** Unlike a walk, this sees unreadable folders and files that are deleted but still open. */
export function freeSpace(path: string): Space {
  try {
    const { bavail, bsize, ffree } = statfsSync(path)
    return { bytes: bavail * bsize, inodes: ffree }
  } catch (error) {
    // The engine's folder may lie below one that only root can enter.
    if (path === '/') throw error
    return freeSpace(dirname(path))
  }
}
