import type { Obstacle } from '../../model/sandbox.js'
import { formatBytes, type ContainerLimits } from './limits.js'

export interface SandboxLimits extends ContainerLimits {
  readonly diskBytes: number
  readonly outputBytes: number
}

export type LimitKind = 'memory' | 'processes' | 'disk' | 'output'

export function limitHit(limit: LimitKind, limits: SandboxLimits): Obstacle {
  const details = {
    memory: `A process was killed at the sandbox's limit of ${formatBytes(limits.memoryBytes)} of memory.`,
    processes: `The step reached the sandbox's limit of ${limits.processes} processes and threads.`,
    disk: `The step reached the sandbox's limit of ${formatBytes(limits.diskBytes)} of disk, or of the files that go with it.`,
    output: `The step was stopped at the sandbox's limit of ${formatBytes(limits.outputBytes)} of output.`,
  }
  return { kind: limit, detail: details[limit], setting: limit === 'output' ? 'max-output' : limit }
}

export function timedOut(seconds: number): Obstacle {
  return { kind: 'time', detail: `The step was stopped after ${Math.round(seconds)} seconds.` }
}

export function usedSudo(command: string): Obstacle {
  return { kind: 'root', detail: `\`sudo ${command.slice(0, 200)}\` ran without privilege: the sandbox has no root.` }
}

export const OUT_OF_TIME: Obstacle = { kind: 'time', detail: 'The sandbox reached the end of its lifetime.' }

export const FALLOCATE_REFUSED: Obstacle = {
  kind: 'disk',
  detail: 'The sandbox refuses fallocate, which could fill the disk faster than its limit is checked.',
}

export const AGENT_LOST: Obstacle = {
  kind: 'unsupported',
  detail: 'The step ended or disturbed the process that runs steps in the sandbox, so all its processes were stopped.',
}
