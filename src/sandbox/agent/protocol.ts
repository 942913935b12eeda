import { z } from 'zod'
import type { Command } from '../../model/sandbox.js'

// The host and the agent exchange one JSON object per line. The agent runs as the steps' user, so a step can forge its
// replies.

const id = z.int()
const short = z.string().max(4096)

const factsSchema = z.object({
  /** `/proc/self/status` */
  status: z.string(),
  /** `/proc/1/status` */
  initStatus: z.string(),
  /** `/proc/self/uid_map` and `gid_map` */
  idMaps: z.array(short),
  /** `/proc/self/mounts` */
  mounts: z.string(),
  interfaces: z.array(short),
  cgroup: z.object({ memory: short, swap: short, cpuQuota: short, processes: short }).partial(),
  diskBytes: z.number(),
  canReadSources: z.boolean(),
})
export type IsolationFacts = z.infer<typeof factsSchema>

export const replySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('facts'), id, facts: factsSchema }),
  z.object({ type: z.literal('data'), id, base64: z.string(), file: z.int().optional() }),
  z.object({ type: z.literal('too-large'), id, file: z.int() }),
  z.object({ type: z.literal('limit'), id, limit: z.enum(['memory', 'processes', 'disk']) }),
  z.object({ type: z.literal('sudo'), id, command: short }),
  z.object({ type: z.literal('shim'), id, requestId: z.int(), args: z.array(short).max(1000) }),
  z.object({ type: z.literal('done'), id, code: z.int(), error: short.optional() }),
])
export type AgentReply = z.infer<typeof replySchema>
export type DoneReply = Extract<AgentReply, { type: 'done' }>

export type ProgramSpec = Pick<Command, 'argv' | 'cwd' | 'env'>

export type AgentRequest =
  | { type: 'facts' }
  /** Without a program, the agent only monitors limits and shim calls until it is stopped. */
  | { type: 'run'; program?: ProgramSpec; hardQuota: boolean }
  | { type: 'write'; files: { path: string; base64: string; executable: boolean }[] }
  | { type: 'read'; paths: readonly string[]; maxBytes: number }
  | { type: 'count-processes' }

/** Messages to the agent that get no reply. */
export type AgentNotification =
  { type: 'stop'; command: number } | { type: 'shim-answer'; requestId: number; output: string; code?: number }
