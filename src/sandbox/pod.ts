import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import { createArchive, nestEntries, type ArchiveEntry } from './engine/archive.js'
import { startAttached } from './engine/attach.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { PATHS, PAUSE_UID, PROXY_PORT } from './paths.js'
import { inodesFor, OVERHEAD_BYTES, type DiskQuota } from './policy/disk-quota.js'
import { MIB } from './policy/limits.js'
import type { Mount } from './policy/profile.js'
import { lastAtEachTarget, type Layer } from './rootfs/layer.js'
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
  readonly disk: DiskQuota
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
    /** Resolves when the pause container is listening on its forwarded ports. */
    readonly ready: Promise<unknown>,
  ) {}

  static async open(scope: ResourceScope, spec: PodSpec): Promise<Pod> {
    const store = await scope.volume(spec.disk.hard ? tmpfsOptions(spec.disk.bytes) : {})
    const parameters = { deadline: spec.deadline, forwards: [[PROXY_PORT, PATHS.proxySocket], ...spec.forwards] }
    const [pauseContainer, { Mountpoint }] = await Promise.all([
      scope.container({
        image: spec.image,
        ...guestProgram('pause.mjs', JSON.stringify(parameters)),
        user: { uid: PAUSE_UID },
        mounts: [...spec.supportMounts, { kind: 'volume', source: store, target: PATHS.store, writable: true }],
        limits: HELPER_LIMITS,
        namespaces: { hostNames: spec.hostNames },
      }),
      scope.docker.getVolume(store).inspect(),
    ])

    const started = startAttached(pauseContainer, scope.docker, { firstLineBytes: 100 })
    const ready = started.then(async (attachment) => {
      if (await attachment.firstLine) return
      throw new RefailError('setup', `The sandbox's pause container did not start: ${attachment.tail()}`)
    })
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

function layerEntries({ uid, mode, entries = [] }: Layer, folder: string): ArchiveEntry[] {
  return [
    { path: folder, mode: 0o700 },
    { path: `${folder}/work` },
    ...nestEntries(`${folder}/upper`, uid, [{ path: '.', mode }, ...entries]),
  ]
}

function volumeOptions({ lowers }: Layer, base: string): Record<string, string> {
  if (lowers.length === 0) return { type: 'none', device: `${base}/upper`, o: 'bind' }
  // Without `redirect_dir` renaming a folder fails, and without `index` a write breaks hard links.
  const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`
  return { type: 'overlay', device: 'overlay', o }
}
