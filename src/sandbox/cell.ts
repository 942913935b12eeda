import type Docker from 'dockerode'
import { RefailError } from '../model/errors.js'
import { archive, type Entry, nest } from './archive.js'
import { startAttached } from './attach.js'
import { MIB } from './caps.js'
import { type DiskQuota, inodesFor, OWN_BYTES } from './disk.js'
import { lastAtEachTarget, type Layer } from './layer.js'
import { HOLDER_UID, PLACES, PROXY_PORT } from './places.js'
import type { Mount } from './profile.js'
import { guestProgram } from './runtime.js'
import type { Scope } from './scope.js'

/** For containers that run only a small program of refail's. */
export const HELPER_CAPS = { memoryBytes: 512 * MIB, cpus: 1, processes: 128 }

export interface CellSpec {
  /** The near-empty image. */
  readonly image: string
  readonly kit: readonly Mount[]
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
export class Cell {
  private layerCount = 0

  private constructor(
    readonly spec: CellSpec,
    readonly holder: Docker.Container,
    readonly storeVolume: string,
    /** On the engine's host. */
    readonly storePath: string,
    /** Settles when others can join. */
    readonly started: Promise<unknown>,
    /** Settles when the ports are served. */
    readonly ready: Promise<unknown>,
  ) {}

  static async open(scope: Scope, spec: CellSpec): Promise<Cell> {
    const store = await scope.volume(spec.disk.hard ? tmpfsOptions(spec.disk.bytes) : {})
    const orders = { deadline: spec.deadline, forwards: [[PROXY_PORT, PLACES.proxySocket], ...spec.forwards] }
    const [holder, { Mountpoint }] = await Promise.all([
      scope.container({
        image: spec.image,
        ...guestProgram('holder.mjs', JSON.stringify(orders)),
        user: { uid: HOLDER_UID },
        mounts: [...spec.kit, { kind: 'volume', source: store, target: PLACES.store, writable: true }],
        caps: HELPER_CAPS,
        namespaces: { hostNames: spec.hostNames },
      }),
      scope.docker.getVolume(store).inspect(),
    ])

    const started = startAttached(holder, scope.docker, { firstLineBytes: 100 })
    const ready = started.then(async (attachment) => {
      if (await attachment.firstLine) return
      throw new RefailError('setup', `The sandbox's holder did not start: ${attachment.tail()}`)
    })
    ready.catch(() => undefined)
    return new Cell(spec, holder, store, Mountpoint, started, ready)
  }

  /** The volumes can be named at once, and mounted when `filled` has settled. */
  async store(scope: Scope, layers: readonly Layer[]): Promise<{ layers: StoredLayer[]; filled: Promise<unknown> }> {
    // The engine mounts by path. These paths are numbers below folders that no container but the holder can reach.
    const numbered = lastAtEachTarget(layers).map((layer) => ({ layer, folder: String(this.layerCount++) }))
    const filled = Promise.all([
      archive(numbered.flatMap(({ layer, folder }) => skeleton(layer, folder))),
      this.started,
    ]).then(([tar]) => this.holder.putArchive(tar, { path: PLACES.store }))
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
  const o = `size=${bytes + OWN_BYTES},nr_inodes=${inodesFor(bytes)},mode=755`
  return { type: 'tmpfs', device: 'tmpfs', o }
}

function skeleton({ uid, mode, entries = [] }: Layer, folder: string): Entry[] {
  return [
    { path: folder, mode: 0o700 },
    { path: `${folder}/work` },
    ...nest(`${folder}/upper`, uid, [{ path: '.', mode }, ...entries]),
  ]
}

function volumeOptions({ lowers }: Layer, base: string): Record<string, string> {
  if (lowers.length === 0) return { type: 'none', device: `${base}/upper`, o: 'bind' }
  // Without the last two, renaming a folder fails and hard links split.
  const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`
  return { type: 'overlay', device: 'overlay', o }
}
