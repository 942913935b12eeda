import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { text } from 'node:stream/consumers'
import { createClient } from '../../src/sandbox/engine/connection.js'

const LISTING = /\/(?:containers\/json|images\/json|volumes)(?:\?|$)/

/** The test engine, listing only what mentions `mark`, so that a sweep cannot take other tests' things. */
export async function engineView(socket: string, mark: string): Promise<{ DOCKER_HOST: string; close: () => void }> {
  const { socketPath, host, port } = createClient(process.env).modem as {
    socketPath?: string
    host?: string
    port?: number
  }
  const marked = (things: unknown[] | null) => (things ?? []).filter((thing) => JSON.stringify(thing).includes(mark))
  const server = createServer((incoming, outgoing) => {
    const { method, url: path } = incoming
    request({ socketPath, host, port, method, path }, async (reply) => {
      const body = await text(reply)
      outgoing.writeHead(reply.statusCode)
      if (method !== 'GET' || !LISTING.test(path)) return void outgoing.end(body)
      const listing = JSON.parse(body)
      outgoing.end(JSON.stringify(Array.isArray(listing) ? marked(listing) : { Volumes: marked(listing.Volumes) }))
    }).end()
  }).listen(socket)
  await once(server, 'listening')
  return { DOCKER_HOST: `unix://${socket}`, close: () => server.close() }
}
