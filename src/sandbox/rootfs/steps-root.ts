import type { ClientSetup } from '../../model/egress.js'
import type { Variables } from '../../model/json.js'
import type { Engine } from '../engine/connection.js'
import type { ImageInfo } from '../engine/images.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { PATHS, SYSTEM_PATH } from '../paths.js'
import type { Pod } from '../pod.js'
import type { ContainerUser } from '../policy/profile.js'
import { imageRoot } from './image-root.js'
import type { Layer } from './layer.js'
import { jobLayers, type RootFs, type RootFsOptions } from './root-fs.js'

/** The steps' whole file system, with the job's own folders, and who they are in it. */
export interface StepsRoot extends Omit<RootFs, 'homeEntries'> {
  readonly user: ContainerUser
  /** Set if the steps get a private Docker daemon. */
  readonly daemonEnv?: Variables
}

/** `copy` is set in a root sandbox. */
export type BaseImage = ImageInfo & { readonly copy?: Layer }

export interface RootResources {
  readonly engine: Engine
  readonly scope: ResourceScope
  readonly pod: Pod
  readonly client: ClientSetup
}

/** The file system of an ordinary sandbox, in which refail's shims stand in for sudo and apt. */
export async function stepsRoot(
  base: BaseImage | RootFs,
  options: RootFsOptions,
  resources: RootResources,
): Promise<StepsRoot> {
  const root = 'layers' in base ? base : await imageRoot(options, { ...resources, image: base })
  return {
    ...root,
    layers: withJobLayers(root, options, resources.client),
    env: { ...root.env, PATH: `${PATHS.shims}:${root.env.PATH ?? SYSTEM_PATH}` },
    user: { uid: options.uid },
  }
}

export function withJobLayers(
  { layers, homeEntries }: Pick<RootFs, 'layers' | 'homeEntries'>,
  options: RootFsOptions,
  { homeFiles }: ClientSetup,
): Layer[] {
  const files = Object.entries(homeFiles).map(([path, content]) => ({ path, content }))
  return [...layers, ...jobLayers(options, [...homeEntries, ...files])]
}
