import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import type Docker from 'dockerode'
import { z } from 'zod'
import { messageOf } from '../model/errors.js'
import type { SnapshotQuery } from '../model/sandbox.js'
import { hasStatus } from './engine/connection.js'
import { LABELS } from './engine/labels.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { NOBODY_UID, PATHS } from './paths.js'
import { HELPER_LIMITS, type PlacedLayer, type Pod } from './pod.js'
import type { Layer } from './rootfs/layer.js'

// A snapshot is persisted by leaving the store volumes of its pods in the engine. Labels cannot be added to an existing
// volume, so another, empty volume marks them. That marker is created atomically, and no step can reach it.

/** The snapshots of one run of a job build on each other, so they are kept or removed together. */
const MAX_JOB_RUNS = 3
const MAX_AGE_MS = 7 * 24 * 3600 * 1000
const MAX_MEMO_LENGTH = 256 * 1024

const storeSchema = z.object({
  volume: z.string(),
  /** Each layer's target, with its folder in the store. */
  uppers: z.array(z.tuple([z.string(), z.string().regex(/^\d+\/upper$/)])),
})
const markerSchema = z.object({
  key: z.string(),
  keptAt: z.number(),
  /** Topmost first. */
  stores: z.array(storeSchema).min(1),
  memo: z.string(),
})
type Marker = z.infer<typeof markerSchema>

/** What one sandbox had written when its snapshot was taken. */
export interface FrozenLayers {
  /** The scope that owns the pod. */
  readonly scope: ResourceScope
  readonly pod: Pod
  readonly layers: readonly PlacedLayer[]
}

export interface PersistedSnapshot {
  readonly memo: string
  /** Returns `layer` with the snapshot's files on top of its lower folders. */
  restore(layer: Layer): Layer
}

/** A snapshot holds only changes, so its key includes the identity of the root file system below it. */
export function snapshotKey(baseIdentity: unknown, name: string): string {
  return createHash('sha256')
    .update(JSON.stringify([baseIdentity, name]))
    .digest('hex')
}

/** `stack` holds the snapshot's own layers, and then those of the snapshots below it. */
export async function persistSnapshot(
  stack: readonly [FrozenLayers, ...FrozenLayers[]],
  key: string,
  memo: string,
): Promise<boolean> {
  const [top] = stack
  const { logger } = top.scope
  // A tmpfs loses its files when its last container stops.
  if (top.pod.spec.disk.hard || memo.length > MAX_MEMO_LENGTH) {
    const reason = top.pod.spec.disk.hard ? 'its files are on a tmpfs' : "the job's state is too large"
    logger.debug(`The snapshot was not persisted: ${reason}.`)
    return false
  }
  const stores = stack.map(({ pod, layers }) => ({
    volume: pod.storeVolume,
    uppers: layers.map(({ target, upper }): [string, string] => [target, posix.relative(pod.storePath, upper)]),
  }))
  const marker: Marker = { key, keptAt: Date.now(), stores, memo }
  top.scope.release(await top.scope.volume({}, { [LABELS.snapshot]: JSON.stringify(marker) }))
  for (const { scope, pod } of stack) scope.release(pod.storeVolume)
  logger.debug(`The snapshot was persisted in the volume ${top.pod.storeVolume}.`)
  return true
}

/** Finds a persisted snapshot, by a query whose name is a `snapshotKey`, and prevents its removal until `scope` closes. */
export async function openPersistedSnapshot(
  scope: ResourceScope,
  pod: Pod,
  query: SnapshotQuery,
): Promise<PersistedSnapshot | undefined> {
  const { docker, logger } = scope
  const markers = recentMarkers(await listVolumes(docker, LABELS.snapshot))
  const marker = markers.find(({ key, memo }) => key === query.name && query.accepts(memo))
  if (!marker) {
    logger.debug('No persisted snapshot matches this job, these files and these toolchains.')
    return undefined
  }
  try {
    const folders = await Promise.all(
      marker.stores.map(async ({ volume, uppers }) => {
        const { Mountpoint } = await docker.getVolume(volume).inspect()
        return new Map(uppers.map(([target, upper]) => [target, `${Mountpoint}/${upper}`]))
      }),
    )
    // The engine refuses to remove a volume that a container refers to, even if the container never starts.
    await scope.container({
      image: pod.spec.image,
      argv: ['never-started'],
      user: { uid: NOBODY_UID },
      mounts: marker.stores.map(({ volume }, index) => ({
        kind: 'volume',
        source: volume,
        target: `${PATHS.store}/${index}`,
        writable: false,
      })),
      limits: HELPER_LIMITS,
      namespaces: { pauseContainer: pod.pauseContainer.id },
    })
    const restore = (layer: Layer): Layer => {
      const uppers = folders.flatMap((byTarget) => byTarget.get(layer.target) ?? [])
      return uppers.length > 0 ? { ...layer, entries: [], lowers: [...uppers, ...layer.lowers] } : layer
    }
    logger.debug(`Resuming from the snapshot that the volume ${marker.name} marks.`)
    return { memo: marker.memo, restore }
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
    logger.debug(`The persisted snapshot cannot be resumed: ${messageOf(error)}`)
    return undefined
  }
}

/** The names of the marker and store volumes of the most recent snapshots, which cleanup must retain. */
export function persistedVolumes(volumes: readonly Docker.VolumeInspectInfo[]): Set<string> {
  return new Set(recentMarkers(volumes).flatMap(({ name, stores }) => [name, ...stores.map(({ volume }) => volume)]))
}

export async function listVolumes(docker: Docker, label: string): Promise<Docker.VolumeInspectInfo[]> {
  const reply: { Volumes: Docker.VolumeInspectInfo[] | null } = await docker.listVolumes({
    filters: { label: [label] },
  })
  return reply.Volumes ?? []
}

/** Newest first. */
function recentMarkers(volumes: readonly Docker.VolumeInspectInfo[]): (Marker & { name: string })[] {
  const markers = volumes
    .flatMap(({ Name: name, Labels }) => {
      const marker = parseMarker(Labels[LABELS.snapshot])
      return marker && Date.now() - marker.keptAt < MAX_AGE_MS ? [{ ...marker, name }] : []
    })
    .sort((a, b) => b.keptAt - a.keptAt)
  const jobRunOf = ({ stores }: Marker): string | undefined => stores.at(-1)?.volume
  const latest = [...new Set(markers.map(jobRunOf))].slice(0, MAX_JOB_RUNS)
  return markers.filter((marker) => latest.includes(jobRunOf(marker)))
}

/** A volume whose label is not a valid marker is treated as an ordinary leftover. */
function parseMarker(label: string | undefined): Marker | undefined {
  if (label === undefined) return undefined
  try {
    return markerSchema.safeParse(JSON.parse(label)).data
  } catch (error) {
    if (error instanceof SyntaxError) return undefined
    throw error
  }
}
