import { join } from 'node:path'
import type { Logger } from '../model/logger.js'
import { readProxySettings, type ProxySettings } from '../settings/proxy-settings.js'
import { readAptMirrors } from './apt-sources.js'
import { extraCertificatesIn } from './certificates.js'
import { publicUrl, readConfigFile, readConfigFolder } from './config-files.js'
import { askDefaultRegistry, readNpmConfig } from './npm-config.js'

const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'GIT_SSL_CAINFO']
/** The folders where an administrator adds a CA, on Debian-based and Red Hat-based systems. */
const CA_FOLDERS = ['usr/local/share/ca-certificates', 'etc/pki/ca-trust/source/anchors']

/** How this machine itself reaches the network. Only `proxies` may hold credentials. */
export interface MachineNetwork {
  /** The registry that npm is configured with, if any. */
  readonly npmRegistry?: string
  /** Returns npm's built-in registry. It is slow, because it starts npm. */
  readonly defaultNpmRegistry?: () => Promise<string | undefined>
  readonly aptMirrors: readonly string[]
  readonly proxies: ProxySettings
  /** One PEM certificate per entry. */
  readonly extraCertificates: readonly string[]
}

export async function readMachineNetwork(env: NodeJS.ProcessEnv, logger: Logger, root = '/'): Promise<MachineNetwork> {
  const [npm, aptMirrors] = await Promise.all([
    readNpmConfig(env, join(root, 'etc'), logger),
    readAptMirrors(join(root, 'etc/apt'), logger),
  ])
  const [caFiles, caFolders] = await Promise.all([
    Promise.all(
      [...CA_VARIABLES.map((name) => env[name]), npm.get('cafile')].map((path) => readConfigFile(path, logger)),
    ),
    Promise.all(CA_FOLDERS.map((folder) => readConfigFolder(join(root, folder), '', logger))),
  ])
  return {
    npmRegistry: publicUrl(npm.get('registry')),
    defaultNpmRegistry: () => askDefaultRegistry(env, logger),
    aptMirrors,
    proxies: readProxySettings(env),
    extraCertificates: extraCertificatesIn([...new Set([...caFiles, ...caFolders.flat()])], logger),
  }
}

/** A summary for debug output. It names only hosts, because a proxy's or registry's URL can hold a credential. */
export function describeNetwork({ npmRegistry, aptMirrors, proxies, extraCertificates }: MachineNetwork): string {
  const hostsOf = (urls: readonly string[]): string =>
    [...new Set(urls.map((url) => new URL(url).host))].join(' ') || 'none'
  const state = (value: string | undefined): string => (value ? 'set' : 'not set')
  return `This machine's network: ${[
    `npm registry ${npmRegistry === undefined ? 'default' : hostsOf([npmRegistry])}`,
    `apt mirrors ${hostsOf(aptMirrors)}`,
    `HTTP proxy ${state(proxies.http)}`,
    `HTTPS proxy ${state(proxies.https)}`,
    `no_proxy ${proxies.noProxy ?? 'not set'}`,
    `${extraCertificates.length} extra CA certificates`,
  ].join(', ')}.`
}
