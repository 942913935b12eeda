import type { Socket } from 'node:net'
import { TLSSocket, type SecureContext } from 'node:tls'
import { messageOf } from '../model/errors.js'
import { formatEndpoint, isAddress, type Endpoint } from '../settings/host-rule.js'
import { readClientHello, type ClientHelloResult } from './client-hello.js'
import type { ProxyDestination } from './destination.js'
import type { Dialer } from './dialer.js'
import { closeWith, HostDeniedError } from './proxy-error.js'

const ACCESS_DENIED_ALERT = Uint8Array.of(21, 3, 3, 0, 2, 2, 49)
const INTERNAL_ERROR_ALERT = Uint8Array.of(21, 3, 3, 0, 2, 2, 80)

export interface TunnelOptions {
  readonly dialer: Dialer
  /** Set for a host that has a credential. The proxy then terminates TLS itself, with this certificate. */
  readonly identity?: SecureContext
  /** Set when the sandbox sent the CONNECT for a client that knows of no proxy, and so must get no reply to it. */
  readonly isTransparent: boolean
  readonly timeoutMs: number
  readonly debug: (message: string) => void
  /** Takes over a connection whose requests the proxy can read. */
  readonly serveRequests: (connection: Socket, destination: ProxyDestination) => void
}

/** Handles a CONNECT request. It throws only while an HTTP error can still be sent to the client. */
export async function openTunnel(client: Socket, endpoint: Endpoint, options: TunnelOptions): Promise<void> {
  const { dialer, identity, isTransparent, serveRequests } = options
  const server = identity || isTransparent ? undefined : await dialer.tunnel(endpoint)
  if (!isTransparent) client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
  const hello = await peek(client, options.timeoutMs)
  const refuse = (reason: string, alert: Uint8Array): void => {
    options.debug(`The proxy closed a tunnel to ${formatEndpoint(endpoint)}: ${reason}`)
    closeWith(client, alert)
  }

  const isValidHello = hello.kind === 'tls' && matchesServerNames(endpoint.host, hello.serverNames)
  if (isValidHello && !identity) {
    try {
      splice(client, server ?? (await dialer.tunnel(endpoint)))
    } catch (error) {
      refuse(messageOf(error), error instanceof HostDeniedError ? ACCESS_DENIED_ALERT : INTERNAL_ERROR_ALERT)
    }
    return
  }
  server?.destroy()
  if (isValidHello) {
    const secured = new TLSSocket(client, { isServer: true, secureContext: identity, ALPNProtocols: ['http/1.1'] })
    serveRequests(secured, { scheme: 'https', endpoint })
  } else if (hello.kind === 'not-tls') {
    // Plain HTTP's Host header gets the same check as outside a tunnel.
    serveRequests(client, { scheme: 'http', endpoint })
  } else {
    const problem = hello.kind === 'tls' ? 'does not name that host' : `is ${hello.kind}`
    refuse(`the TLS ClientHello ${problem}.`, ACCESS_DENIED_ALERT)
  }
}

/** One CDN address hosts many sites, so the TLS server name must be the allowed host. An IP address needs no name. */
function matchesServerNames(host: string, serverNames: readonly string[]): boolean {
  const matches = (name: string): boolean => [host, `${host}.`].includes(name.toLowerCase())
  return serverNames.every(matches) && (serverNames.length > 0 || isAddress(host))
}

/** Reads until the ClientHello can be classified, and then puts the bytes back. */
function peek(client: Socket, timeoutMs: number): Promise<ClientHelloResult> {
  return new Promise((resolve) => {
    let bytes = Buffer.alloc(0)
    const finish = (hello: ClientHelloResult): void => {
      clearTimeout(timer)
      client.pause().off('data', read).off('end', giveUp).off('close', giveUp)
      resolve(hello)
    }
    const giveUp = (): void => finish({ kind: 'incomplete' })
    const read = (chunk: Buffer): void => {
      bytes = Buffer.concat([bytes, chunk])
      const hello = readClientHello(bytes)
      if (hello.kind === 'incomplete') return
      finish(hello)
      client.unshift(bytes)
    }
    const timer = setTimeout(giveUp, timeoutMs)
    client.on('data', read).on('end', giveUp).on('close', giveUp).resume()
    if (!client.readable) giveUp()
  })
}

function splice(client: Socket, server: Socket): void {
  if (client.destroyed || server.destroyed) {
    client.destroy()
    server.destroy()
    return
  }
  client.once('close', () => server.destroy())
  server.once('close', () => client.destroySoon())
  client.pipe(server).pipe(client)
}
