import { posix } from 'node:path'
import { rootCertificates } from 'node:tls'
import type { ClientSetup } from '../model/egress.js'
import type { Variables } from '../model/json.js'
import { placeholderFor, type CredentialBinding } from '../settings/credential-binding.js'
import { endpointOf, isSameEndpoint, type HostRule } from '../settings/host-rule.js'
import { isLoopback } from './allowlist.js'
import { javaHomeFiles, javaTrustStore, type ExplicitProxy } from './java-setup.js'

/** `[::1]` is left out, because it makes Python's httpx crash. */
const LOCAL_HOSTS = ['localhost', '127.0.0.1', '::1', '0.0.0.0', 'refail']
/** Each of these variables replaces a tool's trusted roots. OpenSSL, Go, uv, .NET and Ruby read SSL_CERT_FILE. */
const BUNDLE_VARIABLES = [
  'SSL_CERT_FILE',
  'CURL_CA_BUNDLE',
  'GIT_SSL_CAINFO',
  'REQUESTS_CA_BUNDLE',
  'PIP_CERT',
  'CARGO_HTTP_CAINFO',
  'BUNDLE_SSL_CA_CERT',
  'COMPOSER_CAFILE',
]
/** Each of these variables adds to a tool's trusted roots. */
const EXTRA_CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'DENO_CERT']
const FILES = { bundle: 'ca-bundle.pem', extra: 'ca-extra.pem', java: 'ca-bundle.jks', apt: 'apt.conf' }

export interface ClientSetupOptions {
  readonly proxyUrl: string
  readonly folder: string
  readonly localNames: readonly string[]
  readonly rules: readonly HostRule[]
  readonly bindings: readonly CredentialBinding[]
  /** PEM certificates to trust besides the public roots. If there are none, every tool keeps its own roots. */
  readonly certificates: readonly string[]
  readonly npmRegistry?: string
}

export function clientSetup(options: ClientSetupOptions): ClientSetup {
  const { folder, bindings, certificates, npmRegistry } = options
  const addresses = options.rules.flatMap(({ kind, host, port }) => (kind === 'address' && port ? { host, port } : []))
  // The sandbox can give a name an address of its own, but it cannot take over an address outside loopback.
  const proxy = addresses.every(({ host }) => isLoopback(host))
    ? undefined
    : { url: options.proxyUrl, directHosts: [...LOCAL_HOSTS, ...options.localNames] }
  const placeholders = Object.fromEntries(bindings.map((binding) => [binding.variable, placeholderFor(binding)]))
  const trust = certificates.length > 0 ? trustSetup(certificates, folder) : undefined
  const npmSettings = [
    ...(npmRegistry === undefined ? [] : registrySettings(new URL(npmRegistry), bindings)),
    // A `cafile` in the image's global configuration would override NODE_EXTRA_CA_CERTS.
    ...(trust ? [`cafile=${posix.join(folder, FILES.bundle)}`] : []),
  ]
  const yarnSettings = yarnrc(proxy?.url, npmRegistry)
  return {
    env: {
      ...placeholders,
      ...(proxy && proxyVariables(proxy)),
      ...(npmRegistry !== undefined && { COREPACK_NPM_REGISTRY: npmRegistry.replace(/\/$/, '') }),
      ...trust?.env,
    },
    files: trust?.files ?? {},
    // These are files because variables would override the project's own choice of registry.
    homeFiles: {
      ...(npmSettings.length > 0 && { '.npmrc': `${npmSettings.join('\n')}\n` }),
      ...(yarnSettings !== '' && { '.yarnrc.yml': yarnSettings }),
      ...javaHomeFiles(proxy, trust && posix.join(folder, FILES.java)),
    },
    loopbackEndpoints: addresses.filter(({ host }) => isLoopback(host)),
  }
}

function proxyVariables({ url, directHosts }: ExplicitProxy): Variables {
  return {
    ...allSetTo(url, ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY']),
    ...allSetTo(directHosts.join(','), ['no_proxy', 'NO_PROXY']),
    NODE_USE_ENV_PROXY: '1',
  }
}

function trustSetup(certificates: readonly string[], folder: string): Pick<ClientSetup, 'env' | 'files'> {
  const all = [...certificates, ...rootCertificates]
  const bundlePath = posix.join(folder, FILES.bundle)
  return {
    env: {
      ...allSetTo(bundlePath, BUNDLE_VARIABLES),
      ...allSetTo(posix.join(folder, FILES.extra), EXTRA_CA_VARIABLES),
      APT_CONFIG: posix.join(folder, FILES.apt),
    },
    files: {
      [FILES.bundle]: `${all.join('\n')}\n`,
      [FILES.extra]: `${certificates.join('\n')}\n`,
      [FILES.java]: javaTrustStore(all),
      [FILES.apt]: `Acquire::https::CaInfo "${bundlePath}";\n`,
    },
  }
}

/** Lines of `.npmrc`, which npm, pnpm, Yarn 1, Bun and Deno read. */
function registrySettings(registry: URL, bindings: readonly CredentialBinding[]): string[] {
  const endpoint = endpointOf(registry)
  const binding = bindings.find((each) => endpoint && isSameEndpoint(each, endpoint))
  const token = binding ? [`//${registry.host}${registry.pathname}:_authToken=${placeholderFor(binding)}`] : []
  return [`registry=${registry.href}`, ...token]
}

/** Yarn 2 and later read neither the proxy variables nor `.npmrc`. */
function yarnrc(proxyUrl: string | undefined, registry: string | undefined): string {
  const url = registry === undefined ? undefined : new URL(registry)
  const settings = {
    ...(proxyUrl !== undefined && { httpProxy: proxyUrl, httpsProxy: proxyUrl }),
    ...(url && { npmRegistryServer: url.href }),
    ...(url?.protocol === 'http:' && { unsafeHttpWhitelist: [url.hostname] }),
  }
  return Object.entries(settings)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join('')
}

function allSetTo(value: string, names: readonly string[]): Variables {
  return Object.fromEntries(names.map((name) => [name, value]))
}
