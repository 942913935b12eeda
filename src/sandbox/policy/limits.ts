import { readFileSync } from 'node:fs'
import type { RequestedLimits } from '../../model/sandbox.js'
import type { Engine } from '../engine/connection.js'

export const MIB = 2 ** 20
const GIB = 2 ** 30

/** What the kernel holds one container to. */
export interface ContainerLimits {
  readonly memoryBytes: number
  readonly cpus: number
  /** A share of time alone would leave `nproc`, and so the size of every worker pool, as it was. */
  readonly cpuSet?: string
  /** Those that a set is chosen from. */
  readonly cpuIds?: readonly number[]
  readonly processes: number
}

/** Caps change test results, so absent ones follow the machine. */
export function resolveLimits(
  requested: RequestedLimits,
  machine: Pick<Engine, 'cpus' | 'memoryBytes' | 'isRemote'>,
): ContainerLimits {
  const reserve = Math.min(GIB, machine.memoryBytes / 4)
  const limits = {
    memoryBytes: Math.floor((requested.memoryBytes ?? machine.memoryBytes - reserve) / MIB) * MIB,
    cpus: machine.cpus,
    cpuIds: machine.isRemote ? [...Array(machine.cpus).keys()] : usableCpus(),
    processes: requested.processes,
  }
  return withCpus(limits, requested.cpus)
}

/** Can only lower the cap. */
export function withCpus<T extends ContainerLimits>(limits: T, cpus = Infinity): T {
  return cpus < limits.cpus ? { ...limits, cpus, cpuSet: limits.cpuIds?.slice(0, Math.ceil(cpus)).join() } : limits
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
