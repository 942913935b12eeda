import { join } from 'node:path'
import { readAptMirrors } from './apt-sources.js'
import { extraCertificatesIn } from './certificates.js'
import { publicUrl, readConfigFile, readConfigFolder } from './config-files.js'
import { askDefaultRegistry, readNpmConfig } from './npm-config.js'
import { readProxySettings, type ProxySettings } from './upstream-proxy.js'

const CA_VARIABLES = ['NODE_EXTRA_CA_CERTS', 'SSL_CERT_FILE', 'CURL_CA_BUNDLE', 'REQUESTS_CA_BUNDLE', 'GIT_SSL_CAINFO']
/** Where an administrator adds a CA, on Debian's and on Red Hat's families. */
const CA_FOLDERS = ['usr/local/share/ca-certificates', 'etc/pki/ca-trust/source/anchors']

/** How this machine itself reaches the network. Only `proxies` may hold credentials. */
export interface MachineNetwork {
  /** Absent when npm is not configured with one. */
  readonly npmRegistry?: string
  /** npm's built-in registry. Slow, as it starts npm. */
  readonly defaultNpmRegistry?: () => Promise<string | undefined>
  readonly aptMirrors: readonly string[]
  readonly proxies: ProxySettings
  /** PEM, one each. */
  readonly extraCertificates: readonly string[]
}

export async function readMachineNetwork(env: NodeJS.ProcessEnv, root = '/'): Promise<MachineNetwork> {
  const [npm, aptMirrors] = await Promise.all([
    readNpmConfig(env, join(root, 'etc')),
    readAptMirrors(join(root, 'etc/apt')),
  ])
  const [caFiles, caFolders] = await Promise.all([
    Promise.all([...CA_VARIABLES.map((name) => env[name]), npm.get('cafile')].map(readConfigFile)),
    Promise.all(CA_FOLDERS.map((folder) => readConfigFolder(join(root, folder), ''))),
  ])
  return {
    npmRegistry: publicUrl(npm.get('registry')),
    defaultNpmRegistry: () => askDefaultRegistry(env),
    aptMirrors,
    proxies: readProxySettings(env),
    extraCertificates: extraCertificatesIn([...new Set([...caFiles, ...caFolders.flat()])]),
  }
}
