import type { Variables } from '../../model/json.js'
import { machineAptFiles } from '../apt/machine-config.js'
import { nestEntries, type ArchiveEntry } from '../engine/archive.js'
import { HOST_NAME, PATHS, PROXY_URL, ROOT_NAME_SERVER, ROOT_UID, SYSTEM_PATH } from '../paths.js'

/** The daemon writes this file when it starts. */
export const DAEMON_LOG = '/run/docker.log'
/** Only the machine's root may open its own. */
const DPKG_LOCKS = ['lock', 'lock-frontend', 'triggers/Lock'].map((name) => `var/lib/dpkg/${name}`)

/** The files that the engine would give a container, relative to the root. */
export function networkFiles(hostNames: readonly string[]): ArchiveEntry[] {
  const hosts = ['localhost', HOST_NAME, ...hostNames].map((name) => `127.0.0.1\t${name}\n`)
  return [
    { path: 'etc/hosts', content: [...hosts, '::1\tlocalhost ip6-localhost ip6-loopback\n'].join('') },
    { path: 'etc/hostname', content: `${HOST_NAME}\n` },
    { path: 'etc/resolv.conf', content: `nameserver ${ROOT_NAME_SERVER.address}\n` },
  ]
}

/** What the machine's sudo, apt and dpkg need, relative to the root. `clientEnv` leads tools to the proxy. */
export async function administrationFiles(env: NodeJS.ProcessEnv, clientEnv: Variables): Promise<ArchiveEntry[]> {
  const sudoers = [
    `Defaults secure_path="${SYSTEM_PATH}"`,
    'Defaults !fqdn, !syslog, !use_pty',
    `Defaults env_keep += "${['DEBIAN_FRONTEND', ...Object.keys(clientEnv)].join(' ')}"`,
    'ALL ALL=(ALL:ALL) NOPASSWD: ALL',
  ]
  const permitAll = ['auth', 'account', 'session'].map((kind) => `${kind} required pam_permit.so\n`).join('')
  const aptProxy = ['http', 'https'].map((scheme) => `Acquire::${scheme}::Proxy "${PROXY_URL}";\n`).join('')
  return [
    { path: 'etc/sudoers', content: `${sudoers.join('\n')}\n`, mode: 0o440 },
    ...['sudo', 'sudo-i'].map((name) => ({ path: `etc/pam.d/${name}`, content: permitAll })),
    ...nestEntries('etc/apt', ROOT_UID, [
      ...['sources.list.d', 'keyrings', 'trusted.gpg.d'].map((path) => ({ path })),
      ...(await machineAptFiles(env)),
      { path: 'apt.conf.d/proxy', content: aptProxy },
    ]),
    ...DPKG_LOCKS.map((path) => ({ path, content: '' })),

    ...['root', 'mnt', 'srv', 'etc/docker', 'etc/profile.d', 'etc/sudoers.d'].map((path) => ({ path })),
  ]
}

export function daemonVariables(clientEnv: Variables): Variables {
  return { ...clientEnv, PATH: `${PATHS.guest}/root/daemon-bin:${SYSTEM_PATH}` }
}
