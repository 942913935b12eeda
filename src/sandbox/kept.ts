import { createHash } from 'node:crypto'
import { posix } from 'node:path'
import type Docker from 'dockerode'
import { z } from 'zod'
import { type Cell, HELPER_CAPS, type StoredLayer } from './cell.js'
import { hasStatus } from './engine.js'
import { LABELS } from './labels.js'
import type { Layer } from './layer.js'
import { NOBODY_UID, PLACES } from './places.js'
import type { Scope } from './scope.js'

// A snapshot outlives refail as its cell's volume. Labels cannot be added later, so a second, empty volume marks it as
// kept. That appears whole or not at all, and no step can reach it.

const MOST_KEPT = 3
const LONGEST_KEPT_MS = 7 * 24 * 3600 * 1000
const LONGEST_MEMO = 256 * 1024

const markSchema = z.object({
  key: z.string(),
  keptAt: z.number(),
  store: z.string(),
  /** Each layer's target, with its folder in the store. */
  uppers: z.array(z.tuple([z.string(), z.string().regex(/^\d+\/upper$/)])),
  memo: z.string(),
})
type Mark = z.infer<typeof markSchema>

export interface KeptState {
  readonly memo: string
  /** The layer as the kept snapshot left it. */
  restore(layer: Layer): Layer
}

/** `ground` is what lay below the snapshot. On any other, its files would not be what the steps made. */
export function keyOn(ground: unknown, name: string): string {
  return createHash('sha256')
    .update(JSON.stringify([ground, name]))
    .digest('hex')
}

export async function keep(
  { scope, cell, layers }: { scope: Scope; cell: Cell; layers: readonly StoredLayer[] },
  key: string,
  memo: string,
): Promise<boolean> {
  // A tmpfs empties with its last container.
  if (cell.spec.disk.hard || memo.length > LONGEST_MEMO) return false
  const uppers = layers.map(({ target, upper }): [string, string] => [target, posix.relative(cell.storePath, upper)])
  const mark: Mark = { key, keptAt: Date.now(), store: cell.storeVolume, uppers, memo }
  scope.release(await scope.volume({}, { [LABELS.kept]: JSON.stringify(mark) }), cell.storeVolume)
  return true
}

/** The snapshot that was kept under `key`, which nobody can remove until `scope` closes. */
export async function borrowKept(scope: Scope, cell: Cell, key: string): Promise<KeptState | undefined> {
  const { docker } = scope
  const mark = current(await listVolumes(docker, LABELS.kept)).find((each) => each.key === key)
  if (!mark) return undefined
  try {
    const { Mountpoint } = await docker.getVolume(mark.store).inspect()
    // The engine removes no volume that a container names, even one that never starts.
    await scope.container({
      image: cell.spec.image,
      argv: ['never-started'],
      user: { uid: NOBODY_UID },
      mounts: [{ kind: 'volume', source: mark.store, target: PLACES.store, writable: false }],
      caps: HELPER_CAPS,
      namespaces: { holder: cell.holder.id },
    })
    const uppers = new Map(mark.uppers)
    const restore = (layer: Layer): Layer => {
      const upper = uppers.get(layer.target)
      return upper ? { ...layer, entries: [], lowers: [`${Mountpoint}/${upper}`, ...layer.lowers] } : layer
    }
    return { memo: mark.memo, restore }
  } catch (error) {
    if (hasStatus(error, 404)) return undefined
    throw error
  }
}

/** The names of the volumes that hold the few latest snapshots. */
export function keptVolumes(volumes: readonly Docker.VolumeInspectInfo[]): Set<string> {
  return new Set(current(volumes).flatMap(({ name, store }) => [name, store]))
}

export async function listVolumes(docker: Docker, label: string): Promise<Docker.VolumeInspectInfo[]> {
  const reply: { Volumes: Docker.VolumeInspectInfo[] | null } = await docker.listVolumes({
    filters: { label: [label] },
  })
  return reply.Volumes ?? []
}

function current(volumes: readonly Docker.VolumeInspectInfo[]): (Mark & { name: string })[] {
  return volumes
    .flatMap(({ Name: name, Labels }) => {
      const mark = parseMark(Labels[LABELS.kept])
      return mark && Date.now() - mark.keptAt < LONGEST_KEPT_MS ? [{ ...mark, name }] : []
    })
    .sort((a, b) => b.keptAt - a.keptAt)
    .slice(0, MOST_KEPT)
}

function parseMark(label = ''): Mark | undefined {
  try {
    return markSchema.parse(JSON.parse(label))
  } catch {
    return undefined
  }
}
