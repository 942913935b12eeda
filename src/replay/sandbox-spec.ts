import type { ReplayRequest } from '../model/replay.js'
import type { SandboxSpec } from '../model/sandbox.js'
import { fittingImage } from './fitting-image.js'

export function sandboxSpec(
  { plan, image, trust, lifetimeSeconds }: ReplayRequest,
  sourcesFolder: string,
): SandboxSpec {
  const common = { services: plan.services, sourcesFolder, trust, lifetimeSeconds }
  if (plan.container) {
    return { ...common, layout: 'container', image: { name: plan.container.image, chosenBy: 'workflow' } }
  }
  if (image !== undefined) return { ...common, layout: 'host', image: { name: image, chosenBy: 'operator' } }
  return { ...common, layout: 'host', fittingImage: fittingImage(plan) }
}
