import { lstat, rm } from 'node:fs/promises'
import { basename } from 'node:path'
import type Docker from 'dockerode'
import { isRefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import { reachEngine } from './engine.js'
import { keptVolumes, listVolumes } from './kept.js'
import { KIT_FOLDER_NAME } from './kit.js'
import { isAbandoned, LABELS } from './labels.js'
import { removeThings } from './removal.js'

interface Choice {
  readonly owner?: string
  /** Also the snapshots that were kept for a later run. Otherwise only the old ones go. */
  readonly kept?: boolean
}

/**
 * Removes the containers, volumes and images of `owner`, or without one those of runs that are provably over, and
 * says how many there were. With no engine there are none.
 */
export async function removeLeftovers(options: Choice & { env: NodeJS.ProcessEnv }): Promise<number> {
  try {
    return await sweep((await reachEngine(options.env)).docker, options)
  } catch (error) {
    if (isRefailError(error, 'no-engine')) return 0
    throw error
  }
}

export async function sweep(docker: Docker, { owner, kept }: Choice = {}): Promise<number> {
  const filters = { label: [LABELS.owner] }
  const isLeftover = ({ Labels }: { Labels: Variables }): boolean =>
    owner === undefined ? isAbandoned(Labels) : Labels[LABELS.owner] === owner
  const [containers, volumes, images] = await Promise.all([
    docker.listContainers({ all: true, filters }).then((all) => all.filter(isLeftover)),
    listVolumes(docker, LABELS.owner).then((all) => {
      const spared = keptVolumes(kept ? [] : all)
      return all.filter((volume) => isLeftover(volume) && !spared.has(volume.Name))
    }),
    // A pulled image can carry any label, but not a name like these.
    docker.listImages({ filters: { ...filters, reference: ['refail-*'] } }).then((all) => all.filter(isLeftover)),
  ])
  await removeThings(docker, {
    containers: containers.map(({ Id }) => Id),
    volumes: volumes.map(({ Name }) => Name),
    images: images.map(({ Id }) => Id),
  })
  const removed = [...containers, ...volumes, ...images]
  await Promise.all([...new Set(removed.map(({ Labels }) => Labels[LABELS.folder] ?? ''))].map(removeKitFolder))
  return removed.length
}

/** Whoever can reach the engine can write a label, so it is not taken at its word. */
async function removeKitFolder(folder: string): Promise<void> {
  if (!KIT_FOLDER_NAME.test(basename(folder))) return
  const stats = await lstat(folder).catch(() => undefined)
  if (stats?.isDirectory() && stats.uid === process.getuid?.()) await rm(folder, { recursive: true, force: true })
}
