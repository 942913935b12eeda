import ipaddr from 'ipaddr.js'
import { isAddress, parseAuthority, type Endpoint } from './host-rule.js'

export type Scheme = 'http' | 'https'

/** The machine's proxy variables as they are set, credentials included. */
export interface ProxySettings {
  readonly http?: string
  readonly https?: string
  readonly noProxy?: string
}

export function readProxySettings(env: NodeJS.ProcessEnv): ProxySettings {
  const read = (name: string): string | undefined => [env[name], env[name.toUpperCase()]].find(Boolean)
  return {
    http: read('http_proxy') ?? read('all_proxy'),
    https: read('https_proxy') ?? read('all_proxy'),
    noProxy: read('no_proxy'),
  }
}

/** The unvalidated URL of the proxy for `endpoint`, or undefined if the connection is direct. */
export function proxyUrlFor(settings: ProxySettings, endpoint: Endpoint, scheme: Scheme): string | undefined {
  const proxy = settings[scheme]?.trim()
  const entries = settings.noProxy?.toLowerCase().split(/[\s,]+/) ?? []
  if (!proxy || entries.some((entry) => exempts(entry, endpoint))) return undefined
  // A bare `host:port` means plain HTTP to curl, git and the runner.
  return proxy.includes('://') ? proxy : `http://${proxy}`
}

/** Tools disagree on the syntax of `no_proxy`, so an entry counts if any common reading of it covers the endpoint. */
function exempts(entry: string, { host, port }: Endpoint): boolean {
  // A bare IPv6 address would otherwise be read as `host:port`.
  if (entry === host) return true
  if (ipaddr.isValidCIDR(entry)) return isInRange(host, entry)

  const [, pattern = entry, entryPort] = /^(.+):(\d+)$/.exec(entry) ?? []
  if (entryPort !== undefined && Number(entryPort) !== port) return false
  if (/^[*.]/.test(pattern) && host.endsWith(pattern.replace(/^\*/, ''))) return true
  const domain = parseAuthority(pattern.replace(/^\*?\./, ''))?.host
  return domain !== undefined && `.${host}`.endsWith(`.${domain}`)
}

function isInRange(host: string, cidr: string): boolean {
  const range = ipaddr.parseCIDR(cidr)
  const address = isAddress(host) ? ipaddr.parse(host) : undefined
  return address?.kind() === range[0].kind() && address.match(range)
}
