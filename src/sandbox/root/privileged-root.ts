import type { Variables } from '../../model/json.js'
import { PATHS, ROOT_UID, SYSTEM_PATH } from '../paths.js'
import { scanJobImage } from '../rootfs/image-root.js'
import { emptyRoot, toolCacheOf } from '../rootfs/machine-root.js'
import type { RootFs, RootFsOptions } from '../rootfs/root-fs.js'
import { withJobLayers, type BaseImage, type RootResources, type StepsRoot } from '../rootfs/steps-root.js'
import { findToolchains } from '../rootfs/toolchains.js'
import { imageUser } from './image-copy.js'
import { mergeLayers, withFiles } from './merged-layers.js'
import { administrationFiles, daemonVariables, networkFiles } from './system-files.js'

/** The file system of a root sandbox, all of which its steps may change. */
export function privilegedRoot(
  base: BaseImage | RootFs,
  options: RootFsOptions,
  resources: RootResources,
): Promise<StepsRoot> {
  return 'layers' in base ? onMachine(base, options, resources) : onImage(base, options, resources)
}

async function onMachine(root: RootFs, options: RootFsOptions, { pod, client }: RootResources): Promise<StepsRoot> {
  const empty = { target: '/', lowers: [], uid: ROOT_UID, entries: emptyRoot({}) }
  const files = [...networkFiles(pod.spec.hostNames), ...(await administrationFiles(options.env, client.env))]
  return {
    ...root,
    layers: withFiles(mergeLayers(empty, withJobLayers(root, options, client)), files),
    env: withShimsLast(root.env),
    user: { uid: options.uid },
    daemonEnv: daemonVariables(client.env),
  }
}

async function onImage(
  image: BaseImage,
  given: RootFsOptions,
  { scope, pod, client }: RootResources,
): Promise<StepsRoot> {
  if (!image.copy) throw new TypeError('A root sandbox needs a copy of its image.')
  const user = imageUser(image, (await scanJobImage(scope, pod, image)).scan)
  const options = { ...given, uid: user.uid }
  const { layers, mounts } = toolCacheOf(options, findToolchains(options.env))
  const merged = mergeLayers(image.copy, withJobLayers({ layers, homeEntries: [] }, options, client))
  return {
    image: image.id,
    identity: image.id,
    layers: withFiles(merged, networkFiles(pod.spec.hostNames)),
    mounts,
    env: withShimsLast(image.env),
    user,
  }
}

/** The real sudo and apt must be found before refail's shims for them. */
function withShimsLast({ PATH = SYSTEM_PATH, ...env }: Variables): Variables {
  return { ...env, PATH: `${PATH}:${PATHS.shims}` }
}
