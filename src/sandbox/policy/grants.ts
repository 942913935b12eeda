import { statSync } from 'node:fs'
import { isOwnCode, type Trust } from '../../model/egress.js'
import type { Variables } from '../../model/json.js'
import type { Capabilities, SandboxSpec } from '../../model/sandbox.js'
import type { AptConfig } from '../apt/installer.js'
import { machineAptFiles } from '../apt/machine-config.js'
import { PATHS, PROXY_URL } from '../paths.js'
import type { RootFs } from '../rootfs/root-fs.js'
import type { Mount } from './profile.js'

// This file decides which sandboxes get the privileges beyond the steps' own user: root, the Docker socket and apt.

export function rootGrant(allowed: boolean, trust: Trust): { hasRoot: boolean; notes: string[] } {
  const hasRoot = allowed && isOwnCode(trust)
  const ignored = "allow-root was ignored: untrusted code, such as a fork's, never gets root."
  return { hasRoot, notes: allowed && !hasRoot ? [ignored] : [] }
}

export interface SocketGrant {
  readonly notes: readonly string[]
  readonly mounts: readonly Mount[]
  readonly env?: Variables
  readonly extraGroup?: number
}

export function dockerSocketGrant(
  { dockerSocket }: Capabilities,
  { trust }: SandboxSpec,
  source: string | undefined,
): SocketGrant {
  const ignored = (why: string): SocketGrant => ({ mounts: [], notes: [`allow-docker-socket was ignored: ${why}.`] })
  if (!dockerSocket) return { mounts: [], notes: [] }
  if (trust !== 'trusted') return ignored("untrusted code, such as a fork's, never gets the Docker socket")
  if (source === undefined) return ignored('a remote engine cannot mount a socket from this machine')
  return {
    mounts: [{ kind: 'host', source, target: PATHS.dockerSocket }],
    env: { DOCKER_HOST: `unix://${PATHS.dockerSocket}` },
    extraGroup: statSync(source).gid,
    notes: [
      'Warning: allow-docker-socket gave the steps the Docker socket. With it they are root on this machine, and can bypass every control of the sandbox.',
    ],
  }
}

export function aptGrant(
  spec: SandboxSpec,
  root: Pick<RootFs, 'image' | 'layers'>,
  env: NodeJS.ProcessEnv,
  clientEnv: Variables,
): AptConfig {
  if (!isOwnCode(spec.trust) && spec.image?.chosenBy === 'workflow') {
    return {
      unavailable: 'apt runs as root, and an image chosen by an untrusted workflow could replace it with any program',
    }
  }
  if (!root.layers.some(({ target, lowers }) => target === '/usr' && lowers.length > 0)) {
    return { unavailable: 'this Docker engine cannot make a copy-on-write /usr' }
  }
  // A step could listen where a name leads, and pose as the mirror. The proxy's own port is taken before any step runs.
  const proxyEnv = { ...clientEnv, http_proxy: PROXY_URL, https_proxy: PROXY_URL, no_proxy: '', NO_PROXY: '' }
  return { proxyEnv, etcApt: root.image ? undefined : () => machineAptFiles(env) }
}
