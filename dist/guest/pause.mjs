// The main process of the pause container. It holds the pod's namespaces, enforces its deadline and forwards loopback
// ports. When it exits, the kernel kills every process in the pod.
import { once } from 'node:events'
import { connect, createServer } from 'node:net'

/** @type {{ deadline: number, forwards: [number, number | string][] }} */
const { deadline, forwards } = JSON.parse(process.argv[2] ?? '')

setInterval(() => Date.now() >= deadline && process.exit(), 200)
// The engine closes standard input when refail dies, however it dies.
process.stdin.on('close', () => process.exit()).resume()

await Promise.all(forwards.map(([port, destination]) => forward(port, destination)))
process.stdout.write('ready\n')

/**
 * @param {number} port
 * @param {number | string} destination A loopback port, or the path of a Unix socket.
 */
function forward(port, destination) {
  const options = { allowHalfOpen: true, noDelay: true }
  const address = typeof destination === 'string' ? { path: destination } : { host: '127.0.0.1', port: destination }
  const server = createServer(options, (client) => {
    const upstream = connect({ ...options, ...address })
    client.on('error', () => upstream.destroy()).pipe(upstream)
    upstream.on('error', () => client.destroy()).pipe(client)
  })
  // An accept error, such as running out of file descriptors, must drop one connection and not end the sandbox.
  return once(server.listen(port), 'listening').then(() => server.on('error', () => undefined))
}
