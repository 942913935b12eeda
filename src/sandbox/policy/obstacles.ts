import { messageOf } from '../../model/errors.js'
import type { Obstacle } from '../../model/sandbox.js'
import { formatBytes } from '../../text/bytes.js'
import type { SandboxLimits } from './limits.js'

export type LimitKind = 'memory' | 'processes' | 'disk' | 'output'

export function limitHit(limit: LimitKind, limits: SandboxLimits): Obstacle {
  const details = {
    memory: `A process was killed at the sandbox's limit of ${formatBytes(limits.memoryBytes)} of memory.`,
    processes: `The step reached the sandbox's limit of ${limits.processes} processes and threads.`,
    disk: `The step reached the sandbox's limit of ${formatBytes(limits.diskBytes)} of disk, or its limit on the number of files.`,
    output: `The step was stopped at the sandbox's limit of ${formatBytes(limits.outputBytes)} of output.`,
  }
  return { kind: limit, detail: details[limit], setting: limit === 'output' ? 'max-output' : limit }
}

export function timedOut(seconds: number): Obstacle {
  return { kind: 'time', detail: `The step was stopped after ${Math.round(seconds)} seconds.` }
}

export function usedSudo(command: string): Obstacle {
  return {
    kind: 'root',
    detail: `\`sudo ${command.slice(0, 200)}\` ran without privilege: the sandbox has no root.`,
    setting: 'allow-root',
  }
}

export function fetchFailed(error: unknown): Obstacle {
  return { kind: 'unsupported', detail: `A step's \`git fetch\` could not be served. ${messageOf(error)}` }
}

export const OUT_OF_TIME: Obstacle = { kind: 'time', detail: 'The sandbox reached the end of its lifetime.' }

export const FALLOCATE_REFUSED: Obstacle = {
  kind: 'disk',
  detail: 'The sandbox blocks fallocate, which could fill the disk faster than the disk limit is checked.',
}

export const AGENT_LOST: Obstacle = {
  kind: 'unsupported',
  detail:
    'The step killed or interfered with the agent that runs steps in the sandbox, so all of its processes were stopped.',
}
