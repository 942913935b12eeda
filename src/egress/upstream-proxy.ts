import { unescape } from 'node:querystring'
import ipaddr from 'ipaddr.js'
import { endpointOf, isAddress, parseAuthority, type Endpoint } from '../settings/host-rule.js'
import { isLoopback } from './allowlist.js'
import { ProxyError } from './proxy-error.js'

export type Scheme = 'http' | 'https'

/** The machine's proxy variables as they are set, credentials included. */
export interface ProxySettings {
  readonly http?: string
  readonly https?: string
  readonly noProxy?: string
}

export interface UpstreamProxy extends Endpoint {
  readonly secure: boolean
  /** Base64 of `user:password`. */
  readonly basicCredential?: string
}

export function readProxySettings(env: NodeJS.ProcessEnv): ProxySettings {
  const read = (name: string): string | undefined => [env[name], env[name.toUpperCase()]].find(Boolean)
  return {
    http: read('http_proxy') ?? read('all_proxy'),
    https: read('https_proxy') ?? read('all_proxy'),
    noProxy: read('no_proxy'),
  }
}

/** The proxy through which this machine reaches `endpoint`, if any. */
export function upstreamFor(settings: ProxySettings, endpoint: Endpoint, scheme: Scheme): UpstreamProxy | undefined {
  const setting = settings[scheme]?.trim()
  const exemptions = settings.noProxy?.split(/[\s,]+/) ?? []
  if (!setting || isLoopback(endpoint.host) || exemptions.some((entry) => exempts(entry, endpoint))) return undefined

  const text = setting.includes('://') ? setting : `http://${setting}`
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

function exempts(entry: string, { host, port }: Endpoint): boolean {
  if (entry === '*' || entry === host) return true
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry)
    const address = isAddress(host) ? ipaddr.parse(host) : undefined
    return address?.kind() === range[0].kind() && address.match(range)
  }
  const exempt = parseAuthority(entry.replace(/^\*?\./, ''))
  return exempt !== undefined && (exempt.port ?? port) === port && `.${host}`.endsWith(`.${exempt.host}`)
}
