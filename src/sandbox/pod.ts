import type Docker from 'dockerode'
import { RefailError, RootUnavailableError } from '../model/errors.js'
import { MIB } from '../text/bytes.js'
import type { Endpoint } from '../settings/host-rule.js'
import { createArchive, type ArchiveEntry } from './engine/archive.js'
import { startAttached } from './engine/attach.js'
import { markHandled } from './engine/mark-handled.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { addInterface } from './network-interface.js'
import {
  CACHE_PORT,
  MAPPED_IDS,
  NAME_SERVER,
  PATHS,
  PAUSE_UID,
  PROXY_PORT,
  ROOT_NAME_SERVER,
  ROOT_UID,
} from './paths.js'
import { inodesFor, OVERHEAD_BYTES, type DiskQuota } from './policy/disk-quota.js'
import type { Mount } from './policy/profile.js'
import { launcherContainer, launchFiles, type Launcher } from './root/launcher.js'
import { contentsAt, lastAtEachTarget, type Layer } from './rootfs/layer.js'
import { guestProgram } from './support/node-runtime.js'

/** The limits of containers that run only one of refail's small programs. */
export const HELPER_LIMITS = { memoryBytes: 512 * MIB, cpus: 1, processes: 128 }
/** The launcher's files for the pause container have a volume of their own: a store on a tmpfs is empty until it starts. */
const LAUNCH_FOLDER = '/launch'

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
  /** Set for a root sandbox, whose containers the launcher starts. */
  readonly launcher?: Launcher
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

export interface PlacedLayer extends Layer {
  /** The layer's folder in the store. */
  readonly folder: string
  /** The path of the layer's upper (writable) folder on the engine's host. */
  readonly upper: string
}

export interface StoredLayer extends PlacedLayer {
  readonly volume: string
}

/**
 * The resources that one sandbox's containers share, as in a Kubernetes pod: a volume that stores everything they
 * write, and a pause container whose network and PID namespaces they join. The pause container runs only refail's code.
 * When it exits, the kernel kills every process in the pod.
 */
export class Pod {
  private folderCount = 0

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
    const { image, deadline, forwards, machineEndpoints, ipProgram, launcher } = spec
    const nameServer = launcher ? ROOT_NAME_SERVER : NAME_SERVER
    const proxy = { proxyPort: PROXY_PORT, proxySocket: PATHS.proxySocket, nameServer }
    const parameters: PauseParameters = { deadline, forwards, machineEndpoints, cachePort: CACHE_PORT, ...proxy }
    const pause = guestProgram('pause.mjs', JSON.stringify(parameters))
    const launchMounts = launcher ? [{ ...storeMount(await scope.volume()), target: LAUNCH_FOLDER }] : []
    const mounts = [...spec.supportMounts, storeMount(store), ...launchMounts]
    const [pauseContainer, { Mountpoint }] = await Promise.all([
      scope.container({
        image,
        ...(launcher
          ? launcherContainer(launcher, 'pod', `${LAUNCH_FOLDER}/pod`, mounts)
          : { ...pause, user: { uid: PAUSE_UID }, mounts }),
        limits: HELPER_LIMITS,
        namespaces: { hostNames: spec.hostNames, ipv6: spec.ipv6 },
      }),
      scope.docker.getVolume(store).inspect(),
    ])
    if (launcher) {
      const program = {
        commands: { main: pause.argv },
        env: pause.env,
        cwd: '/',
        uid: PAUSE_UID,
        gid: PAUSE_UID,
        ip: launcher.ip,
      }
      await pauseContainer.putArchive(await createArchive(launchFiles('pod', launcher, [], program)), {
        path: LAUNCH_FOLDER,
      })
    }

    const started = startAttached(pauseContainer, scope.docker, { firstLineBytes: 100 })
    const listening = started.then(async (attachment) => {
      if (!(await attachment.firstLine)) {
        if (launcher) throw new RootUnavailableError(attachment.tail())
        throw new RefailError('setup', `The sandbox's pause container did not start: ${attachment.tail()}`)
      }
      void attachment.ended.then(() => {
        const problems = attachment.tail().replace(/^ready\s*/m, '')
        if (problems) scope.logger.debug(`The sandbox's network reported: ${problems}`)
      })
    })
    markHandled(listening)
    // The launcher replaces the pause container's network, so no other container may join it before that.
    if (launcher) return new Pod(spec, pauseContainer, store, Mountpoint, listening, listening)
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
    const placed = this.place(layers)
    const filled = this.fill(placed)
    const stored = placed.map(async (layer) => {
      return { ...layer, volume: await scope.volume(volumeOptions(layer, `${this.storePath}/${layer.folder}`)) }
    })
    return { layers: await Promise.all(stored), filled }
  }

  /**
   * Gives each layer a folder in the store. Layers are mounted by path, so a step must not be able to replace one with
   * a link. These paths are numbered folders whose parents no step can reach.
   */
  place(layers: readonly Layer[]): PlacedLayer[] {
    return lastAtEachTarget(layers).map((layer) => {
      const folder = this.newFolder()
      return { ...layer, folder, upper: `${this.storePath}/${folder}/upper` }
    })
  }

  newFolder(): string {
    return String(this.folderCount++)
  }

  /** Writes the layers' initial contents, and any other `files`, to the store. */
  fill(layers: readonly PlacedLayer[], files: readonly ArchiveEntry[] = []): Promise<unknown> {
    const firstId = this.spec.launcher ? MAPPED_IDS.firstId : 0
    const archive = createArchive([...layers.flatMap((layer) => layerEntries(layer, layer.folder, firstId)), ...files])
    const filled = Promise.all([archive, this.started]).then(([tar]) =>
      this.pauseContainer.putArchive(tar, { path: PATHS.store }),
    )
    markHandled(filled)
    return filled
  }
}

export function storeMount(volume: string): Mount {
  return { kind: 'volume', source: volume, target: PATHS.store, writable: true }
}

export function mountOf({ volume, target, seeded }: StoredLayer, writable: boolean): Mount {
  return { kind: 'volume', source: volume, target, writable, seeded }
}

function tmpfsOptions(bytes: number): Record<string, string> {
  const o = `size=${bytes + OVERHEAD_BYTES},nr_inodes=${inodesFor(bytes)},mode=755`
  return { type: 'tmpfs', device: 'tmpfs', o }
}

/** `firstId` is the machine's id for the sandbox's root. */
export function layerEntries(layer: Layer, folder: string, firstId = 0): ArchiveEntry[] {
  return [
    { path: folder, mode: 0o700 },
    { path: `${folder}/work` },
    ...contentsAt(`${folder}/upper`, layer).map(({ uid = ROOT_UID, ...entry }) => ({ ...entry, uid: firstId + uid })),
  ]
}

export function volumeOptions({ lowers }: Layer, base: string): Record<string, string> {
  if (lowers.length === 0) return bindOptions(`${base}/upper`)
  // Without `redirect_dir` renaming a folder fails, and without `index` a write breaks hard links.
  const o = `lowerdir=${lowers.join(':')},upperdir=${base}/upper,workdir=${base}/work,redirect_dir=on,index=on`
  return { type: 'overlay', device: 'overlay', o }
}

/** The options of a volume that shows a folder of the engine's host. */
export function bindOptions(folder: string): Record<string, string> {
  return { type: 'none', device: folder, o: 'bind' }
}
