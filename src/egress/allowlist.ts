import ipaddr from 'ipaddr.js'
import { covers, isAddress, portsOf, type Endpoint, type HostRule } from '../settings/host-rule.js'
import { HostDeniedError } from './proxy-error.js'

export type Resolver = (name: string) => Promise<readonly string[]>

export interface Allowlist {
  readonly rules: readonly HostRule[]
  /** Rules that are slow to compute. They are loaded only when no exact rule covers an endpoint. */
  readonly lazyRules?: () => Promise<readonly HostRule[]>
  /** Completes "example.com ..." for an endpoint that no rule covers. */
  readonly denialReason: string
}

/** The ranges that company mirrors use. `reserved` includes the ranges that VPN clients assign. */
const PRIVATE_RANGES = ['private', 'carrierGradeNat', 'uniqueLocal', 'reserved', 'benchmarking']
/** Cloud metadata services that lie outside the link-local ranges: Azure, Alibaba, Oracle, AWS and Google. */
const METADATA_ADDRESSES = ['168.63.129.16', '100.100.100.200', '192.0.0.192', 'fd00:ec2::254', 'fd20:ce::254']

/**
 * Returns the addresses that a connection to `endpoint` may use, or none if its name does not resolve. Throws a
 * `HostDeniedError`. A name is resolved only after it is allowed, because a DNS lookup alone could leak data.
 */
export async function allowedAddresses(list: Allowlist, endpoint: Endpoint, resolve: Resolver): Promise<string[]> {
  const isExact = (rule: HostRule): boolean => rule.kind !== 'wildcard' && covers(rule, endpoint)
  const exact = list.rules.some(isExact) || (await list.lazyRules?.())?.some(isExact) === true
  if (!exact && !list.rules.some((rule) => covers(rule, endpoint)))
    throw new HostDeniedError(endpoint, list.denialReason)
  if (isAddress(endpoint.host)) return [endpoint.host]

  const { port } = endpoint
  const answers = await resolve(endpoint.host)
  const addresses = answers.filter((answer) => ipaddr.isValid(answer)).map(canonical)
  const allowed = addresses.filter((host) => {
    const kind = classifyAddress(host)
    return kind === 'public' || (kind === 'private' && exact) || list.rules.some((rule) => covers(rule, { host, port }))
  })

  const [refused] = addresses
  if (allowed.length > 0 || refused === undefined) return allowed
  throw addresses.some((host) => classifyAddress(host) === 'private')
    ? new HostDeniedError(endpoint, 'has a private address, so allow-hosts must name it without a wildcard')
    : new HostDeniedError(
        { host: refused, port },
        `is a local address behind ${endpoint.host}, and is not in allow-hosts`,
      )
}

/** The ports on which a name may be reached. It is not looked up. */
export async function allowedPorts({ rules, lazyRules }: Allowlist, name: string): Promise<number[]> {
  const portsIn = (some: readonly HostRule[]): number[] => [...new Set(some.flatMap((rule) => portsOf(rule, name)))]
  const ports = portsIn(rules)
  return ports.length > 0 ? ports : portsIn((await lazyRules?.()) ?? [])
}

export function isLoopback(host: string): boolean {
  return isAddress(host) && ipaddr.parse(host).range() === 'loopback'
}

function canonical(address: string): string {
  const parsed = ipaddr.parse(address)
  return parsed instanceof ipaddr.IPv6 ? new ipaddr.IPv6(parsed.parts).toRFC5952String() : parsed.toString()
}

/** An address that is not known to be public or private counts as local, including IPv6 forms that wrap IPv4. */
function classifyAddress(address: string): 'public' | 'private' | 'local' {
  if (METADATA_ADDRESSES.includes(address)) return 'local'
  const parsed = ipaddr.parse(address)
  if (parsed instanceof ipaddr.IPv6 && parsed.match(ipaddr.parseCIDR('::/96'))) return 'local'
  if (parsed instanceof ipaddr.IPv6 && parsed.match(ipaddr.parseCIDR('64:ff9b::/96'))) {
    // On an IPv6-only network, this is how every IPv4 host is reached.
    return classifyAddress(parsed.toByteArray().slice(12).join('.'))
  }
  if (parsed.range() === 'unicast') return 'public'
  return PRIVATE_RANGES.includes(parsed.range()) ? 'private' : 'local'
}
