import { once } from 'node:events'
import { Agent, request as send, type ClientRequest, type IncomingMessage, type ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { Transform } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import { formatEndpoint, isSameEndpoint, type Endpoint } from '../settings/host-rule.js'
import type { Scheme } from '../settings/proxy-settings.js'
import { withSecrets, type Credential } from './credentials.js'
import { DEFAULT_PORTS, type RequestTarget } from './destination.js'
import type { Dialer } from './dialer.js'
import { endToEndHeaders, without, type HeaderMap } from './headers.js'
import { ProxyError } from './proxy-error.js'
import { SecretMask } from './secret-mask.js'
import { proxyHeaders } from './upstream-proxy.js'

/** This is shorter than the five seconds after which many servers drop an idle connection. */
const POOL_IDLE_MS = 4_000

/** Forwards the HTTP requests that the proxy can read. Redirects are returned to the client and never followed. */
export class Forwarder {
  private readonly pools: Record<Scheme, Agent>

  constructor(
    private readonly dialer: Dialer,
    private readonly credentials: readonly Credential[],
  ) {
    this.pools = { http: pool((to) => dialer.http(to)), https: pool((to) => dialer.https(to)) }
  }

  async forward(request: IncomingMessage, response: ServerResponse, target: RequestTarget): Promise<void> {
    const { outgoing, mask } = this.start(request, target)
    const abandon = (): void => void outgoing.destroy()
    response.once('close', abandon)
    // The first error is awaited below. A later error, while the response streams, also ends that stream.
    outgoing.on('error', abandon)
    request.pipe(outgoing)

    const [upstream] = (await once(outgoing, 'response')) as [IncomingMessage]
    await sendResponse(upstream, response, mask)
  }

  private start(request: IncomingMessage, target: RequestTarget): { outgoing: ClientRequest; mask?: SecretMask } {
    const { scheme, endpoint, method, path } = target
    const host = formatEndpoint(endpoint, DEFAULT_PORTS[scheme])
    const proxy = scheme === 'http' ? this.dialer.httpProxyFor(endpoint) : undefined
    const bound = this.credentials.filter(({ binding }) => scheme === 'https' && isSameEndpoint(binding, endpoint))
    // A proxy's error page may quote the request, as a server's may.
    const secrets = proxy?.basicCredential ? [proxy.basicCredential] : bound.map(({ secret }) => secret)

    let headers = endToEndHeaders(request)
    if (bound.length > 0) headers = withSecrets(headers, target, bound)
    if (secrets.length > 0) headers = withoutRangeOrCompression(headers)
    const outgoing = send({
      ...endpoint,
      method,
      path: proxy ? `http://${host}${path}` : path,
      agent: this.pools[scheme],
      headers: {
        host,
        ...headers,
        ...(request.headers['transfer-encoding'] !== undefined && { 'transfer-encoding': 'chunked' }),
        ...(proxy && proxyHeaders(proxy)),
      },
    })
    return { outgoing, mask: secrets.length > 0 ? new SecretMask(secrets) : undefined }
  }
}

/** Connections are pooled by host and port, so a reused one has passed the allowlist for that same endpoint. */
function pool(dial: (endpoint: Endpoint) => Promise<Socket>): Agent {
  return Object.assign(new Agent({ keepAlive: true, timeout: POOL_IDLE_MS }), {
    createConnection({ host, port }: Endpoint, done: (error: unknown, socket?: Socket) => void): void {
      dial({ host, port }).then((socket) => done(null, socket), done)
    },
  })
}

/** A secret could not be masked in a response that is compressed, or fetched a few bytes at a time. */
function withoutRangeOrCompression(headers: HeaderMap): HeaderMap {
  return { ...without(headers, (name) => name.endsWith('range')), 'accept-encoding': ['identity'] }
}

async function sendResponse(upstream: IncomingMessage, response: ServerResponse, mask?: SecretMask): Promise<void> {
  const status = upstream.statusCode ?? 502
  const headers = endToEndHeaders(upstream)
  if (!mask) {
    await pipeline(upstream, response.writeHead(status, headers))
    return
  }
  const decoders = decodersFor(upstream)
  const remaining = without(headers, (name) => decoders.length > 0 && /^content-(?:encoding|length)$/.test(name))
  await pipeline([upstream, ...decoders, mask.body(), response.writeHead(status, mask.headers(remaining))])
}

function decodersFor(upstream: IncomingMessage): Transform[] {
  const encoding = upstream.headers['content-encoding']?.toLowerCase() ?? 'identity'
  if (encoding === 'identity') return []
  if (encoding === 'gzip' || encoding === 'deflate') return [createUnzip()]
  if (encoding === 'br') return [createBrotliDecompress()]
  throw new ProxyError(502, 'the response has a content encoding that cannot be checked for credentials')
}
