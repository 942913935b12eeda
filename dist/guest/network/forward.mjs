import { once } from 'node:events'
import { connect, createServer } from 'node:net'

const SOCKET_OPTIONS = { allowHalfOpen: true, noDelay: true }

/**
 * Carries each connection to `from` on to `to`.
 * @param {import('node:net').ListenOptions} from
 * @param {import('node:net').NetConnectOpts} to
 * @param {string} [preamble] What to send ahead of the client's bytes.
 */
export async function forward(from, to, preamble = '') {
  const server = createServer(SOCKET_OPTIONS, (client) => {
    const upstream = connect({ ...SOCKET_OPTIONS, ...to })
    upstream.write(preamble)
    client.on('error', () => upstream.destroy()).pipe(upstream)
    upstream.on('error', () => client.destroy()).pipe(client)
  })
  await once(server.listen(from), 'listening')
  // An accept error, such as running out of file descriptors, must drop one connection and not end the sandbox.
  server.on('error', report)
}

/**
 * Makes `address` lead to `host` through the proxy, whose allowlist decides on each connection. A port that the job
 * already listens on stays the job's.
 * @param {string} proxySocket
 * @param {{ address: string, host: string, port: number }} route
 */
export function forwardToProxy(proxySocket, { address, host, port }) {
  const target = `${host.includes(':') ? `[${host}]` : host}:${port}`
  const request = `CONNECT ${target} HTTP/1.1\r\nRefail-Transparent: 1\r\n\r\n`
  return forward({ host: address, port }, { path: proxySocket }, request).catch(report)
}

/**
 * The host logs the pause container's standard error as debug output.
 * @param {Error} error
 */
export function report({ message }) {
  process.stderr.write(`${message}\n`)
}
