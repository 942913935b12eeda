import { readFileSync, rmSync, statSync } from 'node:fs'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'

const APT_SOCKET = '/refail/run/apt.sock'
const SUDO_LOG = '/refail/run/sudo.log'
const MOST_SUDO_LINES = 20

/** The commands that are running. A shim's request is put down to the latest. @type {import('../agent.mjs').Send[]} */
const relays = []
/** @type {Map<number, import('node:net').Socket>} */
const waiting = new Map()
let nextTicket = 0

export function serveShims() {
  createServer((shim) => {
    const ticket = nextTicket++
    waiting.set(ticket, shim)
    shim.on('close', () => waiting.delete(ticket))
    createInterface({ input: shim })
      .on('error', () => shim.destroy())
      .once('line', (line) => {
        const send = relays.at(-1)
        if (send) send({ type: 'apt', ticket, args: line.split('\0') })
        else shim.destroy()
      })
  }).listen(APT_SOCKET)
}

/** @param {{ ticket: number, output: string, code?: number }} answer */
export function answerShim({ ticket, output, code }) {
  waiting.get(ticket)?.write(`${JSON.stringify({ output, code })}\n`)
}

/**
 * Passes on what the shims ask and note, until the returned function is called.
 * @param {import('../agent.mjs').Send} send
 */
export function relayShims(send) {
  relays.push(send)
  return () => {
    relays.splice(relays.indexOf(send), 1)
    if (!statSync(SUDO_LOG, { throwIfNoEntry: false })?.isFile()) return
    const commands = new Set(readFileSync(SUDO_LOG, 'utf8').split('\0').filter(Boolean))
    rmSync(SUDO_LOG)
    for (const command of [...commands].slice(0, MOST_SUDO_LINES))
      send({ type: 'sudo', command: command.slice(0, 1000) })
  }
}
