import type { Egress } from '../model/egress.js'
import { isRefailError } from '../model/errors.js'
import { engineIsElsewhere } from './engine.js'
import { type Image, obtainImage, type PullBounds, registryOf } from './images.js'
import type { Scope } from './scope.js'

/** Lends its Node.js to every container, where this machine's cannot be mounted. */
export const RUNTIME_IMAGE = 'node:24-slim'
/** Has git, curl, Python and a C toolchain as well. */
export const GENERAL_IMAGE = 'node:24'

/** One of Docker Hub's official images, or its copy in the mirror that `REFAIL_IMAGE_MIRROR` names. */
export function publicImage(name: string, { REFAIL_IMAGE_MIRROR: mirror }: NodeJS.ProcessEnv): string {
  return mirror ? `${mirror.replace(/\/$/, '')}/${name}` : name
}

/** Nobody asked for this image by name, so it is pulled only from where a workflow's could be. */
export async function obtainPublicImage(
  scope: Scope,
  name: string,
  egress: Egress,
  bounds: PullBounds,
): Promise<Image> {
  const registry = registryOf(name)
  const refusal = egress.allowsRegistry(registry) ? undefined : `${registry} is not in allow-hosts, or this is offline`
  try {
    return await obtainImage(scope, name, { ...bounds, refusal })
  } catch (error) {
    throw isRefailError(error, 'setup') && !scope.signal.aborted ? engineIsElsewhere(error) : error
  }
}
