import { addAbortListener, setMaxListeners } from 'node:events'
import { Agent, fetch, ProxyAgent, type Dispatcher, type RequestInit, type Response } from 'undici'
import { endpointOf } from '../settings/host-rule.js'
import { proxyUrlFor, readProxySettings } from '../settings/proxy-settings.js'
import { MIB } from '../text/bytes.js'
import { isLoopback, type ClientOptions } from './connection.js'
import { GitHubError } from './github-error.js'

export const MAX_REDIRECTS = 3

export type Bytes = AsyncIterable<Uint8Array>

interface Exchange extends RequestInit {
  readonly deadlineMs: number
  /** What to throw when no reply arrives. */
  readonly lost?: (error: unknown) => Error
}

/** Single HTTP exchanges, through the machine's proxy and within a deadline. It never follows a redirect. */
export class Transport {
  private readonly dispatchers = new Map<string, Dispatcher>()

  constructor(private readonly settings: ClientOptions) {
    // Every request in flight listens, and above ten Node 20 prints a warning.
    if (settings.signal) setMaxListeners(0, settings.signal)
  }

  /** The deadline covers `read`, and whatever that leaves of the body is dropped. */
  async exchange<T>(url: URL, request: Exchange, read: (response: Response) => Promise<T>): Promise<T> {
    const { signal } = this.settings
    const { deadlineMs, lost, ...init } = request
    const stop = new AbortController()
    const timer = setTimeout(() => stop.abort(new Error(`timed out after ${deadlineMs / 1000} s`)), deadlineMs)
    const listener = signal && addAbortListener(signal, () => stop.abort())
    try {
      signal?.throwIfAborted()
      const sent = fetch(url, { ...init, dispatcher: this.dispatcherFor(url), redirect: 'manual', signal: stop.signal })
      return await sent.then(read, (error: unknown) => {
        throw lost?.(error) ?? error
      })
    } finally {
      clearTimeout(timer)
      listener?.[Symbol.dispose]()
      stop.abort()
    }
  }

  /** Chosen for each address, as `no_proxy` may cover the API but not the storage behind it. */
  private dispatcherFor(url: URL): Dispatcher {
    const proxy = proxyFor(url) ?? ''
    const timeouts = { headersTimeout: this.settings.timeoutMs, bodyTimeout: this.settings.timeoutMs }
    const dispatcher =
      this.dispatchers.get(proxy) ?? (proxy ? new ProxyAgent({ uri: proxy, ...timeouts }) : new Agent(timeouts))
    this.dispatchers.set(proxy, dispatcher)
    return dispatcher
  }
}

function proxyFor(url: URL): string | undefined {
  if (isLoopback(url)) return undefined
  const [scheme, defaultPort] = url.protocol === 'http:' ? (['http', 80] as const) : (['https', 443] as const)
  // A host name that the allowlist's parser rejects must still go through the proxy.
  const endpoint = endpointOf(url) ?? { host: url.hostname, port: Number(url.port || defaultPort) }
  return proxyUrlFor(readProxySettings(process.env), endpoint, scheme)
}

export function redirectTarget(response: Response): URL | undefined {
  const location = response.headers.get('location')
  const redirects = response.status >= 300 && response.status < 400
  return redirects && location && URL.canParse(location, response.url) ? new URL(location, response.url) : undefined
}

export async function readWhole(bytes: Bytes | null, maxBytes: number, what: string): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of bytes ?? []) {
    size += chunk.length
    if (size > maxBytes) throw new GitHubError('bad-reply', `${what} is over the limit of ${maxBytes / MIB} MiB.`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}
