import type { SandboxSpec } from '../model/sandbox.js'

/** The mount point of the read-only support files. The programs in `src/guest` hard-code these paths too. */
export const SUPPORT_ROOT = '/refail'
export const PATHS = {
  guest: `${SUPPORT_ROOT}/guest`,
  shims: `${SUPPORT_ROOT}/guest/bin`,
  runtime: `${SUPPORT_ROOT}/runtime`,
  /**
   * The target of the `runtime` link. It is outside `/refail` because newer engines refuse archive operations on a
   * container that has a file mounted inside a read-only mount.
   */
  mountedRuntime: '/refail-runtime',
  sources: `${SUPPORT_ROOT}/sources`,
  proxyFiles: `${SUPPORT_ROOT}/proxy`,
  proxySocket: `${SUPPORT_ROOT}/proxy.sock`,
  dockerSocket: `${SUPPORT_ROOT}/docker.sock`,
  relay: `${SUPPORT_ROOT}/relay`,
  scratch: `${SUPPORT_ROOT}/run`,
  /**
   * Only the pause container mounts the store. It is outside `/refail`, as the engine cannot unpack below a read-only
   * mount.
   */
  store: '/store',
} as const

export const HOST_NAME = 'refail'
/** These ports are above the ephemeral range, and a project's own servers are unlikely to use them. */
export const PROXY_PORT = 61128
export const CACHE_PORT = 61129
export const PROXY_URL = `http://127.0.0.1:${PROXY_PORT}`
/** Where a runner has its name server, and the first two bytes of the addresses that refail's gives to names. */
export const NAME_SERVER = { address: '127.0.0.53', prefix: '127.42' }
/** The same for a root sandbox, from a range that is never routed. `guest/root/network.ip` makes it local. */
export const ROOT_NAME_SERVER = { address: '198.18.255.53', prefix: '198.18' }
export const SYSTEM_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'

export const ROOT_UID = 0
/**
 * No step or service may have this uid, so none can signal or trace the pause container, which enforces the deadline.
 */
export const PAUSE_UID = 65533
export const NOBODY_UID = 65534
/** The machine's ids that stand for a root sandbox's. They lie above those that useradd and systemd give out. */
export const MAPPED_IDS = { firstId: 2_000_000_000, idCount: 65_536 }
const HOSTED_RUNNER_UID = 1001

export function stepsUid(): number {
  const uid = process.getuid?.() ?? ROOT_UID
  return uid === ROOT_UID || uid === PAUSE_UID ? HOSTED_RUNNER_UID : uid
}

export interface RunnerLayout {
  readonly home: string
  readonly work: string
  readonly toolCache: string
  /** Each of these folders is a single volume, because a rename cannot cross file systems. */
  readonly volumes: readonly string[]
}

export const LAYOUTS: Record<SandboxSpec['layout'], RunnerLayout> = {
  host: {
    home: '/home/runner',
    work: '/home/runner/work',
    toolCache: '/opt/hostedtoolcache',
    volumes: ['/home/runner'],
  },
  container: { home: '/github/home', work: '/__w', toolCache: '/__t', volumes: ['/github', '/__w'] },
}

export function isWithin(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder === '/' ? folder : `${folder}/`)
}
