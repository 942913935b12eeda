import type { Egress } from '../model/egress.js'
import type { SandboxSpec, ServiceSpec } from '../model/sandbox.js'
import type { Caps } from './caps.js'
import { carryKit } from './carried-kit.js'
import { diskQuota } from './disk.js'
import type { Engine } from './engine.js'
import { type Image, obtainImage } from './images.js'
import { type Delivery, type Kit, mountKit } from './kit.js'
import { machineRoot } from './machine-root.js'
import { GENERAL_IMAGE, obtainPublicImage, publicImage, RUNTIME_IMAGE } from './public-images.js'
import type { Root, RootRequest } from './root.js'
import type { Scope } from './scope.js'

/** What a sandbox is made from. */
export interface Supplies {
  readonly delivery: Delivery
  /** The steps' image, or else the machine's toolchains. */
  readonly base: Image | Root
  readonly services: readonly { service: ServiceSpec; image: Image }[]
  readonly notes: readonly string[]
}

interface Means {
  readonly engine: Engine
  readonly scope: Scope
  readonly kit: Promise<Kit>
  readonly deadline: number
  readonly request: RootRequest
  readonly caps: Caps
  readonly egress: Egress
}

export async function gatherSupplies(spec: SandboxSpec, means: Means): Promise<Supplies> {
  const { engine, scope, deadline, request, caps, egress } = means
  const delivery = await deliver(spec.sourcesFolder, means)
  const bounds = { deadline, disk: diskQuota(delivery.gauge, undefined, caps) }
  const standIn = engine.isElsewhere && !spec.image && publicImage(spec.fittingImage ?? GENERAL_IMAGE, request.env)
  const findBase = async (): Promise<Supplies['base']> => {
    if (spec.image) return obtainImage(scope, spec.image.name, bounds)
    return standIn ? obtainPublicImage(scope, standIn, egress, bounds) : machineRoot(request)
  }
  const [services, base] = await Promise.all([
    Promise.all(
      spec.services.map(async (service) => ({ service, image: await obtainImage(scope, service.image, bounds) })),
    ),
    findBase(),
  ])
  return { delivery, base, services, notes: standIn ? [stoodIn(standIn)] : [] }
}

async function deliver(
  sourcesFolder: string,
  { engine, scope, deadline, request, egress, ...means }: Means,
): Promise<Delivery> {
  const kit = await means.kit
  if (!engine.isElsewhere) return mountKit(kit, sourcesFolder, engine)
  const image = await obtainPublicImage(scope, publicImage(RUNTIME_IMAGE, request.env), egress, { deadline })
  return carryKit(scope, { kit, sourcesFolder, image, deadline })
}

function stoodIn(image: string): string {
  return `This engine cannot mount the machine's toolchains, so the steps ran in ${image}. The image setting picks another.`
}
