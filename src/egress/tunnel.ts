import type { Socket } from 'node:net'
import { TLSSocket, type SecureContext } from 'node:tls'
import { isAddress, type Endpoint } from '../settings/host-rule.js'
import { readClientHello, type ClientHelloResult } from './client-hello.js'
import type { ProxyDestination } from './destination.js'
import type { Dialer } from './dialer.js'
import { closeWith } from './proxy-error.js'

const ACCESS_DENIED_ALERT = Uint8Array.of(21, 3, 3, 0, 2, 2, 49)

export interface TunnelOptions {
  readonly dialer: Dialer
  /** Set for a host with a credential: the proxy then ends TLS itself, with this certificate. */
  readonly identity?: SecureContext
  readonly timeoutMs: number
  /** Takes over a connection whose requests the proxy can read. */
  readonly serveRequests: (connection: Socket, destination: ProxyDestination) => void
}

/** Answers a CONNECT. Throws only while the client can still be told why in HTTP. */
export async function openTunnel(client: Socket, endpoint: Endpoint, options: TunnelOptions): Promise<void> {
  const { dialer, identity, serveRequests } = options
  const server = identity ? undefined : await dialer.tunnel(endpoint)
  client.write('HTTP/1.1 200 Connection Established\r\n\r\n')
  const hello = await peek(client, options.timeoutMs)
  const isValidHello = hello.kind === 'tls' && matchesServerNames(endpoint.host, hello.serverNames)

  if (isValidHello && server) {
    splice(client, server)
    return
  }
  server?.destroy()
  if (isValidHello) {
    const secured = new TLSSocket(client, { isServer: true, secureContext: identity, ALPNProtocols: ['http/1.1'] })
    serveRequests(secured, { scheme: 'https', endpoint })
  } else if (hello.kind === 'not-tls') {
    // Node's fetch tunnels plain HTTP too. Its Host header gets the same check as any other.
    serveRequests(client, { scheme: 'http', endpoint })
  } else {
    closeWith(client, ACCESS_DENIED_ALERT)
  }
}

/** One address of a CDN serves many sites, and the TLS name picks among them. An address has no name to send. */
function matchesServerNames(host: string, serverNames: readonly string[]): boolean {
  const matches = (name: string): boolean => [host, `${host}.`].includes(name.toLowerCase())
  return serverNames.every(matches) && (serverNames.length > 0 || isAddress(host))
}

/** Reads until the opening is known, and puts the bytes back. */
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
