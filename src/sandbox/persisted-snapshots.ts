import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import type Docker from 'dockerode'
import { z } from 'zod'
import { hasStatus } from './engine/connection.js'
import { LABELS } from './engine/labels.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { NOBODY_UID, PATHS } from './paths.js'
import { HELPER_LIMITS, type Pod, type StoredLayer } from './pod.js'
import type { Layer } from './rootfs/layer.js'

// A snapshot outlives refail as its cell's volume. Labels cannot be added later, so a second, empty volume marks it as
// kept. That appears whole or not at all, and no step can reach it.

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
  /** The layer as the kept snapshot left it. */
  restore(layer: Layer): Layer
}

/** `ground` is what lay below the snapshot. On any other, its files would not be what the steps made. */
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
  // A tmpfs empties with its last container.
  if (pod.spec.disk.hard || memo.length > MAX_MEMO_LENGTH) return false
  const uppers = layers.map(({ target, upper }): [string, string] => [target, posix.relative(pod.storePath, upper)])
  const marker: Marker = { key, keptAt: Date.now(), store: pod.storeVolume, uppers, memo }
  scope.release(await scope.volume({}, { [LABELS.snapshot]: JSON.stringify(marker) }), pod.storeVolume)
  return true
}

/** The snapshot that was kept under `key`, which nobody can remove until `scope` closes. */
export async function openPersistedSnapshot(
  scope: ResourceScope,
  pod: Pod,
  key: string,
): Promise<PersistedSnapshot | undefined> {
  const { docker } = scope
  const marker = recentMarkers(await listVolumes(docker, LABELS.snapshot)).find((each) => each.key === key)
  if (!marker) return undefined
  try {
    const { Mountpoint } = await docker.getVolume(marker.store).inspect()
    // The engine removes no volume that a container names, even one that never starts.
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
    return { memo: marker.memo, restore }
  } catch (error) {
    if (hasStatus(error, 404)) return undefined
    throw error
  }
}

/** The names of the volumes that hold the few latest snapshots. */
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

function parseMarker(label = ''): Marker | undefined {
  try {
    return markerSchema.parse(JSON.parse(label))
  } catch {
    return undefined
  }
}
