import { StringDecoder } from 'node:string_decoder'
import type { Command, CommandResult, Obstacle } from '../../model/sandbox.js'
import type { AptHandler } from '../apt/installer.js'
import { onlyRunsApt } from '../apt/request.js'
import type { SandboxLimits } from '../policy/limits.js'
import { AGENT_LOST, FALLOCATE_REFUSED, fetchFailed, limitHit, timedOut, usedSudo } from '../policy/obstacles.js'
import type { AgentClient } from './agent-client.js'
import type { AgentReply } from './protocol.js'

export const KILLED = 137
/** How long the agent gets to stop a command before the whole container is killed. */
const GRACE_MS = 3000
const MAX_TIMER_MS = 2 ** 31 - 1
const MAX_OBSTACLES = 20
const TAIL_CHARACTERS = 4096

/**
 * A request to monitor processes that the agent did not start, such as a terminal's. The agent reports the limits that
 * they hit and handles their shim calls until `until` settles.
 */
export interface MonitorRequest extends Pick<Command, 'onGitFetch'> {
  readonly until: Promise<unknown>
  readonly timeoutSeconds: number
}

export interface CommandContext {
  readonly agent: AgentClient
  readonly limits: SandboxLimits
  /** Whether the kernel enforces the disk quota. */
  readonly hardQuota: boolean
  readonly apt: AptHandler
  /** The obstacle that explains why the container stopped, if a limit stopped it. */
  exitObstacle(): Promise<Obstacle | undefined>
}

/**
 * Runs a command through the agent. The host enforces the time and output limits itself, because the agent is
 * untrusted. The agent's reports about kernel limits only decide which obstacle is named.
 */
export async function runCommand(command: Command | MonitorRequest, context: CommandContext): Promise<CommandResult> {
  const { agent, limits, hardQuota } = context
  const obstacles = new Map<string, Obstacle>()
  const finished = new AbortController()
  const decoder = new StringDecoder()
  const timers: NodeJS.Timeout[] = []
  let bytesLeft = limits.outputBytes
  let tail = ''
  let stoppedBy: Obstacle | undefined

  const note = (obstacle: Obstacle): void => {
    const isLimit = obstacle.kind !== 'root' && obstacle.kind !== 'package'
    if (isLimit || obstacles.size < MAX_OBSTACLES) obstacles.set(obstacle.detail, obstacle)
  }
  const stop = (obstacle: Obstacle, graceMs: number): void => {
    note(obstacle)
    if (stoppedBy) return
    stoppedBy = obstacle
    agent.send({ type: 'stop', command: call.id })
    timers.push(setTimeout(() => void agent.kill(), graceMs))
  }
  const print = (text: string): void => {
    tail = (tail + text).slice(-TAIL_CHARACTERS)
    if (text && 'argv' in command) command.onOutput?.(text)
  }
  const onData = (data: Buffer): void => {
    print(decoder.write(data.subarray(0, bytesLeft)))
    if (data.length > bytesLeft) stop(limitHit('output', limits), GRACE_MS)
    bytesLeft = Math.max(0, bytesLeft - data.length)
  }
  const onShim = async (requestId: number, [program, ...args]: string[]): Promise<void> => {
    const answer = (output: string, code?: number): void => agent.send({ type: 'shim-answer', requestId, output, code })
    const obstacle = await (program === 'apt'
      ? context.apt(args, answer, finished.signal)
      : command.onGitFetch?.().then(() => undefined, fetchFailed))
    if (obstacle) note(obstacle)
    answer(obstacle ? `refail: ${obstacle.detail}\n` : '', obstacle ? 100 : 0)
  }
  const onReply = (reply: AgentReply): void => {
    if (reply.type === 'data') onData(Buffer.from(reply.base64, 'base64'))
    else if (reply.type === 'sudo' && !onlyRunsApt(reply.command)) note(usedSudo(reply.command))
    else if (reply.type === 'shim') void onShim(reply.requestId, reply.args)
    else if (reply.type === 'limit' && reply.limit === 'memory') note(limitHit('memory', limits))
    // At the process and disk limits the kernel only fails the call. Programs often retry forever, so stop the step.
    else if (reply.type === 'limit') stop(limitHit(reply.limit, limits), 0)
  }

  const { timeoutSeconds } = command
  const program = 'argv' in command ? { argv: command.argv, cwd: command.cwd, env: command.env } : undefined
  const call = agent.call({ type: 'run', program, hardQuota }, onReply)
  if ('until' in command) {
    void Promise.allSettled([command.until]).then(() => {
      agent.send({ type: 'stop', command: call.id })
      timers.push(setTimeout(() => void agent.kill(), GRACE_MS).unref())
    })
  }
  const timeoutMs = Math.min(timeoutSeconds * 1000, MAX_TIMER_MS)
  timers.push(setTimeout(() => stop(timedOut(timeoutSeconds), GRACE_MS), timeoutMs))
  const done = await call.done
  timers.forEach(clearTimeout)
  finished.abort()
  print(decoder.end())

  if (stoppedBy?.kind === 'processes' || stoppedBy?.kind === 'disk') await agent.kill()
  if (!done && !stoppedBy) note((await context.exitObstacle()) ?? AGENT_LOST)
  // A program may delete its partial file after a failed write, which leaves the error message as the only evidence.
  if (done?.code && hardQuota && /No space left on device|ENOSPC/i.test(tail)) note(limitHit('disk', limits))
  if (done?.code && /fallocate.{0,200}not supported/i.test(tail)) note(FALLOCATE_REFUSED)
  const exitCode = !done || (stoppedBy && done.code === 0) ? KILLED : done.code
  return { exitCode, obstacles: [...obstacles.values()] }
}
