import { unescape } from 'node:querystring'
import { endpointOf, type Endpoint } from '../settings/host-rule.js'
import { proxyUrlFor, type ProxySettings, type Scheme } from '../settings/proxy-settings.js'
import { isLoopback } from './allowlist.js'
import { ProxyError } from './proxy-error.js'

export interface UpstreamProxy extends Endpoint {
  readonly secure: boolean
  /** Base64 of `user:password`. */
  readonly basicCredential?: string
}

/** The proxy through which this machine reaches `endpoint`, if any. */
export function upstreamFor(settings: ProxySettings, endpoint: Endpoint, scheme: Scheme): UpstreamProxy | undefined {
  const text = isLoopback(endpoint.host) ? undefined : proxyUrlFor(settings, endpoint, scheme)
  if (text === undefined) return undefined

  const url = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  const proxy = url && endpointOf(url)
  if (!proxy) throw new ProxyError(502, `this machine's ${scheme}_proxy is not an http:// or https:// URL`)
  const credential = `${unescape(url.username)}:${unescape(url.password)}`
  return {
    ...proxy,
    secure: url.protocol === 'https:',
    basicCredential: credential === ':' ? undefined : Buffer.from(credential).toString('base64'),
  }
}

export function proxyHeaders({ basicCredential }: UpstreamProxy): Record<string, string> {
  return basicCredential === undefined ? {} : { 'proxy-authorization': `Basic ${basicCredential}` }
}
