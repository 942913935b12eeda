import type Docker from 'dockerode'
import type { Variables } from '../model/json.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { ROOT_UID } from './paths.js'
import { mountOf, type PlacedLayer, type Pod, type StoredLayer } from './pod.js'
import { expectedMount, type ExpectedMount } from './policy/isolation-check.js'
import type { ContainerLimits } from './policy/limits.js'
import type { ContainerUser, Mount } from './policy/profile.js'
import { createLaunchedContainer } from './root/launched-container.js'
import type { Layer } from './rootfs/layer.js'

/** A container that runs untrusted code: the steps', or a service's. */
export interface ContainerRequest {
  readonly image: string
  /** `main` starts with the container. The others can be run in it later. */
  readonly commands: Readonly<{ main: readonly string[] } & Record<string, readonly string[]>>
  readonly env: Variables
  readonly cwd?: string
  readonly user: ContainerUser
  readonly layers: readonly Layer[]
  readonly mounts: readonly Mount[]
  readonly limits: ContainerLimits
  /** The variables of a private Docker daemon, if the container is to have one. Only a root sandbox can. */
  readonly daemonEnv?: Variables
}

export interface PodContainer {
  /** It is ready to be started. */
  readonly container: Docker.Container
  readonly layers: readonly PlacedLayer[]
  /** The layers that are volumes of the engine, which other containers can mount too. */
  readonly volumes: readonly StoredLayer[]
  /** All the mounts that its programs should find. */
  readonly mounts: readonly ExpectedMount[]
  /** What to give `docker exec` to run one of the request's commands. */
  readonly execCommand: (name: string) => readonly string[]
}

export async function createPodContainer(
  scope: ResourceScope,
  pod: Pod,
  request: ContainerRequest,
): Promise<PodContainer> {
  if (pod.spec.launcher) return createLaunchedContainer(scope, pod, pod.spec.launcher, request)
  const { image, commands, env, cwd, user, limits } = request
  const { layers, filled } = await pod.store(scope, request.layers)
  // The engine mounts a seeded volume as soon as a container names it.
  if (layers.some(({ seeded }) => seeded)) await filled
  const mounts = [...request.mounts, ...layers.map((layer) => mountOf(layer, layer.uid !== ROOT_UID))]
  const namespaces = { pauseContainer: pod.pauseContainer.id }
  const container = await scope.container({ image, argv: commands.main, env, cwd, user, mounts, limits, namespaces })
  await filled
  return {
    container,
    layers,
    volumes: layers,
    mounts: mounts.map(expectedMount),
    execCommand: (name) => commands[name] ?? [],
  }
}
