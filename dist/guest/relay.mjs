// The relay runs on a remote engine, which cannot mount the host's files. It copies this image's Node.js for the other
// containers, tunnels proxy connections as HTTP/2 streams over standard input and output, and reports free space on
// standard error.
import { once } from 'node:events'
import { copyFileSync, statfsSync } from 'node:fs'
import { connect } from 'node:http2'
import { createServer } from 'node:net'
import { Duplex } from 'node:stream'
import { runtimeFiles } from './node-files.mjs'

const REPORT_INTERVAL_MS = 50
const MAX_CONNECTIONS = 1024

/** @type {{ deadline: number, runtime: string, socket: string, windowBytes: number }} */
const { deadline, runtime, socket, windowBytes } = JSON.parse(process.argv[2] ?? '')

for (const { name, source } of await runtimeFiles()) copyFileSync(source, `${runtime}/${name}`)

const host = connect('http://host', {
  createConnection: () => Duplex.from({ readable: process.stdin, writable: process.stdout }),
  settings: { initialWindowSize: windowBytes },
  maxSessionMemory: 128,
})
host.once('connect', () => host.setLocalWindowSize(16 * windowBytes)).on('close', () => process.exit())

const server = createServer({ allowHalfOpen: true }, (client) => {
  const stream = host.request({ ':method': 'POST' })
  client.on('error', () => stream.destroy()).pipe(stream)
  stream.on('error', () => client.destroy()).pipe(client)
  stream.on('close', () => stream.readableEnded || client.destroy())
})
server.maxConnections = MAX_CONNECTIONS
await once(server.listen({ path: socket, readableAll: true, writableAll: true }), 'listening')
// An accept error, such as running out of file descriptors, must drop one connection and not end the relay.
server.on('error', () => undefined)

setInterval(() => {
  if (Date.now() >= deadline) process.exit()
  const { bavail, bsize, ffree } = statfsSync(runtime)
  process.stderr.write(`free ${bavail * bsize} ${ffree}\n`)
}, REPORT_INTERVAL_MS)
