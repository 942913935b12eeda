import { existsSync } from 'node:fs'
import type { SandboxSpec } from '../model/sandbox.js'
import type { DockerExecutorOptions } from './docker-executor.js'
import { createArchive } from './engine/archive.js'
import type { Engine } from './engine/connection.js'
import type { ImageInfo } from './engine/images.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { prepareInputs, type SandboxInputs } from './inputs.js'
import { findIpProgram } from './network-interface.js'
import { LAYOUTS, stepsUid } from './paths.js'
import { Pod, type PodSpec } from './pod.js'
import { diskQuota } from './policy/disk-quota.js'
import { rootGrant } from './policy/grants.js'
import { resolveLimits, type ContainerLimits } from './policy/limits.js'
import { copyImage } from './root/image-copy.js'
import { findLauncher } from './root/launcher.js'
import { privilegedRoot } from './root/privileged-root.js'
import { emptyRoot } from './rootfs/machine-root.js'
import { stepsRoot, type BaseImage, type StepsRoot } from './rootfs/steps-root.js'
import type { SupportFiles } from './support/support-files.js'

export interface SandboxResources {
  readonly engine: Engine
  readonly scope: ResourceScope
  readonly supportFiles: Promise<SupportFiles>
  readonly network: Pick<PodSpec, 'hostNames' | 'forwards'>
  readonly deadline: number
  readonly overlays: boolean
  readonly close: () => Promise<void>
}

/** All of a sandbox that does not depend on the snapshot that it resumes. None of the job's code runs in it yet. */
export interface StartedPod extends SandboxInputs {
  readonly pod: Pod
  readonly root: StepsRoot
  readonly supportFiles: SupportFiles
  readonly limits: ContainerLimits
}

/** Gets a sandbox's images and files ready, and starts its pod. Independent engine calls run concurrently. */
export async function startPod(
  spec: SandboxSpec,
  options: DockerExecutorOptions,
  resources: SandboxResources,
): Promise<StartedPod> {
  const { engine, scope, overlays } = resources
  const layout = LAYOUTS[spec.layout]
  const { hasRoot, notes: rootNotes } = rootGrant(options.capabilities.root === true, spec.trust)
  // An image has a `/tmp` of its own, which cannot be replaced by a link. With root, it needs none.
  const temporaryFolder =
    spec.linksTemporaryFolder && !spec.image && !engine.isRemote && !hasRoot ? `${layout.home}/.tmp` : undefined
  const rootOptions = { env: options.env, layout, uid: stepsUid(), overlays, temporaryFolder }
  const launcher = hasRoot ? findLauncher(rootOptions, engine.isRemote) : undefined
  const limits = resolveLimits(options.limits, engine)
  const importing = createArchive(emptyRoot(rootOptions)).then((tar) => scope.image(tar))
  const prepareImage = async (image: ImageInfo): Promise<BaseImage> =>
    hasRoot ? { ...image, copy: await copyImage(scope, image, await importing) } : image
  const [emptyImage, supportFiles, inputs] = await Promise.all([
    importing,
    resources.supportFiles,
    prepareInputs(spec, { ...resources, rootOptions, limits, egress: options.egress, prepareImage }),
  ])
  const { client } = supportFiles
  const { support, base } = inputs
  // Free space is measured after the image pulls, so that they do not count against the steps' quota.
  const disk = diskQuota(support.readFreeSpace, options.limits.diskBytes, limits)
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
  return { ...inputs, notes: [...rootNotes, ...inputs.notes], pod, root, supportFiles, limits }
}
