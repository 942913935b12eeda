import { messageOf } from '../../model/errors.js'
import { PATHS, PAUSE_UID, ROOT_UID } from '../paths.js'
import { HELPER_LIMITS, layerEntries, volumeOptions } from '../pod.js'
import type { Mount } from '../policy/profile.js'
import { createArchive } from './archive.js'
import type { ResourceScope } from './resource-scope.js'

/** What some engines cannot do: accept refail's profile, mount this machine's files, or mount an overlay. */
export type Ability = 'profile' | 'local-files' | 'overlays'

interface LocalFolders {
  /** A new folder, which an engine that sees another file system cannot have. */
  readonly folder: string
  /** The folders that a sandbox puts overlays on. */
  readonly lowers: readonly string[]
}

/**
 * Tries each ability, and gives the first that the engine lacks. Nothing is started: the engine mounts a container's
 * volumes to copy files into it. `local` is left out for a remote engine.
 */
export async function findMissingAbility(scope: ResourceScope, local?: LocalFolders): Promise<Ability | undefined> {
  const image = await scope.image(await createArchive([{ path: 'empty' }]))
  const containerWith = (...mounts: Mount[]): ReturnType<ResourceScope['container']> =>
    scope.container({
      image,
      argv: ['none'],
      user: { uid: PAUSE_UID },
      mounts,
      limits: HELPER_LIMITS,
      namespaces: { hostNames: [] },
    })
  const volumeMount = (source: string, target: string): Mount => ({ kind: 'volume', source, target, writable: true })

  const mountOverlays = async (): Promise<void> => {
    const store = await scope.volume()
    const { Mountpoint } = await scope.docker.getVolume(store).inspect()
    const lowers = [`${Mountpoint}/lower`, ...(local?.lowers ?? [])]
    const layers = lowers.map((lower, at) => ({ target: `/${at}`, lowers: [lower], uid: ROOT_UID }))
    const folders = await createArchive([
      { path: 'lower' },
      ...layers.flatMap((layer, at) => layerEntries(layer, `${at}`)),
    ])
    await (await containerWith(volumeMount(store, PATHS.store))).putArchive(folders, { path: PATHS.store })
    const mounts = layers.map(async (layer) =>
      volumeMount(await scope.volume(volumeOptions(layer, Mountpoint + layer.target)), layer.target),
    )
    await (await containerWith(...(await Promise.all(mounts)))).putArchive(folders, { path: '/0' })
  }

  const checks: [Ability, () => Promise<unknown> | undefined][] = [
    ['profile', () => containerWith()],
    ['local-files', () => local && containerWith({ kind: 'host', source: local.folder, target: PATHS.store })],
    ['overlays', mountOverlays],
  ]
  for (const [ability, check] of checks) {
    try {
      await check()
    } catch (error) {
      scope.logger.debug(`The engine failed the check for "${ability}": ${messageOf(error)}`)
      return ability
    }
  }
  return undefined
}
