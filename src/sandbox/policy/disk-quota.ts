import { statfsSync } from 'node:fs'
import { dirname } from 'node:path'
import { hasErrorCode } from '../../model/error-codes.js'
import { MIB } from '../../text/bytes.js'
import type { ContainerLimits } from './limits.js'

const BYTES_PER_INODE = 4096
/** Extra space for the folders and the `/etc` that a sandbox starts with. */
export const OVERHEAD_BYTES = 2 * MIB
const OVERHEAD_INODES = 4096
const RESERVE = { bytes: 2048 * MIB, inodes: 100_000 }
const POLL_INTERVAL_MS = 50

export interface FreeSpace {
  readonly bytes: number
  readonly inodes: number
}

/** Reads the free space on the engine's file system. */
export type FreeSpaceReader = () => FreeSpace

export interface DiskQuota {
  readonly bytes: number
  /** Whether the kernel enforces the quota. Otherwise the host polls the free space. */
  readonly hard: boolean
  /** Calls `onExceeded` once, when the free space on the engine's file system has dropped by more than the quota. */
  watch(signal: AbortSignal, onExceeded: () => void): void
}

export function inodesFor(bytes: number): number {
  return Math.ceil(bytes / BYTES_PER_INODE) + OVERHEAD_INODES
}

/**
 * Chooses how to enforce the quota. Only a tmpfs gives a hard one, and it uses memory, so only a small quota is hard.
 */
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

/** Uses statfs, which unlike a directory walk accounts for unreadable folders and deleted files that are still open. */
export function freeSpace(path: string): FreeSpace {
  try {
    const { bavail, bsize, ffree } = statfsSync(path)
    return { bytes: bavail * bsize, inodes: ffree }
  } catch (error) {
    // The engine's folder may lie below one that only root can enter.
    if (path === '/' || !hasErrorCode(error, 'EACCES', 'EPERM', 'ENOENT', 'ENOTDIR')) throw error
    return freeSpace(dirname(path))
  }
}
