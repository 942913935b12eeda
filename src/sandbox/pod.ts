import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import type { Endpoint } from '../settings/host-rule.js'
import { createArchive, nestEntries, type ArchiveEntry } from './engine/archive.js'
import { startAttached } from './engine/attach.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { addInterface } from './network-interface.js'
import { CACHE_PORT, NAME_SERVER, PATHS, PAUSE_UID, PROXY_PORT, ROOT_UID } from './paths.js'
import { inodesFor, OVERHEAD_BYTES, type DiskQuota } from './policy/disk-quota.js'
import { MIB } from './policy/limits.js'
import type { Mount } from './policy/profile.js'
import { lastAtEachTarget, SHARED_FOLDER_MODE, type Layer } from './rootfs/layer.js'
import { guestProgram } from './support/node-runtime.js'

/** The limits of containers that run only one of refail's small programs. */
export const HELPER_LIMITS = { memoryBytes: 512 * MIB, cpus: 1, processes: 128 }

export interface PodSpec {
  /** The empty base image. */
  readonly image: string
  readonly supportMounts: readonly Mount[]
  readonly deadline: number
  readonly hostNames: readonly string[]
  /** Port forwards on the loopback interface, as pairs of listening port and destination port. */
  readonly forwards: readonly (readonly [number, number])[]
  /** The loopback addresses and ports that lead to this machine's own, through the proxy. */
  readonly machineEndpoints: readonly Endpoint[]
  /** The path of this machine's `ip`. Without it, the pod has only a loopback interface. */
  readonly ipProgram?: string
  /** Set if the engine's kernel is known to have IPv6. */
  readonly ipv6: boolean
  readonly disk: DiskQuota
}

export interface PauseParameters extends Pick<PodSpec, 'deadline' | 'forwards' | 'machineEndpoints'> {
  readonly cachePort: number
  readonly proxyPort: number
  readonly proxySocket: string
  readonly nameServer: typeof NAME_SERVER
}

export interface StoredLayer extends Layer {
  readonly volume: string
  /** The path of the layer's upper (writable) folder on the engine's host. */
  readonly upper: string
}

/**
 * The resources that one sandbox's containers share, as in a Kubernetes pod: a volume that stores everything they
 * write, and a pause container whose network and PID namespaces they join. The pause container runs only refail's code.
 * When it exits, the kernel kills every process in the pod.
 */
export class Pod {
  private layerCount = 0

  private constructor(
    readonly spec: PodSpec,
    readonly pauseContainer: Docker.Container,
    readonly storeVolume: string,
    /** The path of the store volume on the engine's host. */
    readonly storePath: string,
    /** Resolves when other containers can join the pause container's namespaces. */
    readonly started: Promise<unknown>,
    /** Resolves when the pod's network is set up. */
    readonly ready: Promise<unknown>,
  ) {}

  static async open(scope: ResourceScope, spec: PodSpec): Promise<Pod> {
    const store = await scope.volume(spec.disk.hard ? tmpfsOptions(spec.disk.bytes) : {})
    const { image, deadline, forwards, machineEndpoints, ipProgram } = spec
    const proxy = { proxyPort: PROXY_PORT, proxySocket: PATHS.proxySocket, nameServer: NAME_SERVER }
    const parameters: PauseParameters = { deadline, forwards, machineEndpoints, cachePort: CACHE_PORT, ...proxy }
    const [pauseContainer, { Mountpoint }] = await Promise.all([
      scope.container({
        image,
        ...guestProgram('pause.mjs', JSON.stringify(parameters)),
        user: { uid: PAUSE_UID },
        mounts: [...spec.supportMounts, { kind: 'volume', source: store, target: PATHS.store, writable: true }],
        limits: HELPER_LIMITS,
        namespaces: { hostNames: spec.hostNames, ipv6: spec.ipv6 },
      }),
      scope.docker.getVolume(store).inspect(),
    ])

    const started = startAttached(pauseContainer, scope.docker, { firstLineBytes: 100 })
    const listening = started.then(async (attachment) => {
      if (!(await attachment.firstLine)) {
        throw new RefailError('setup', `The sandbox's pause container did not start: ${attachment.tail()}`)
      }
      void attachment.ended.then(() => {
        const problems = attachment.tail().replace(/^ready\s*/m, '')
        if (problems) scope.logger.debug(`The sandbox's network reported: ${problems}`)
      })
    })
    const helper = { image, mounts: spec.supportMounts, limits: HELPER_LIMITS, started }
    const namespaces = { pauseContainer: pauseContainer.id }
    const ready = Promise.all([listening, ipProgram && addInterface(scope, ipProgram, { ...helper, namespaces })])
    markHandled(ready)
    return new Pod(spec, pauseContainer, store, Mountpoint, started, ready)
  }

  /** Creates a volume for each layer. A container can name the volumes at once, but must not start before `filled`. */
  async store(
    scope: ResourceScope,
    layers: readonly Layer[],
  ): Promise<{ layers: StoredLayer[]; filled: Promise<unknown> }> {
    // The engine mounts by path, so a step must not be able to replace one with a link. These paths are numbered
    // folders whose parents only the pause container can reach.
    const numbered = lastAtEachTarget(layers).map((layer) => ({ layer, folder: String(this.layerCount++) }))
    const filled = Promise.all([
      createArchive(numbered.flatMap(({ layer, folder }) => layerEntries(layer, folder))),
      this.started,
    ]).then(([tar]) => this.pauseContainer.putArchive(tar, { path: PATHS.store }))
    markHandled(filled)
    const stored = numbered.map(async ({ layer, folder }) => {
      const base = `${this.storePath}/${folder}`
      return { ...layer, upper: `${base}/upper`, volume: await scope.volume(volumeOptions(layer, base)) }
    })
    return { layers: await Promise.all(stored), filled }
  }
}

export function mountOf({ volume, target, seeded }: StoredLayer, writable: boolean): Mount {
  return { kind: 'volume', source: volume, target, writable, seeded }
}

/** The caller awaits the promise later. Until then, Node.js must not treat its rejection as unhandled. */
function markHandled(promise: Promise<unknown>): void {
  void Promise.allSettled([promise])
}

function tmpfsOptions(bytes: number): Record<string, string> {
  const o = `size=${bytes + OVERHEAD_BYTES},nr_inodes=${inodesFor(bytes)},mode=755`
  return { type: 'tmpfs', device: 'tmpfs', o }
}

export function layerEntries({ uid, mode, entries = [] }: Layer, folder: string): ArchiveEntry[] {
  // In a sticky folder that root owns, steps cannot move the mount points of other layers.
  const owner = mode === SHARED_FOLDER_MODE ? ROOT_UID : uid
  return [
    { path: folder, mode: 0o700 },
    { path: `${folder}/work` },
    ...nestEntries(`${folder}/upper`, uid, [{ path: '.', mode, uid: owner }, ...entries]),
  ]
}

export function volumeOptions({ lowers }: Layer, base: string): Record<string, string> {
  if (lowers.length === 0) return { type: 'none', device: `${base}/upper`, o: 'bind' }
  // Without `redirect_dir` renaming a folder fails, and without `index` a write breaks hard links.
  const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`
  return { type: 'overlay', device: 'overlay', o }
}
