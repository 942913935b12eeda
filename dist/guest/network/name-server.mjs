// The sandbox's only name server. It gives each allowed name a loopback address of its own, and carries connections to
// that address on to the proxy. It asks no other name server, so a lookup cannot carry data out.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { Agent, get } from 'node:http'
import { json } from 'node:stream/consumers'
import { asksForAddress, readQuestion, responseTo } from './dns.mjs'
import { forwardToProxy, report } from './forward.mjs'

/** @typedef {import('./dns.mjs').Answer} Answer */

const DNS_PORT = 53
/** A wildcard allows any number of names, and each one takes listening sockets. */
const MAX_NAMES = 1000
const MAX_WAITING_LOOKUPS = 256
const HOST_NAME = /^[\w.-]{1,253}$/

/**
 * @param {{ address: string, prefix: string, proxySocket: string }} options `prefix` is the first two bytes of the
 *   addresses to give out.
 */
export async function startNameServer({ address, prefix, proxySocket }) {
  const resolve = createResolver(prefix, proxySocket)
  const server = createSocket('udp4', (packet, client) => {
    const question = readQuestion(packet)
    if (!question) return
    /** @type {Promise<Answer>} */
    const answer = asksForAddress(question) ? resolve(question.name) : Promise.resolve({ status: 'unknown' })
    void answer.then((found) => server.send(responseTo(packet, question, found), client.port, client.address))
  })
  await once(server.bind(DNS_PORT, address), 'listening')
  server.on('error', report)
}

/**
 * @param {string} prefix
 * @param {string} proxySocket
 * @returns {(name: string) => Promise<Answer>}
 */
function createResolver(prefix, proxySocket) {
  const agent = new Agent({ maxSockets: 8 })
  /** @type {Map<string, Promise<Answer>>} The allowed names, and those that wait for the proxy's decision. */
  const answers = new Map()
  let given = 0

  /**
   * @param {string} host
   * @returns {Promise<Answer>}
   */
  async function route(host) {
    const [response] = await once(get({ agent, socketPath: proxySocket, path: `/ports/${host}` }), 'response')
    const ports = /** @type {number[]} */ (await json(response))
    if (ports.length === 0) return { status: 'unknown' }
    if (given === MAX_NAMES) throw new Error(`More than ${MAX_NAMES} names were looked up.`)
    const address = `${prefix}.${Math.floor(given / 250)}.${(given % 250) + 1}`
    given++
    await Promise.all(ports.map((port) => forwardToProxy(proxySocket, { address, host, port })))
    return { status: 'found', address }
  }

  return async (name) => {
    // On a runner, systemd-resolved answers these itself.
    if (/(?:^|\.)localhost$/.test(name)) return { status: 'found', address: '127.0.0.1' }
    if (!HOST_NAME.test(name)) return { status: 'unknown' }
    if (!answers.has(name) && answers.size >= given + MAX_WAITING_LOOKUPS) return { status: 'failed' }
    const pending = answers.get(name) ?? route(name).catch(failed)
    answers.set(name, pending)
    const answer = await pending
    if (answer.status !== 'found') answers.delete(name)
    return answer
  }
}

/**
 * @param {Error} error
 * @returns {Answer}
 */
function failed(error) {
  report(error)
  return { status: 'failed' }
}
