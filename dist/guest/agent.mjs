// The main process of the steps' container. It runs commands and transfers files, which saves three `docker exec` calls
// per step. It has the steps' uid and privileges, so the host does not rely on it to enforce anything.
import { createInterface } from 'node:readline'
import { otherProcesses } from './agent/cgroup.mjs'
import { run, stop } from './agent/commands.mjs'
import { gatherFacts } from './agent/facts.mjs'
import { readFiles, writeFiles } from './agent/files.mjs'
import { answerShim, serveShims } from './agent/shims.mjs'

/** @typedef {(reply: object) => void} Send */

// The title keeps `pkill node` from killing the agent. Signals are ignored, and SIGUSR1 must not open a debugger.
process.title = 'refail-agent'
for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2']) process.on(signal, () => undefined)
process.umask(0o022)
serveShims()

createInterface({ input: process.stdin })
  .on('line', (line) => void handle(JSON.parse(line)))
  .on('close', () => process.exit())

/** @param {import('../sandbox/agent/protocol.js').AgentNotification | (import('../sandbox/agent/protocol.js').AgentRequest & { id: number })} message */
async function handle(message) {
  if (message.type === 'stop') return stop(message.command)
  if (message.type === 'shim-answer') return answerShim(message)
  /** @type {Send} */
  const send = (reply) => void process.stdout.write(`${JSON.stringify({ ...reply, id: message.id })}\n`)
  try {
    send({ type: 'done', code: (await perform(message, send)) ?? 0 })
  } catch (error) {
    send({ type: 'done', code: 126, error: String(error instanceof Error ? error.message : error).slice(0, 1000) })
  }
}

/**
 * @param {import('../sandbox/agent/protocol.js').AgentRequest & { id: number }} request
 * @param {Send} send
 * @returns {Promise<number> | number | void}
 */
function perform(request, send) {
  switch (request.type) {
    case 'run':
      return run(request, send)
    case 'write':
      return writeFiles(request.files)
    case 'read':
      return readFiles(request.paths, request.maxBytes, send)
    case 'facts':
      return send({ type: 'facts', facts: gatherFacts() })
    case 'count-processes':
      return otherProcesses()
  }
}
