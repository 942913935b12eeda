import { z } from 'zod'

/** `host` is canonical: lower case, ASCII, no final dot, and IPv6 without brackets. */
export interface Endpoint {
  readonly host: string
  readonly port: number
}

export interface HostRule {
  /** A `wildcard` covers every name below `host`, and not `host` itself. */
  readonly kind: 'name' | 'wildcard' | 'address'
  readonly host: string
  /** Without a port, the rule covers ports 443 and 80. A rule for an address always has a port. */
  readonly port?: number
}

const WEB_PORTS = [443, 80]
const AUTHORITY = /^(\[[\da-f:.]{2,45}\]|[\p{L}\p{M}\p{N}_.-]{1,254})(?::(\d{1,5}))?$/iu
const LABEL = /^(?!-)[a-z\d_-]{1,63}(?<!-)$/
/** Matches a top-level domain, or a country's public second-level domain such as `co.uk`. */
const PUBLIC_SUFFIX = /^(?:[^.]+|(?:ac|co|com|edu|gov|ne|net|or|org)\.[a-z]{2})$/

/** Parses one entry of the `allow-hosts` setting. */
export const hostRuleSchema = z.string().transform((text, context): HostRule => {
  const rule = parseRule(text.trim())
  if (typeof rule !== 'string') return rule
  context.addIssue(rule)
  return z.NEVER
})

/** Returns the rule or an error message. A URL may hold a password, so the message quotes only validated parts. */
function parseRule(text: string): HostRule | string {
  if (text.includes('://')) {
    const endpoint = URL.canParse(text) ? endpointOf(new URL(text)) : undefined
    return `takes a host, not a URL: write ${endpoint ? spellAsRule(endpoint) : 'example.com'}`
  }
  const isWildcard = text.startsWith('*.')
  const authority = parseAuthority(isWildcard ? text.slice(2) : text)
  if (text === '*' || (isWildcard && authority && PUBLIC_SUFFIX.test(authority.host))) {
    return 'is too broad: a wildcard needs a domain of its own, as in *.example.com'
  }
  if (!authority || (isWildcard && isAddress(authority.host))) {
    return 'is not a host: write example.com, example.com:8443, *.example.com, 192.0.2.7:8080 or [2001:db8::7]:8080'
  }
  const { host, port } = authority
  if (host === 'localhost') return `names the sandbox itself: for this machine, write 127.0.0.1:${port ?? 8080}`
  if (!isAddress(host)) return { kind: isWildcard ? 'wildcard' : 'name', ...authority }
  if (port === undefined) return `needs a port, as every address does: write ${spellAsRule({ host, port: 443 })}`
  return { kind: 'address', host, port }
}

/** Parses `host` or `host:port`. Any spelling of an IP address, such as `0x7f.1`, is converted to the canonical one. */
export function parseAuthority(text: string): { host: string; port?: number } | undefined {
  const [, spelling, digits] = AUTHORITY.exec(text) ?? []
  if (spelling === undefined || !URL.canParse(`http://${spelling}`)) return undefined
  const host = new URL(`http://${spelling}`).hostname.replace(/^\[|\]$|\.$/g, '')
  if (!isAddress(host) && (host.length > 253 || !host.split('.').every((label) => LABEL.test(label)))) return undefined
  if (digits === undefined) return { host }
  const port = Number(digits)
  return port >= 1 && port <= 65_535 ? { host, port } : undefined
}

export function parseEndpoint(text: string, defaultPort: number): Endpoint | undefined {
  const authority = parseAuthority(text)
  return authority && { port: defaultPort, ...authority }
}

export function endpointOf(url: URL): Endpoint | undefined {
  return parseEndpoint(url.host, url.protocol === 'http:' ? 80 : 443)
}

export function isSameEndpoint(a: Endpoint, b: Endpoint): boolean {
  return a.host === b.host && a.port === b.port
}

export function isAddress(canonicalHost: string): boolean {
  return canonicalHost.includes(':') || /^(?:\d{1,3}\.){3}\d{1,3}$/.test(canonicalHost)
}

/** Formats `host:port`, leaving out the port when it is `defaultPort`. */
export function formatEndpoint({ host, port }: Endpoint, defaultPort?: number): string {
  return `${host.includes(':') ? `[${host}]` : host}${port === defaultPort ? '' : `:${port}`}`
}

/** The shortest `allow-hosts` entry that covers the endpoint. */
export function spellAsRule(endpoint: Endpoint): string {
  return !isAddress(endpoint.host) && WEB_PORTS.includes(endpoint.port) ? endpoint.host : formatEndpoint(endpoint)
}

export function ruleFor({ host, port }: Endpoint): HostRule {
  return { kind: isAddress(host) ? 'address' : 'name', host, port }
}

export function covers(rule: HostRule, { host, port }: Endpoint): boolean {
  return portsOf(rule, host).includes(port)
}

/** The ports of `host` that the rule allows. */
export function portsOf(rule: HostRule, host: string): number[] {
  const coversHost = rule.kind === 'wildcard' ? host.endsWith(`.${rule.host}`) : host === rule.host
  if (!coversHost) return []
  return rule.port === undefined ? WEB_PORTS : [rule.port]
}
