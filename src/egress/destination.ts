import type { IncomingMessage } from 'node:http'
import { isSameEndpoint, parseEndpoint, type Endpoint } from '../settings/host-rule.js'
import type { Scheme } from '../settings/proxy-settings.js'
import { ProxyError } from './proxy-error.js'

export const DEFAULT_PORTS = { http: 80, https: 443 }

export interface ProxyDestination {
  readonly scheme: Scheme
  readonly endpoint: Endpoint
}

export interface RequestTarget extends ProxyDestination {
  readonly method: string
  /** The path and query, exactly as the client sent them. */
  readonly path: string
}

/**
 * Returns the target of a request, or throws a `ProxyError`. `tunnel` is set if the request arrived inside a tunnel.
 */
export function targetOf(request: IncomingMessage, tunnel: ProxyDestination | undefined): RequestTarget {
  const { method = '', url = '' } = request
  if (method === 'TRACE') throw new ProxyError(405, 'the proxy never forwards TRACE')

  const target = tunnel ? { ...tunnel, path: url } : parseAbsoluteForm(url)
  if (!target?.path.startsWith('/'))
    throw new ProxyError(400, 'this proxy accepts http:// URLs, and CONNECT for https://')

  const namesTarget = (header: string): boolean => {
    const named = parseEndpoint(header, target.endpoint.port)
    return named !== undefined && isSameEndpoint(named, target.endpoint)
  }
  if (!(request.headersDistinct.host ?? []).every(namesTarget)) {
    throw new ProxyError(421, 'the Host header does not match the requested host')
  }
  return { ...target, method }
}

function parseAbsoluteForm(url: string): Omit<RequestTarget, 'method'> | undefined {
  const [origin, authority = ''] = /^http:\/\/([^/?]*)/i.exec(url) ?? []
  const endpoint = parseEndpoint(authority.slice(authority.lastIndexOf('@') + 1), DEFAULT_PORTS.http)
  if (origin === undefined || !endpoint) return undefined
  return { scheme: 'http', endpoint, path: url.slice(origin.length).replace(/^(?!\/)/, '/') }
}
