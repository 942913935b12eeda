import { statSync } from 'node:fs'
import type { Variables } from '../../model/json.js'
import type { SandboxSpec } from '../../model/sandbox.js'
import type { AptConfig } from '../apt/installer.js'
import { machineAptFiles } from '../apt/machine-config.js'
import { PATHS } from '../paths.js'
import type { RootFs } from '../rootfs/root-fs.js'
import type { Mount } from './profile.js'

// The two ways in which a sandbox can reach beyond the steps' own user, and who gets them.

export interface SocketGrant {
  readonly notes: readonly string[]
  readonly mounts: readonly Mount[]
  readonly env?: Variables
  readonly extraGroup?: number
}

export function dockerSocketGrant(allowed: boolean, { trust }: SandboxSpec, source: string | undefined): SocketGrant {
  const ignored = (why: string): SocketGrant => ({ mounts: [], notes: [`allow-docker-socket was ignored: ${why}.`] })
  if (!allowed) return { mounts: [], notes: [] }
  if (trust !== 'trusted') return ignored("a fork's code never gets the Docker socket")
  if (source === undefined) return ignored('the engine cannot mount a socket of this machine')
  return {
    mounts: [{ kind: 'host', source, target: PATHS.dockerSocket }],
    env: { DOCKER_HOST: `unix://${PATHS.dockerSocket}` },
    extraGroup: statSync(source).gid,
    notes: [
      'Warning: allow-docker-socket gave the steps the Docker socket. With it they are root on this machine, and no control of the sandbox holds.',
    ],
  }
}

export function aptGrant(spec: SandboxSpec, root: RootFs, env: NodeJS.ProcessEnv, proxyEnv: Variables): AptConfig {
  if (spec.trust !== 'trusted' && spec.image?.chosenBy === 'workflow') {
    return { unavailable: 'apt runs as root, and the one in an image that a fork chose could be any program' }
  }
  if (!root.layers.some(({ target, lowers }) => target === '/usr' && lowers.length > 0)) {
    return { unavailable: 'this Docker engine cannot make a copy-on-write /usr' }
  }
  return { proxyEnv, etcApt: root.image ? undefined : () => machineAptFiles(env) }
}
