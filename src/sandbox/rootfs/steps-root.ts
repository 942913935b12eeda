import type { ClientSetup } from '../../model/egress.js'
import type { Variables } from '../../model/json.js'
import type { Engine } from '../engine/connection.js'
import type { ImageInfo } from '../engine/images.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { PATHS, ROOT_UID, SYSTEM_PATH } from '../paths.js'
import type { Pod } from '../pod.js'
import type { ContainerUser } from '../policy/profile.js'
import { imageUser } from '../root/image-copy.js'
import { mergeLayers, withFiles } from '../root/merged-layers.js'
import { administrationFiles, daemonVariables, networkFiles } from '../root/system-files.js'
import { imageRoot, scanJobImage } from './image-root.js'
import type { Layer } from './layer.js'
import { emptyRoot, toolCacheOf } from './machine-root.js'
import { jobLayers, type RootFs, type RootFsOptions } from './root-fs.js'
import { findToolchains } from './toolchains.js'

/** The steps' whole file system, with the job's own folders, and who they are in it. */
export interface StepsRoot extends Omit<RootFs, 'homeEntries'> {
  readonly user: ContainerUser
  /** Set if the steps get a private Docker daemon. */
  readonly daemonEnv?: Variables
}

/** `copy` is set in a root sandbox. */
export type BaseImage = ImageInfo & { readonly copy?: Layer }

interface Resources {
  readonly engine: Engine
  readonly scope: ResourceScope
  readonly pod: Pod
  readonly client: ClientSetup
}

export async function stepsRoot(
  base: BaseImage | RootFs,
  options: RootFsOptions,
  resources: Resources,
): Promise<StepsRoot> {
  const { pod, client } = resources
  const homeFiles = Object.entries(client.homeFiles).map(([path, content]) => ({ path, content }))
  const withJob = ({ layers, homeEntries }: Pick<RootFs, 'layers' | 'homeEntries'>, uid = options.uid): Layer[] => [
    ...layers,
    ...jobLayers({ ...options, uid }, [...homeEntries, ...homeFiles]),
  ]
  // With root, the real sudo and apt come before the shims.
  const withShims = ({ PATH = SYSTEM_PATH, ...env }: Variables): Variables => ({
    ...env,
    PATH: pod.spec.launcher ? `${PATH}:${PATHS.shims}` : `${PATHS.shims}:${PATH}`,
  })
  const network = networkFiles(pod.spec.hostNames)

  if (!('layers' in base) && base.copy) {
    const user = imageUser(base, (await scanJobImage(resources.scope, pod, base)).scan)
    const cache = toolCacheOf({ ...options, uid: user.uid }, findToolchains(options.env))
    const layers = withFiles(mergeLayers(base.copy, withJob({ ...cache, homeEntries: [] }, user.uid)), network)
    return { image: base.id, identity: base.id, layers, mounts: cache.mounts, env: withShims(base.env), user }
  }

  const root = 'layers' in base ? base : await imageRoot(options, { ...resources, image: base })
  const ordinary = { ...root, layers: withJob(root), env: withShims(root.env), user: { uid: options.uid } }
  if (!pod.spec.launcher) return ordinary
  const merged = mergeLayers({ target: '/', lowers: [], uid: ROOT_UID, entries: emptyRoot({}) }, ordinary.layers)
  const files = [...network, ...(await administrationFiles(options.env, client.env))]
  return { ...ordinary, layers: withFiles(merged, files), daemonEnv: daemonVariables(client.env) }
}
