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

/** For containers that run only a small program of refail's. */
export const HELPER_LIMITS = { memoryBytes: 512 * MIB, cpus: 1, processes: 128 }

export interface PodSpec {
  /** The near-empty image. */
  readonly image: string
  readonly supportMounts: readonly Mount[]
  readonly deadline: number
  readonly hostNames: readonly string[]
  /** Loopback ports, each with the port that it leads to. */
  readonly forwards: readonly (readonly [number, number])[]
  readonly disk: DiskQuota
}

export interface StoredLayer extends Layer {
  readonly volume: string
  /** Where its changes are, on the engine's host. */
  readonly upper: string
}

/**
 * What the containers of one sandbox share: a volume for all that they write, and a holder whose network and process
 * namespaces they join. The holder runs no code but refail's, and when it ends the kernel ends them all.
 */
export class Pod {
  private layerCount = 0

  private constructor(
    readonly spec: PodSpec,
    readonly pauseContainer: Docker.Container,
    readonly storeVolume: string,
    /** On the engine's host. */
    readonly storePath: string,
    /** Settles when others can join. */
    readonly started: Promise<unknown>,
    /** Settles when the ports are served. */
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
      throw new RefailError('setup', `The sandbox's holder did not start: ${attachment.tail()}`)
    })
    ready.catch(() => undefined)
    return new Pod(spec, pauseContainer, store, Mountpoint, started, ready)
  }

  /** The volumes can be named at once, and mounted when `filled` has settled. */
  async store(
    scope: ResourceScope,
    layers: readonly Layer[],
  ): Promise<{ layers: StoredLayer[]; filled: Promise<unknown> }> {
    // The engine mounts by path. These paths are numbers below folders that no container but the holder can reach.
    const numbered = lastAtEachTarget(layers).map((layer) => ({ layer, folder: String(this.layerCount++) }))
    const filled = Promise.all([
      createArchive(numbered.flatMap(({ layer, folder }) => layerEntries(layer, folder))),
      this.started,
    ]).then(([tar]) => this.pauseContainer.putArchive(tar, { path: PATHS.store }))
    filled.catch(() => undefined)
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
  // Without the last two, renaming a folder fails and hard links split.
  const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`
  return { type: 'overlay', device: 'overlay', o }
}
