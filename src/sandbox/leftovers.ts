import { lstatSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { basename } from 'node:path'
import type Docker from 'dockerode'
import { readOr } from '../guest/optional-files.mjs'
import { isRefailError } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import { connectEngine, hasStatus } from './engine/connection.js'
import { isAbandoned, LABELS } from './engine/labels.js'
import { removeObjects } from './engine/removal.js'
import { GENERATED_NAME } from './engine/resource-scope.js'
import { listVolumes, persistedVolumes } from './persisted-snapshots.js'
import { SUPPORT_FOLDER_NAME } from './support/support-files.js'

interface LeftoverFilter {
  readonly owner?: string
  /** Whether to remove all persisted snapshots. Otherwise only the old ones are removed. */
  readonly snapshots?: boolean
}

/**
 * Removes the containers, volumes and images of `owner`, or without an owner those of refail processes that have ended.
 * Returns how many were removed, which is zero if there is no engine.
 */
export async function removeLeftovers(options: LeftoverFilter & { env: NodeJS.ProcessEnv }): Promise<number> {
  try {
    return await removeLeftoversIn((await connectEngine(options.env)).docker, options)
  } catch (error) {
    if (isRefailError(error, 'no-engine')) return 0
    throw error
  }
}

export async function removeLeftoversIn(docker: Docker, { owner, snapshots }: LeftoverFilter = {}): Promise<number> {
  const filters = { label: [LABELS.owner] }
  const isLeftover = ({ Labels }: { Labels: Variables }): boolean =>
    owner === undefined ? isAbandoned(Labels) : Labels[LABELS.owner] === owner
  const [containers, volumes, images] = await Promise.all([
    docker.listContainers({ all: true, filters }).then((all) => all.filter(isLeftover)),
    listVolumes(docker, LABELS.owner).then((all) => {
      const retained = persistedVolumes(snapshots ? [] : all)
      return all.filter((volume) => isLeftover(volume) && !retained.has(volume.Name))
    }),
    // A pulled image can carry any label, so the name must also be one that refail generates.
    docker.listImages({ filters: { ...filters, reference: ['refail-*'] } }).then((all) => all.filter(isLeftover)),
  ])
  const removed = [...containers, ...volumes, ...images]
  try {
    // Only the labels lead to a folder, so it goes before the objects that carry them.
    await Promise.all([...new Set(removed.map(({ Labels }) => Labels[LABELS.folder] ?? ''))].map(removeLabelledFolder))
  } finally {
    await removeObjects(docker, {
      containers: containers.map(({ Id }) => Id),
      volumes: volumes.map(({ Name }) => Name),
      images: images.map(({ Id }) => Id),
    })
  }

  // Nothing says whose a volume without labels was, so one owner's clean-up leaves it.
  const unlabelled = owner === undefined ? await unlabelledVolumes(docker) : []
  await removeObjects(docker, { volumes: unlabelled })
  return removed.length + unlabelled.length
}

/**
 * Unused volumes that have one of refail's names and no labels. The engine stores labels apart from the volume, and
 * loses them when it stops between the two. It also creates a missing volume, without labels, when a container names it.
 */
async function unlabelledVolumes(docker: Docker): Promise<string[]> {
  const isUnlabelled = ({ Labels }: { Labels: Variables | null }): boolean => Object.keys(Labels ?? {}).length === 0
  const reply: { Volumes: Docker.VolumeInspectInfo[] | null } = await docker.listVolumes({
    filters: { name: ['refail-'], dangling: ['true'] },
  })
  const listed = (reply.Volumes ?? []).filter((volume) => GENERATED_NAME.test(volume.Name) && isUnlabelled(volume))
  // A list can show a live run's new volume before its labels. Inspecting it waits for its creation to end.
  const confirm = async ({ Name }: Docker.VolumeInspectInfo): Promise<string[]> => {
    try {
      return isUnlabelled(await docker.getVolume(Name).inspect()) ? [Name] : []
    } catch (error) {
      if (hasStatus(error, 404)) return []
      throw error
    }
  }
  return (await Promise.all(listed.map(confirm))).flat()
}

/**
 * Anyone with access to the engine can write a label, so the folder's name and owner are checked before it is removed.
 */
async function removeLabelledFolder(folder: string): Promise<void> {
  if (!SUPPORT_FOLDER_NAME.test(basename(folder))) return
  const stats = readOr(() => lstatSync(folder), undefined)
  if (stats?.isDirectory() && stats.uid === process.getuid?.()) await rm(folder, { recursive: true, force: true })
}
