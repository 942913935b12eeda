import { readFileSync, readlinkSync } from 'node:fs'
import { hostname } from 'node:os'
import type { Variables } from '../../model/json.js'

export const LABELS = {
  owner: 'refail.owner',
  /** The sandbox's folder on the host. */
  folder: 'refail.folder',
  /** Where `process` has its meaning: one boot of one kernel, and one process namespace. */
  pidNamespace: 'refail.realm',
  process: 'refail.process',
  deadline: 'refail.deadline',
  /** Describes a snapshot that is to outlive its run. */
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

/** Whether the run that made a thing is provably over. */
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

/** Tells a process from a later one with the same id. */
function startTime(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    const [state, ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    return state === 'Z' ? 'ended' : fields[18]
  } catch {
    return undefined
  }
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH'
  }
}
