import type { Egress } from '../model/egress.js'
import type { SandboxSpec, ServiceSpec } from '../model/sandbox.js'
import type { Engine } from './engine/connection.js'
import { ensureImage, whyNoPull, type ImageInfo } from './engine/images.js'
import { ensurePublicImage, GENERAL_IMAGE, publicImage, RUNTIME_IMAGE } from './engine/public-images.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { diskQuota } from './policy/disk-quota.js'
import type { ContainerLimits } from './policy/limits.js'
import { uploadSupportFiles } from './remote/upload.js'
import { machineRoot } from './rootfs/machine-root.js'
import type { RootFs, RootFsOptions } from './rootfs/root-fs.js'
import type { BaseImage } from './rootfs/steps-root.js'
import { mountSupportFiles, type MountedSupport, type SupportFiles } from './support/support-files.js'

/** The files and images that must be available before a sandbox can start. */
export interface SandboxInputs {
  readonly support: MountedSupport
  /** The steps' image, or else the machine's toolchains. */
  readonly base: BaseImage | RootFs
  readonly services: readonly { service: ServiceSpec; image: BaseImage }[]
  readonly notes: readonly string[]
}

interface InputOptions {
  readonly engine: Engine
  readonly scope: ResourceScope
  readonly supportFiles: Promise<SupportFiles>
  readonly deadline: number
  readonly rootOptions: RootFsOptions
  readonly limits: ContainerLimits
  readonly egress: Egress
  /** Prepares each image once the engine has it. */
  readonly prepareImage: (image: ImageInfo) => Promise<BaseImage>
}

export async function prepareInputs(spec: SandboxSpec, options: InputOptions): Promise<SandboxInputs> {
  const { engine, scope, deadline, rootOptions, limits, egress, prepareImage } = options
  const support = await provideSupportFiles(spec.sourcesFolder, options)
  const pullOptions = { deadline, disk: diskQuota(support.readFreeSpace, undefined, limits) }
  const fallbackImage =
    engine.isRemote && !spec.image && publicImage(spec.fittingImage ?? GENERAL_IMAGE, rootOptions.env)
  const workflowImage = (name: string): Promise<BaseImage> =>
    ensureImage(scope, name, { ...pullOptions, pullForbidden: whyNoPull(name, egress) }).then(prepareImage)
  const findBase = async (): Promise<SandboxInputs['base']> => {
    if (spec.image?.chosenBy === 'workflow') return workflowImage(spec.image.name)
    if (spec.image) return ensureImage(scope, spec.image.name, pullOptions).then(prepareImage)
    return fallbackImage ? ensurePublicImage(scope, fallbackImage, egress, pullOptions) : machineRoot(rootOptions)
  }
  const [services, base] = await Promise.all([
    Promise.all(spec.services.map(async (service) => ({ service, image: await workflowImage(service.image) }))),
    findBase(),
  ])
  return { support, base, services, notes: fallbackImage ? [fallbackNote(fallbackImage)] : [] }
}

async function provideSupportFiles(
  sourcesFolder: string,
  { engine, scope, deadline, rootOptions, egress, ...options }: InputOptions,
): Promise<MountedSupport> {
  const supportFiles = await options.supportFiles
  if (!engine.isRemote) return mountSupportFiles(supportFiles, sourcesFolder, engine)
  const image = await ensurePublicImage(scope, publicImage(RUNTIME_IMAGE, rootOptions.env), egress, { deadline })
  return uploadSupportFiles(scope, { supportFiles, sourcesFolder, image, deadline })
}

function fallbackNote(image: string): string {
  return `This engine cannot mount the machine's toolchains, so the steps ran in ${image}. Use the image setting to choose another.`
}
