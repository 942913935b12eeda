import type { Sandbox, SandboxSpec } from '../model/sandbox.js'
import type { DockerExecutorOptions } from './docker-executor.js'
import { DockerSandbox } from './docker-sandbox.js'
import { engineSocket } from './engine/connection.js'
import { LAYOUTS, PATHS } from './paths.js'
import { openPersistedSnapshot, snapshotKey } from './persisted-snapshots.js'
import { aptGrant, dockerSocketGrant } from './policy/grants.js'
import { describeLimits } from './policy/limits.js'
import { limitHit } from './policy/obstacles.js'
import type { SandboxConfig } from './sandbox-options.js'
import { startService } from './services/start-service.js'
import type { SandboxResources, StartedPod } from './start-pod.js'
import { PORTABLE_NODE } from './support/node-runtime.js'

const NO_OVERLAYS =
  'This Docker engine cannot mount overlays, so the toolchains were read-only and apt could not install.'

/** Starts the steps' container and the services in a pod. */
export async function createSandbox(
  spec: SandboxSpec,
  options: DockerExecutorOptions,
  resources: SandboxResources,
  { pod, root, supportFiles, support, base, services, notes, limits: containerLimits }: StartedPod,
): Promise<Sandbox> {
  const { engine, scope, overlays } = resources
  const { logger } = options
  const { client } = supportFiles
  const { disk } = pod.spec
  const hasRoot = pod.spec.launcher !== undefined
  const socket = dockerSocketGrant(options.capabilities, spec, engine.isRemote ? undefined : engineSocket(options.env))
  const { home, work, toolCache } = LAYOUTS[spec.layout]
  const node = root.image ? PORTABLE_NODE : support.node
  const targets = root.layers.map(({ target }) => target)
  const baseIdentity = { identity: root.identity, uid: root.user.uid, homeFiles: client.homeFiles, targets }
  const persisted =
    spec.resume && overlays
      ? await openPersistedSnapshot(scope, pod, { ...spec.resume, name: snapshotKey(baseIdentity, spec.resume.name) })
      : undefined
  const config: SandboxConfig = {
    image: root.image ?? pod.spec.image,
    mounts: [...support.mounts, ...root.mounts, ...socket.mounts, ...support.sourceMounts],
    user: { ...root.user, extraGroup: socket.extraGroup },
    paths: { home, work, toolCache, node, sources: PATHS.sources, guest: PATHS.guest },
    env: { ...root.env, ...client.env, ...socket.env, HOME: home },
    daemonEnv: root.daemonEnv,
    notes: [...notes, ...socket.notes, ...(overlays ? [] : [NO_OVERLAYS])],
    apt: hasRoot ? { unavailable: 'the sandbox has no apt' } : aptGrant(spec, root, options.env, client.env),
    snapshotsUnavailable: whyNoSnapshots(spec, overlays),
    baseIdentity: persisted ? undefined : baseIdentity,
    memo: persisted?.memo,
    waived: options.waivedControls,
    signal: options.signal,
    beforeCommand: support.beforeCommand,
    deniedHosts: () => supportFiles.proxy.deniedHosts(),
  }
  const layers = root.layers.map((layer) => persisted?.restore(layer) ?? layer)
  const limits = { ...containerLimits, diskBytes: disk.bytes, outputBytes: options.limits.outputBytes }
  const rootName = 'layers' in base ? "this machine's toolchains" : `the image ${base.name}`
  logger.debug(
    `Starting a sandbox on ${rootName}: ${engine.isRemote ? 'remote' : 'local'} engine, overlays ${overlays ? 'on' : 'off'}, ${spec.layout} layout, trust "${spec.trust}", uid ${root.user.uid}${hasRoot ? ' with root' : ''}, PATH ${root.env.PATH}`,
  )
  logger.debug(`Sandbox limits: ${describeLimits(limits, disk.hard)}, and a lifetime of ${spec.lifetimeSeconds} s.`)
  const sandbox = await DockerSandbox.open({ config, scope, pod, layers, limits, close: resources.close })
  logger.debug(`Isolation check: ${sandbox.receipt.map(({ check, observed }) => `${check}: ${observed}`).join('; ')}`)

  // Service images are untrusted, so they start after the isolation check.
  const onOutOfMemory = (): void => sandbox.reportLater(limitHit('memory', limits))
  await Promise.all(
    services.map((each) => startService({ scope, pod, limits: containerLimits, onOutOfMemory, ...each })),
  )
  return sandbox
}

function whyNoSnapshots({ services }: SandboxSpec, overlays: boolean): string | undefined {
  if (!overlays) return 'the engine cannot mount overlays'
  return services.length > 0 ? 'the job has services' : undefined
}
