import { readFileSync, rmSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'

const SHIM_SOCKET = '/refail/run/shims.sock'
const SUDO_LOG = '/refail/run/sudo.log'
const MAX_SUDO_LINES = 20

/**
 * One sender for each running command. A shim's request is attributed to the latest.
 * @type {import('../agent.mjs').Send[]}
 */
const senders = []
/** @type {Map<number, import('node:net').Socket>} */
const waiting = new Map()
let nextRequestId = 0

export function serveShims() {
  createServer((shim) => {
    const requestId = nextRequestId++
    waiting.set(requestId, shim)
    shim.on('close', () => waiting.delete(requestId))
    createInterface({ input: shim })
      .on('error', () => shim.destroy())
      .once('line', (line) => {
        const send = senders.at(-1)
        if (send) send({ type: 'shim', requestId, args: line.split('\0') })
        else shim.destroy()
      })
  }).listen(SHIM_SOCKET)
}

/** @param {{ requestId: number, output: string, code?: number }} answer */
export function answerShim({ requestId, output, code }) {
  waiting.get(requestId)?.write(`${JSON.stringify({ output, code })}\n`)
}

/**
 * Forwards the shims' requests to the host until the returned function is called, which then reports the uses of sudo.
 * @param {import('../agent.mjs').Send} send
 */
export function forwardShims(send) {
  senders.push(send)
  return () => {
    senders.splice(senders.indexOf(send), 1)
    if (!statSync(SUDO_LOG, { throwIfNoEntry: false })?.isFile()) return
    const commands = new Set(readFileSync(SUDO_LOG, 'utf8').split('\0').filter(Boolean))
    rmSync(SUDO_LOG)
    for (const command of [...commands].slice(0, MAX_SUDO_LINES))
      send({ type: 'sudo', command: command.slice(0, 1000) })
  }
}
