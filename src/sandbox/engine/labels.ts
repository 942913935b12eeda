import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import { hasErrorCode } from '../../model/error-codes.js'
import type { Variables } from '../../model/json.js'

/** Cleanup finds the objects of earlier releases by these labels too, so their values must not change. */
export const LABELS = {
  owner: 'refail.owner',
  /** The sandbox's support folder on the host. */
  folder: 'refail.folder',
  /** The kernel boot and PID namespace in which the `process` label is valid. */
  pidNamespace: 'refail.realm',
  process: 'refail.process',
  deadline: 'refail.deadline',
  /** Marks and describes a persisted snapshot. */
  snapshot: 'refail.kept',
} as const

export function labelsFor(owner: string, folder: string, deadline: number): Variables {
  return {
    [LABELS.owner]: owner,
    [LABELS.folder]: folder,
    [LABELS.pidNamespace]: pidNamespace(),
    [LABELS.process]: `${process.pid}:${startTime(process.pid) ?? ''}`,
    [LABELS.deadline]: String(deadline),
  }
}

/** Whether the refail process that created a Docker object has certainly ended. */
export function isAbandoned(labels: Variables): boolean {
  if (labels[LABELS.pidNamespace] !== pidNamespace()) return Number(labels[LABELS.deadline]) < Date.now()
  const [pid, started] = (labels[LABELS.process] ?? '').split(':')
  const now = startTime(Number(pid))
  // /proc may hide other users' processes, which a signal still finds.
  return now === undefined ? !exists(Number(pid)) : now !== started
}

function pidNamespace(): string {
  if (process.platform !== 'linux') return hostname()
  return `${readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim()} ${readlinkSync('/proc/self/ns/pid')}`
}

/** The start time distinguishes a process from a later one that reuses its id. */
function startTime(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return state === 'Z' ? 'ended' : fields[18]
  } catch (error) {
    // The process is gone, /proc hides it, or this system has no /proc.
    if (hasErrorCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return undefined
    throw error
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    // Only ESRCH proves that the process is gone. EPERM, for example, means that it belongs to another user.
    return !hasErrorCode(error, 'ESRCH')
  }
}
