import { readFileSync } from 'node:fs'
import type { RequestedLimits } from '../../model/sandbox.js'
import { formatBytes, GIB, MIB } from '../../text/bytes.js'
import type { Engine } from '../engine/connection.js'

/** The cgroup limits of one container. */
export interface ContainerLimits {
  readonly memoryBytes: number
  readonly cpus: number
  /** The CPUs to pin to. A CPU quota alone would not change `nproc`, from which worker pools take their size. */
  readonly cpuSet?: string
  /** The CPUs that `cpuSet` is chosen from. */
  readonly cpuIds?: readonly number[]
  readonly processes: number
}

/** A container's limits, and those that the host enforces. */
export interface SandboxLimits extends ContainerLimits {
  readonly diskBytes: number
  readonly outputBytes: number
}

/** Limits can change test results, so a limit that is not set defaults to what the machine has. */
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

/** Lowers the CPU limit to `cpus`. It never raises the limit. */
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

export function describeLimits(limits: SandboxLimits, hardQuota: boolean): string {
  return [
    `${formatBytes(limits.memoryBytes)} of memory`,
    `${limits.cpus} CPUs`,
    `${limits.processes} processes`,
    `${formatBytes(limits.diskBytes)} of disk (${hardQuota ? 'tmpfs' : 'polled'})`,
    `${formatBytes(limits.outputBytes)} of output per command`,
  ].join(', ')
}
