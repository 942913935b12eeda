import type { Limits } from '../model/sandbox.js'
import type { Engine } from './engine.js'

export const MIB = 2 ** 20
const GIB = 2 ** 30

/** What the kernel holds one container to. */
export interface Caps {
  readonly memoryBytes: number
  readonly cpus: number
  readonly processes: number
}

/** Caps change test results, so absent ones follow the machine. */
export function capsFor(limits: Limits, machine: Pick<Engine, 'cpus' | 'memoryBytes'>): Caps {
  const reserve = Math.min(GIB, machine.memoryBytes / 4)
  return {
    memoryBytes: Math.floor((limits.memoryBytes ?? machine.memoryBytes - reserve) / MIB) * MIB,
    cpus: Math.min(limits.cpus ?? machine.cpus, machine.cpus),
    processes: limits.processes,
  }
}

export function formatBytes(bytes: number): string {
  const [unit, size] = bytes >= GIB ? ['GiB', GIB] : bytes >= MIB ? ['MiB', MIB] : ['KiB', 1024]
  return `${Number((bytes / size).toFixed(1))} ${unit}`
}
