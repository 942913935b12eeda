import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, existsSync, statfsSync, writeFileSync } from 'node:fs'
import { constants } from 'node:os'
import { limitEvents } from './cgroup.mjs'
import { openOutput } from './output.mjs'
import { forwardShims } from './shims.mjs'

/** @typedef {Extract<import('../../sandbox/agent/protocol.js').AgentRequest, { type: 'run' }> & { id: number }} RunRequest */
/** @typedef {import('../../sandbox/agent/protocol.js').ProgramSpec} Program */

const POLL_INTERVAL_MS = 100
const INTERRUPT_TO_KILL_MS = 1000

/** @type {Map<number, AbortController>} */
const running = new Map()

/**
 * @param {RunRequest} request
 * @param {import('../agent.mjs').Send} send
 * @returns {Promise<number>}
 */
export async function run(request, send) {
  /** @param {Buffer} chunk */
  const print = (chunk) => send({ type: 'data', base64: chunk.toString('base64') })
  const reportLimits = limitReporter(request.hardQuota, send)
  const watch = setInterval(reportLimits, POLL_INTERVAL_MS)
  const stopForwarding = forwardShims(send)
  const stopping = new AbortController()
  running.set(request.id, stopping)
  const { program } = request
  try {
    if (!program) return await once(stopping.signal, 'abort').then(() => 0)
    return await execute(program, print, stopping.signal).catch((error) => explainFailure(error, program, print))
  } finally {
    running.delete(request.id)
    clearInterval(watch)
    stopForwarding()
    reportLimits()
  }
}

/** @param {number} id */
export function stop(id) {
  running.get(id)?.abort()
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {Program} program
 * @param {(chunk: Buffer) => void} print
 */
function explainFailure({ code, message }, { argv, cwd }, print) {
  const missing = existsSync(cwd) ? `${argv[0]}: command not found` : `${cwd}: no such folder`
  print(Buffer.from(`${code === 'ENOENT' && !message.includes('mkfifo') ? missing : message}\n`))
  return code === 'ENOENT' ? 127 : 126
}

/**
 * @param {Program} program
 * @param {(chunk: Buffer) => void} print
 * @param {AbortSignal} stopped
 */
async function execute({ argv: [program = '', ...args], cwd, env }, print, stopped) {
  const { writer, finish } = openOutput(print)
  try {
    const child = withHighOomScore(() =>
      spawn(program, args, { cwd, env, stdio: ['ignore', writer, writer], detached: true }),
    )
    stopped.addEventListener('abort', () => {
      signalGroup(child.pid, 'SIGINT')
      setTimeout(() => signalGroup(child.pid, 'SIGKILL'), INTERRUPT_TO_KILL_MS)
    })
    const [code, signal] = /** @type {[number | null, NodeJS.Signals]} */ (await once(child, 'exit'))
    if (stopped.aborted) signalGroup(child.pid, 'SIGKILL')
    return code ?? 128 + constants.signals[signal]
  } finally {
    closeSync(writer)
    await finish()
  }
}

/**
 * Starts a child with the highest OOM score, so that the kernel kills the step's processes before the agent.
 * @template T
 * @param {() => T} start
 */
function withHighOomScore(start) {
  /** @param {number} score */
  const set = (score) => {
    try {
      writeFileSync('/proc/self/oom_score_adj', String(score))
    } catch {
      // If the score cannot be set, the kernel chooses a process by its size alone.
    }
  }
  set(1000)
  try {
    return start()
  } finally {
    set(0)
  }
}

/**
 * @param {number | undefined} leader
 * @param {NodeJS.Signals} signal
 */
function signalGroup(leader, signal) {
  try {
    if (leader) process.kill(-leader, signal)
  } catch {
    // The process group has no members left.
  }
}

/**
 * @param {boolean} hardQuota
 * @param {import('../agent.mjs').Send} send
 */
function limitReporter(hardQuota, send) {
  const before = limitEvents()
  return () => {
    const now = limitEvents()
    const space = hardQuota ? statfsSync('/tmp') : undefined
    if (now.memory > before.memory) send({ type: 'limit', limit: 'memory' })
    if (now.processes > before.processes) send({ type: 'limit', limit: 'processes' })
    if (space?.bavail === 0 || space?.ffree === 0) send({ type: 'limit', limit: 'disk' })
  }
}
