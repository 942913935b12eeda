import { lookup } from 'node:dns/promises'
import { createSecureContext, rootCertificates } from 'node:tls'
import { isOwnCode, type Egress, type EgressSession, type Trust } from '../model/egress.js'
import { messageOf, RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import {
  covers,
  endpointOf,
  formatEndpoint,
  hostRuleSchema,
  isAddress,
  parseEndpoint,
  ruleFor,
  type Endpoint,
  type HostRule,
} from '../settings/host-rule.js'
import { allowedAddresses, allowedPorts, type Allowlist, type Resolver } from './allowlist.js'
import { clientSetup } from './client-setup.js'
import { usableCredentials, type Credential } from './credentials.js'
import { DEFAULT_HOSTS, DEFAULT_IMAGE_REGISTRIES, IMAGE_DOWNLOAD_HOSTS } from './default-hosts.js'
import { DEFAULT_PORTS } from './destination.js'
import { Dialer } from './dialer.js'
import { describeNetwork, type MachineNetwork } from './machine-network.js'
import { HostDeniedError } from './proxy-error.js'
import { DEFAULT_LIMITS, ProxyServer, type ProxyLimits } from './proxy-server.js'

const MAX_DENIED_HOSTS = 50
const MAX_DEBUG_LINES = 200
/** Linux's limit on a socket's path. Node.js would truncate a longer path and listen somewhere else. */
const MAX_SOCKET_PATH_BYTES = 107
const OFFLINE: Allowlist = { rules: [], denialReason: 'is blocked because this replay is offline' }

export interface EgressOptions {
  readonly allowHosts: readonly HostRule[]
  /** If set, every host is refused, whatever the other options say. */
  readonly offline: boolean
  /** Lets trusted code reach the image registries, for a daemon inside the sandbox. */
  readonly allowsImagePulls?: boolean
  readonly credentials: readonly Credential[]
  readonly credentialsForForks: boolean
  readonly machine: MachineNetwork
  readonly logger: Logger
  readonly resolve?: Resolver
  readonly limits?: Partial<ProxyLimits>
}

export function createEgress(options: EgressOptions): Egress {
  const { allowHosts, offline, machine, logger, resolve = resolveOnMachine } = options
  const limits = { ...DEFAULT_LIMITS, ...options.limits }
  const allCredentials = offline ? [] : usableCredentials(options.credentials)
  const lazyRules = lazy(async () => rulesForUrls([await machine.defaultNpmRegistry?.()]))
  const trustedRoots = lazy(() => createSecureContext({ ca: [...rootCertificates, ...machine.extraCertificates] }))
  const sharedAuthority = lazy(async () => {
    const { createAuthority } = await import('./authority.js')
    return createAuthority([...new Set(allCredentials.map(({ binding }) => binding.host))])
  })
  const baseRules = lazy(() => [
    ...parseRules(Object.values(DEFAULT_HOSTS).flat()),
    ...rulesForUrls([machine.npmRegistry, ...machine.aptMirrors]),
    ...allowHosts,
  ])

  const debug = limitedDebug(logger)
  // A name that this machine cannot resolve may still be reachable through its upstream proxy.
  const resolveOrNone: Resolver = (name) =>
    resolve(name).catch((error: unknown) => {
      debug(`The proxy could not resolve ${name}: ${messageOf(error)}`)
      return []
    })
  logger.debug(describeNetwork(machine))

  async function listen(socketPath: string, trust: Trust): Promise<EgressSession> {
    const credentials =
      trust === 'trusted' || (trust === 'untrusted' && options.credentialsForForks) ? allCredentials : []
    const bindings = credentials.map(({ binding }) => binding)
    const authority = credentials.length > 0 ? await sharedAuthority() : undefined
    const forPulls =
      options.allowsImagePulls && isOwnCode(trust) ? [...DEFAULT_IMAGE_REGISTRIES, ...IMAGE_DOWNLOAD_HOSTS] : []
    const allowlist: Allowlist = offline
      ? OFFLINE
      : {
          rules: [...baseRules(), ...parseRules(forPulls), ...bindings.map(ruleFor)],
          lazyRules,
          denialReason: 'is not in allow-hosts',
        }

    logger.debug(
      `The proxy is starting: ${offline ? 'offline' : `${allowlist.rules.length} host rules`}, ${credentials.length} of ${allCredentials.length} credentials bound.`,
    )

    const denied = new Set<string>()
    const deny = (rule: string): void => {
      if (denied.size < MAX_DENIED_HOSTS) denied.add(rule)
    }
    const portsOf = async (name: string): Promise<number[]> => {
      const host = parseEndpoint(name, DEFAULT_PORTS.https)?.host
      // A name under .invalid resolves nowhere, so no setting would help it.
      if (host !== name || isAddress(host) || /(?:^|\.)invalid$/.test(host)) return []
      const ports = await allowedPorts(allowlist, host)
      if (ports.length > 0) return ports
      debug(`The proxy refused a lookup: ${host} ${allowlist.denialReason}.`)
      deny(host)
      return []
    }
    const addressesOf = async (endpoint: Endpoint): Promise<string[]> => {
      try {
        const addresses = await allowedAddresses(allowlist, endpoint, resolveOrNone)
        debug(`The proxy allowed ${formatEndpoint(endpoint)}.`)
        return addresses
      } catch (error) {
        if (error instanceof HostDeniedError) deny(error.rule)
        throw error
      }
    }
    const dialer = new Dialer({
      addressesOf,
      proxies: machine.proxies,
      trustedRoots,
      timeoutMs: limits.handshakeMs,
      maxPending: limits.connections,
    })
    const server = new ProxyServer({ dialer, portsOf, credentials, identity: authority?.identity, limits, debug })
    await start(server, socketPath)

    const certificates = [...(authority ? [authority.certificate] : []), ...machine.extraCertificates]
    const setup = { rules: allowlist.rules, bindings, certificates, npmRegistry: machine.npmRegistry }
    return {
      clientSetup: (proxyUrl, folder, localNames = []) => clientSetup({ ...setup, proxyUrl, folder, localNames }),
      deniedHosts: () => [...denied],
      close: () => server.close(),
    }
  }

  function allowsRegistry(registry: string): boolean {
    const endpoint = parseEndpoint(registry, DEFAULT_PORTS.https)
    const rules = [...parseRules(DEFAULT_IMAGE_REGISTRIES), ...allowHosts]
    return endpoint !== undefined && rules.some((rule) => covers(rule, endpoint))
  }

  return { listen, allowsRegistry, isOffline: offline }
}

/** The code under test causes these messages, so each is logged once and their number is capped. */
function limitedDebug(logger: Logger): (message: string) => void {
  const seen = new Set<string>()
  return (message) => {
    if (seen.has(message) || seen.size >= MAX_DEBUG_LINES) return
    seen.add(message)
    logger.debug(message)
    if (seen.size === MAX_DEBUG_LINES) logger.debug('Further debug messages from the proxy are omitted.')
  }
}

async function start(server: ProxyServer, socketPath: string): Promise<void> {
  const failure = `The proxy cannot listen at ${socketPath}`
  if (Buffer.byteLength(socketPath) > MAX_SOCKET_PATH_BYTES) {
    throw new RefailError('setup', `${failure}: the path is too long for a socket. Set TMPDIR to a shorter one.`)
  }
  try {
    await server.listen(socketPath)
  } catch (cause) {
    throw new RefailError('setup', `${failure}: ${messageOf(cause)}`, { cause })
  }
}

async function resolveOnMachine(name: string): Promise<string[]> {
  const answers = await lookup(name, { all: true })
  return answers.map(({ address }) => address)
}

function parseRules(entries: readonly string[]): HostRule[] {
  return entries.map((entry) => hostRuleSchema.parse(entry))
}

function rulesForUrls(urls: readonly (string | undefined)[]): HostRule[] {
  return urls.flatMap((url) => (url === undefined ? [] : (endpointOf(new URL(url)) ?? []))).map(ruleFor)
}

function lazy<T extends object>(make: () => T): () => T {
  let value: T | undefined
  return () => (value ??= make())
}
