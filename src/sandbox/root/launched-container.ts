import { posix } from 'node:path'
import { MIB } from '../../text/bytes.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { HOST_NAME, isWithin, PATHS, ROOT_UID } from '../paths.js'
import type { ContainerRequest, PodContainer } from '../pod-container.js'
import { bindOptions, storeMount, type PlacedLayer, type Pod } from '../pod.js'
import { expectedMount } from '../policy/isolation-check.js'
import type { Mount } from '../policy/profile.js'
import { launcherCommand, launcherContainer, launchFiles, type Launcher, type LaunchLayer } from './launcher.js'

/** A daemon cannot keep its images on an overlay, so this layer is new in each container and is in no snapshot. */
const DAEMON_DATA = { target: '/var/lib/docker', lowers: [], uid: ROOT_UID }
const STAGE: Mount = { kind: 'memory', target: '/stage', bytes: MIB }

/** Creates a container of a root sandbox. The first of its layers must be the root. */
export async function createLaunchedContainer(
  scope: ResourceScope,
  pod: Pod,
  launcher: Launcher,
  { commands, env, cwd = '/', user: { uid, gid = uid }, layers, mounts, limits, daemonEnv }: ContainerRequest,
): Promise<PodContainer> {
  const placed = pod.place([...layers, ...(daemonEnv ? [DAEMON_DATA] : [])])
  const lowers = await mountLowers(scope, placed)
  const folder = pod.newFolder()
  const targets = mounts.map(({ target }) => target)
  const program = {
    ...{ commands, env, cwd, uid, gid, daemonEnv, hostName: HOST_NAME },
    layerTargets: placed.map(({ target }) => target),
    sharedPaths: targets.filter((path) => !targets.some((other) => other !== path && isWithin(other, path))),
  }
  const filled = pod.fill(placed, launchFiles(folder, launcher, lowers.layers, program))
  const all = [...new Set([...pod.spec.supportMounts, ...mounts]), ...lowers.mounts, storeMount(pod.storeVolume), STAGE]
  const container = await scope.container({
    image: pod.spec.image,
    ...launcherContainer(launcher, 'start', `${PATHS.store}/${folder}`, all),
    limits,
    namespaces: { pauseContainer: pod.pauseContainer.id },
  })
  await filled
  const writable = [...program.layerTargets, ...(daemonEnv ? ['/run'] : [])]
  return {
    container,
    layers: placed.slice(0, layers.length),
    volumes: [],
    mounts: [...mounts.map(expectedMount), ...writable.map((target) => ({ target, writable: true }))],
    execCommand: (name) => launcherCommand(launcher, 'enter', `${PATHS.store}/${folder}`, name),
  }
}

/** Shows the launcher each base, and each store that holds a snapshot, at a numbered path. */
async function mountLowers(
  scope: ResourceScope,
  placed: readonly PlacedLayer[],
): Promise<{ layers: LaunchLayer[]; mounts: Mount[] }> {
  const storeOf = (upper: string): string => posix.resolve(upper, '../..')
  const stores = [...new Set(placed.flatMap(({ lowers }) => lowers.map(storeOf)))]
  const pathOf = (store: string): string => `/snapshots/${stores.indexOf(store)}`
  const basePath = ({ folder }: PlacedLayer): string => `/bases/${folder}`
  // The engine binds no path within its own data folder, except through a volume.
  const storeMounts = stores.map(async (device): Promise<Mount> => {
    const source = await scope.volume(bindOptions(device))
    return { kind: 'volume', source, target: pathOf(device), writable: false }
  })
  const baseMounts = placed.flatMap((layer) =>
    layer.base ? { ...layer.base, target: basePath(layer), writable: false } : [],
  )
  return {
    layers: placed.map((layer) => ({
      folder: `${PATHS.store}/${layer.folder}`,
      snapshots: layer.lowers.map((upper) => posix.join(pathOf(storeOf(upper)), posix.relative(storeOf(upper), upper))),
      base: layer.base && basePath(layer),
      isMachine: layer.base?.kind === 'host',
    })),
    mounts: [...baseMounts, ...(await Promise.all(storeMounts))],
  }
}
