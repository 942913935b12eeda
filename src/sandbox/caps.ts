import { readFileSync } from 'node:fs'
import type { RequestedLimits } from '../model/sandbox.js'
import type { Engine } from './engine.js'

export const MIB = 2 ** 20
const GIB = 2 ** 30

/** What the kernel holds one container to. */
export interface Caps {
  readonly memoryBytes: number
  readonly cpus: number
  /** A share of time alone would leave `nproc`, and so the size of every worker pool, as it was. */
  readonly cpuSet?: string
  /** Those that a set is chosen from. */
  readonly cpuIds?: readonly number[]
  readonly processes: number
}

/** Caps change test results, so absent ones follow the machine. */
export function capsFor(limits: RequestedLimits, machine: Pick<Engine, 'cpus' | 'memoryBytes' | 'isElsewhere'>): Caps {
  const reserve = Math.min(GIB, machine.memoryBytes / 4)
  const caps = {
    memoryBytes: Math.floor((limits.memoryBytes ?? machine.memoryBytes - reserve) / MIB) * MIB,
    cpus: machine.cpus,
    cpuIds: machine.isElsewhere ? [...Array(machine.cpus).keys()] : usableCpus(),
    processes: limits.processes,
  }
  return withCpus(caps, limits.cpus)
}

/** Can only lower the cap. */
export function withCpus<T extends Caps>(caps: T, cpus = Infinity): T {
  return cpus < caps.cpus ? { ...caps, cpus, cpuSet: caps.cpuIds?.slice(0, Math.ceil(cpus)).join() } : caps
}

function usableCpus(): number[] {
  const list = /^Cpus_allowed_list:\s*(\S+)/m.exec(readFileSync('/proc/self/status', 'utf8'))?.[1] ?? '0'
  return list.split(',').flatMap((range) => {
    const [first = 0, last = first] = range.split('-').map(Number)
    return Array.from({ length: last - first + 1 }, (_, index) => first + index)
  })
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= GIB ? ['GiB', GIB] : bytes >= MIB ? ['MiB', MIB] : ['KiB', 1024]
  return `${Number((bytes / size).toFixed(1))} ${unit}`
}
