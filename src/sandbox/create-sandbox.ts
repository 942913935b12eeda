import { existsSync } from 'node:fs'
import type { Sandbox, SandboxSpec } from '../model/sandbox.js'
import type { DockerExecutorOptions } from './docker-executor.js'
import { DockerSandbox } from './docker-sandbox.js'
import { createArchive } from './engine/archive.js'
import { engineSocket, type Engine } from './engine/connection.js'
import type { ImageInfo } from './engine/images.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { prepareInputs } from './inputs.js'
import { findIpProgram } from './network-interface.js'
import { LAYOUTS, PATHS, stepsUid } from './paths.js'
import { openPersistedSnapshot, snapshotKey } from './persisted-snapshots.js'
import { Pod, type PodSpec } from './pod.js'
import { diskQuota } from './policy/disk-quota.js'
import { aptGrant, dockerSocketGrant, rootGrant } from './policy/grants.js'
import { describeLimits, resolveLimits } from './policy/limits.js'
import { limitHit } from './policy/obstacles.js'
import { copyImage } from './root/image-copy.js'
import { findLauncher } from './root/launcher.js'
import { privilegedRoot } from './root/privileged-root.js'
import { emptyRoot } from './rootfs/machine-root.js'
import { stepsRoot, type BaseImage } from './rootfs/steps-root.js'
import type { SandboxConfig } from './sandbox-options.js'
import { startService } from './services/services.js'
import { PORTABLE_NODE } from './support/node-runtime.js'
import type { SupportFiles } from './support/support-files.js'

const NO_OVERLAYS =
  'This Docker engine cannot mount overlays, so the toolchains were read-only and apt could not install.'

interface SandboxResources {
  readonly engine: Engine
  readonly scope: ResourceScope
  readonly supportFiles: Promise<SupportFiles>
  readonly network: Pick<PodSpec, 'hostNames' | 'forwards'>
  readonly deadline: number
  readonly overlays: boolean
  readonly close: () => Promise<void>
}

/** Creates and starts a sandbox. Independent engine calls run concurrently. */
export async function createSandbox(
  spec: SandboxSpec,
  options: DockerExecutorOptions,
  resources: SandboxResources,
): Promise<Sandbox> {
  const { engine, scope, overlays } = resources
  const { logger } = options
  const layout = LAYOUTS[spec.layout]
  const { hasRoot, notes: rootNotes } = rootGrant(options.capabilities.root === true, spec.trust)
  // An image has a `/tmp` of its own, which cannot be replaced by a link. With root, it needs none.
  const temporaryFolder =
    spec.linksTemporaryFolder && !spec.image && !engine.isRemote && !hasRoot ? `${layout.home}/.tmp` : undefined
  const rootOptions = { env: options.env, layout, uid: stepsUid(), overlays, temporaryFolder }
  const launcher = hasRoot ? findLauncher(rootOptions, engine.isRemote) : undefined
  const containerLimits = resolveLimits(options.limits, engine)
  const importing = createArchive(emptyRoot(rootOptions)).then((tar) => scope.image(tar))
  const prepareImage = async (image: ImageInfo): Promise<BaseImage> =>
    hasRoot ? { ...image, copy: await copyImage(scope, image, await importing) } : image
  const [emptyImage, supportFiles, { support, base, services, notes }] = await Promise.all([
    importing,
    resources.supportFiles,
    prepareInputs(spec, { ...resources, rootOptions, limits: containerLimits, egress: options.egress, prepareImage }),
  ])
  const { client } = supportFiles
  // Free space is measured after the image pulls, so that they do not count against the steps' quota.
  const disk = diskQuota(support.readFreeSpace, options.limits.diskBytes, containerLimits)
  const servicePorts = spec.services.flatMap(({ ports }) => ports.flatMap(({ host, container }) => [host, container]))
  const pod = await Pod.open(scope, {
    image: emptyImage,
    supportMounts: support.mounts,
    deadline: resources.deadline,
    disk,
    ...resources.network,
    machineEndpoints: client.loopbackEndpoints.filter(({ port }) => !servicePorts.includes(port)),
    ipProgram: engine.isRemote ? undefined : findIpProgram(),
    launcher,
    ipv6: !engine.isRemote && existsSync('/proc/sys/net/ipv6'),
  })

  const root = await (hasRoot ? privilegedRoot : stepsRoot)(base, rootOptions, { engine, scope, pod, client })
  const socket = dockerSocketGrant(options.capabilities, spec, engine.isRemote ? undefined : engineSocket(options.env))
  const { home, work, toolCache } = layout
  const node = root.image ? PORTABLE_NODE : support.node
  const targets = root.layers.map(({ target }) => target)
  const baseIdentity = { identity: root.identity, uid: root.user.uid, homeFiles: client.homeFiles, targets }
  const persisted =
    spec.resume && overlays
      ? await openPersistedSnapshot(scope, pod, { ...spec.resume, name: snapshotKey(baseIdentity, spec.resume.name) })
      : undefined
  const config: SandboxConfig = {
    image: root.image ?? emptyImage,
    mounts: [...support.mounts, ...root.mounts, ...socket.mounts, ...support.sourceMounts],
    user: { ...root.user, extraGroup: socket.extraGroup },
    paths: { home, work, toolCache, node, sources: PATHS.sources, guest: PATHS.guest },
    env: { ...root.env, ...client.env, ...socket.env, HOME: home },
    daemonEnv: root.daemonEnv,
    notes: [...rootNotes, ...socket.notes, ...(overlays ? [] : [NO_OVERLAYS]), ...notes],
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
