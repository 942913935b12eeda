import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { SecureContext } from 'node:tls'
import { messageOf } from '../model/errors.js'
import { isSameEndpoint, parseEndpoint } from '../settings/host-rule.js'
import type { Credential } from './credentials.js'
import { DEFAULT_PORTS, targetOf, type ProxyDestination } from './destination.js'
import type { Dialer } from './dialer.js'
import { Forwarder } from './forwarder.js'
import { ProxyError, refuseRequest, refuseTunnel } from './proxy-error.js'
import { openTunnel } from './tunnel.js'

export const DEFAULT_LIMITS = {
  connections: 1024,
  headerBytes: 32 * 1024,
  /** The number of requests that may wait on one connection. apt pipelines ten. */
  pipelinedRequests: 64,
  /** The timeout for a request's headers, for a ClientHello, and for each step of connecting to a host. */
  handshakeMs: 30_000,
  /** The idle timeout is long because an API may take minutes to send its first byte. */
  idleMs: 600_000,
}
export type ProxyLimits = Readonly<typeof DEFAULT_LIMITS>

const PORTS_PATH = '/ports/'

export interface ProxyServerOptions {
  readonly dialer: Dialer
  /** The ports on which a name may be reached. The sandbox's name server asks for them. */
  readonly portsOf: (name: string) => Promise<number[]>
  readonly credentials: readonly Credential[]
  /** The certificate for the hosts of `credentials`. */
  readonly identity?: SecureContext
  readonly limits: ProxyLimits
  readonly debug: (message: string) => void
}

/** An HTTP proxy for untrusted clients. */
export class ProxyServer {
  private readonly server: Server
  private readonly forwarder: Forwarder
  private readonly clients = new Set<Socket>()
  private readonly tunnels = new WeakMap<Socket, ProxyDestination>()
  private readonly queues = new WeakMap<Socket, { length: number; last: Promise<void> }>()

  constructor(private readonly options: ProxyServerOptions) {
    const { limits, debug } = options
    this.forwarder = new Forwarder(options.dialer, options.credentials)
    this.server = createServer({
      maxHeaderSize: limits.headerBytes,
      headersTimeout: limits.handshakeMs,
      connectionsCheckingInterval: limits.handshakeMs,
      keepAliveTimeout: limits.idleMs,
      requestTimeout: 0,
      insecureHTTPParser: false,
    })
    this.server.maxConnections = limits.connections
    this.server
      .setTimeout(limits.idleMs)
      .on('connection', (client: Socket) => this.track(client))
      .on('request', (request, response) => this.enqueue(request, response))
      .on('connect', (request, _client, head) => {
        this.connect(request, head).catch((error: unknown) => {
          this.logFailure(error)
          refuseTunnel(request.socket, error)
        })
      })
      // A failure to accept one connection, such as running out of file descriptors, must not end the process.
      .on('error', (error) => debug(`The proxy could not accept a connection: ${error.message}`))
  }

  async listen(path: string): Promise<void> {
    await once(this.server.listen({ path, readableAll: true, writableAll: true }), 'listening')
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve))
    for (const client of this.clients) client.destroy()
    this.options.dialer.close()
    await closed
  }

  private logFailure(error: unknown): void {
    const outcome =
      error instanceof ProxyError ? `refused a request with status ${error.status}` : 'could not complete a request'
    this.options.debug(`The proxy ${outcome}: ${messageOf(error)}`)
  }

  private track(client: Socket): void {
    if (this.clients.has(client)) return
    this.clients.add(client)
    const drop = (): void => void client.destroy()
    client.on('error', drop).on('timeout', drop)
    client.once('close', () => this.clients.delete(client))
  }

  /** Handles one request at a time per client. Otherwise pipelining could open any number of outgoing connections. */
  private enqueue(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request
    const queue = this.queues.get(socket) ?? { length: 0, last: Promise.resolve() }
    this.queues.set(socket, queue)
    if (++queue.length > this.options.limits.pipelinedRequests) socket.destroy()
    queue.last = queue.last
      .then(() => (socket.writable ? this.answer(request, response) : undefined))
      .catch((error: unknown) => {
        this.logFailure(error)
        refuseRequest(response, error)
      })
      .catch((error: unknown) => {
        this.logFailure(error)
        socket.destroy()
      })
      .finally(() => queue.length--)
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const tunnel = this.tunnels.get(request.socket)
    if (!tunnel && request.url?.startsWith(PORTS_PATH)) {
      response.end(JSON.stringify(await this.options.portsOf(request.url.slice(PORTS_PATH.length))))
    } else {
      await this.forwarder.forward(request, response, targetOf(request, tunnel))
    }
  }

  private async connect({ url = '', headers, socket: client }: IncomingMessage, head: Buffer): Promise<void> {
    const endpoint = parseEndpoint(url, DEFAULT_PORTS.https)
    if (!endpoint) throw new ProxyError(400, 'CONNECT needs a target of the form host:port')
    if (this.tunnels.has(client)) throw new ProxyError(400, 'CONNECT is not allowed inside a tunnel')
    if (this.queues.get(client)?.length)
      throw new ProxyError(400, 'CONNECT must wait for the responses to earlier requests')

    const { dialer, credentials, identity, limits, debug } = this.options
    client.setTimeout(limits.idleMs).unshift(head)
    await openTunnel(client, endpoint, {
      dialer,
      identity: credentials.some(({ binding }) => isSameEndpoint(binding, endpoint)) ? identity : undefined,
      isTransparent: 'refail-transparent' in headers,
      timeoutMs: limits.handshakeMs,
      debug,
      serveRequests: (connection, destination) => {
        this.tunnels.set(connection, destination)
        this.server.emit('connection', connection)
        connection.resume()
      },
    })
  }
}
