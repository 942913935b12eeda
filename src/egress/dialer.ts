import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { connect, isIP, type LookupFunction, type Socket } from 'node:net'
import { connect as connectTls, type SecureContext } from 'node:tls'
import { formatEndpoint, isAddress, type Endpoint } from '../settings/host-rule.js'
import type { ProxySettings, Scheme } from '../settings/proxy-settings.js'
import { ProxyError } from './proxy-error.js'
import { proxyHeaders, upstreamFor, type UpstreamProxy } from './upstream-proxy.js'

/** Node's default of 250 ms gives up on an address that is merely far away. */
const ADDRESS_ATTEMPT_MS = 2_000

export interface DialerOptions {
  /** Applies the allowlist: it throws for an endpoint that is not allowed. */
  readonly addressesOf: (endpoint: Endpoint) => Promise<readonly string[]>
  readonly proxies: ProxySettings
  readonly trustedRoots: () => SecureContext
  readonly timeoutMs: number
  /** Limits the lookups and handshakes in progress, which continue after the client that started them disconnects. */
  readonly maxPending: number
}

/** Opens every outgoing connection for a sandbox, so that none can bypass the allowlist. */
export class Dialer {
  private readonly sockets = new Set<Socket>()
  private pending = 0
  private closed = false

  constructor(private readonly options: DialerOptions) {}

  /** The proxy that a plain HTTP request must be addressed to, if any. */
  httpProxyFor(endpoint: Endpoint): UpstreamProxy | undefined {
    return upstreamFor(this.options.proxies, endpoint, 'http')
  }

  /** A connection for plain HTTP requests: to `httpProxyFor(endpoint)` where there is one. */
  http(endpoint: Endpoint): Promise<Socket> {
    return this.withPendingLimit(() => this.dial(endpoint, 'http'))
  }

  /** A byte stream to the endpoint itself. */
  tunnel(endpoint: Endpoint): Promise<Socket> {
    return this.withPendingLimit(() => this.dial(endpoint, 'https'))
  }

  /** A TLS connection whose certificate has been verified. */
  https(endpoint: Endpoint): Promise<Socket> {
    return this.withPendingLimit(async () => this.secure(await this.dial(endpoint, 'https'), endpoint))
  }

  close(): void {
    this.closed = true
    for (const socket of this.sockets) socket.destroy()
  }

  private async withPendingLimit(attempt: () => Promise<Socket>): Promise<Socket> {
    if (this.pending >= this.options.maxPending) throw new ProxyError(503, 'too many connections are being opened')
    this.pending++
    return attempt().finally(() => this.pending--)
  }

  private async dial(endpoint: Endpoint, scheme: Scheme): Promise<Socket> {
    const addresses = await this.options.addressesOf(endpoint)
    const proxy = upstreamFor(this.options.proxies, endpoint, scheme)
    if (proxy) {
      const plain = await this.open(proxy)
      const socket = proxy.secure ? await this.secure(plain, proxy) : plain
      return scheme === 'http' ? socket : this.openTunnel(socket, proxy, endpoint)
    }
    if (addresses.length === 0) throw new ProxyError(502, `${endpoint.host} does not resolve on this machine`)
    // The checked addresses are reused, because a second lookup could return different ones (DNS rebinding).
    const answers = addresses.map((address) => ({ address, family: isIP(address) }))
    return this.open(endpoint, (_name, _options, answer) => process.nextTick(answer, null, answers))
  }

  private async open({ host, port }: Endpoint, lookup?: LookupFunction): Promise<Socket> {
    if (this.closed) throw new ProxyError(503, 'the replay has ended')
    const fallback = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS }
    const socket = this.track(connect({ host, port, lookup, noDelay: true, ...fallback }))
    await this.withTimeout(socket, once(socket, 'connect'))
    return socket
  }

  private async secure(plain: Socket, { host }: Endpoint): Promise<Socket> {
    const socket = connectTls({
      socket: plain,
      host,
      servername: isAddress(host) ? undefined : host,
      secureContext: this.options.trustedRoots(),
      // This is explicit so that NODE_TLS_REJECT_UNAUTHORIZED cannot cause a credential to be sent to an unverified
      // server.
      rejectUnauthorized: true,
    })
    await this.withTimeout(this.track(socket), once(socket, 'secureConnect'))
    return socket
  }

  private async openTunnel(socket: Socket, proxy: UpstreamProxy, endpoint: Endpoint): Promise<Socket> {
    const path = formatEndpoint(endpoint)
    const headers = { host: path, connection: 'keep-alive', ...proxyHeaders(proxy) }
    const connectRequest = request({ method: 'CONNECT', path, headers, createConnection: () => socket }).end()
    const [{ statusCode }] = (await this.withTimeout(socket, once(connectRequest, 'connect'))) as [IncomingMessage]
    if (statusCode === 200) return socket
    socket.destroy()
    throw new ProxyError(502, `this machine's own proxy answered ${statusCode ?? 'nothing'} for ${path}`)
  }

  private track(socket: Socket): Socket {
    this.sockets.add(socket)
    return socket.on('error', () => socket.destroy()).once('close', () => this.sockets.delete(socket))
  }

  private async withTimeout<T>(socket: Socket, step: Promise<T>): Promise<T> {
    const giveUp = (): void => void socket.destroy(new ProxyError(504, 'the host did not answer in time'))
    const timer = setTimeout(giveUp, this.options.timeoutMs).unref()
    try {
      return await step
    } finally {
      clearTimeout(timer)
    }
  }
}
