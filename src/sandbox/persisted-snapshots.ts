import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import type Docker from 'dockerode'
import { z } from 'zod'
import { messageOf } from '../model/errors.js'
import { hasStatus } from './engine/connection.js'
import { LABELS } from './engine/labels.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { NOBODY_UID, PATHS } from './paths.js'
import { HELPER_LIMITS, type Pod, type StoredLayer } from './pod.js'
import type { Layer } from './rootfs/layer.js'

// A snapshot is persisted by leaving its pod's store volume in the engine. Labels cannot be added to an existing
// volume, so a second, empty volume marks it. That marker is created atomically, and no step can reach it.

const MAX_SNAPSHOTS = 3
const MAX_AGE_MS = 7 * 24 * 3600 * 1000
const MAX_MEMO_LENGTH = 256 * 1024

const markerSchema = z.object({
  key: z.string(),
  keptAt: z.number(),
  store: z.string(),
  /** Each layer's target, with its folder in the store. */
  uppers: z.array(z.tuple([z.string(), z.string().regex(/^\d+\/upper$/)])),
  memo: z.string(),
})
type Marker = z.infer<typeof markerSchema>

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

export async function persistSnapshot(
  { scope, pod, layers }: { scope: ResourceScope; pod: Pod; layers: readonly StoredLayer[] },
  key: string,
  memo: string,
): Promise<boolean> {
  // A tmpfs loses its files when its last container stops.
  if (pod.spec.disk.hard || memo.length > MAX_MEMO_LENGTH) {
    const reason = pod.spec.disk.hard ? 'its files are on a tmpfs' : "the job's state is too large"
    scope.logger.debug(`The snapshot was not persisted: ${reason}.`)
    return false
  }
  const uppers = layers.map(({ target, upper }): [string, string] => [target, posix.relative(pod.storePath, upper)])
  const marker: Marker = { key, keptAt: Date.now(), store: pod.storeVolume, uppers, memo }
  scope.release(await scope.volume({}, { [LABELS.snapshot]: JSON.stringify(marker) }), pod.storeVolume)
  scope.logger.debug(`The snapshot was persisted in the volume ${pod.storeVolume}.`)
  return true
}

/** Finds the snapshot that was persisted under `key`, and prevents its removal until `scope` closes. */
export async function openPersistedSnapshot(
  scope: ResourceScope,
  pod: Pod,
  key: string,
): Promise<PersistedSnapshot | undefined> {
  const { docker, logger } = scope
  const marker = recentMarkers(await listVolumes(docker, LABELS.snapshot)).find((each) => each.key === key)
  if (!marker) {
    logger.debug('No persisted snapshot matches this job and these toolchains.')
    return undefined
  }
  try {
    const { Mountpoint } = await docker.getVolume(marker.store).inspect()
    // The engine refuses to remove a volume that a container refers to, even if the container never starts.
    await scope.container({
      image: pod.spec.image,
      argv: ['never-started'],
      user: { uid: NOBODY_UID },
      mounts: [{ kind: 'volume', source: marker.store, target: PATHS.store, writable: false }],
      limits: HELPER_LIMITS,
      namespaces: { pauseContainer: pod.pauseContainer.id },
    })
    const uppers = new Map(marker.uppers)
    const restore = (layer: Layer): Layer => {
      const upper = uppers.get(layer.target)
      return upper ? { ...layer, entries: [], lowers: [`${Mountpoint}/${upper}`, ...layer.lowers] } : layer
    }
    logger.debug(`Resuming from the snapshot in the volume ${marker.store}.`)
    return { memo: marker.memo, restore }
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
    logger.debug(`The persisted snapshot cannot be resumed: ${messageOf(error)}`)
    return undefined
  }
}

/** The names of the marker and store volumes of the most recent snapshots, which cleanup must retain. */
export function persistedVolumes(volumes: readonly Docker.VolumeInspectInfo[]): Set<string> {
  return new Set(recentMarkers(volumes).flatMap(({ name, store }) => [name, store]))
}

export async function listVolumes(docker: Docker, label: string): Promise<Docker.VolumeInspectInfo[]> {
  const reply: { Volumes: Docker.VolumeInspectInfo[] | null } = await docker.listVolumes({
    filters: { label: [label] },
  })
  return reply.Volumes ?? []
}

function recentMarkers(volumes: readonly Docker.VolumeInspectInfo[]): (Marker & { name: string })[] {
  return volumes
    .flatMap(({ Name: name, Labels }) => {
      const marker = parseMarker(Labels[LABELS.snapshot])
      return marker && Date.now() - marker.keptAt < MAX_AGE_MS ? [{ ...marker, name }] : []
    })
    .sort((a, b) => b.keptAt - a.keptAt)
    .slice(0, MAX_SNAPSHOTS)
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
