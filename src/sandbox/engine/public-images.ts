import type { Egress } from '../../model/egress.js'
import { isRefailError } from '../../model/errors.js'
import { remoteEngineNeedsImage } from './connection.js'
import { ensureImage, registryOf, type ImageInfo, type PullOptions } from './images.js'
import type { ResourceScope } from './resource-scope.js'

/** Lends its Node.js to every container, where this machine's cannot be mounted. */
export const RUNTIME_IMAGE = 'node:24-slim'
/** Has git, curl, Python and a C toolchain as well. */
export const GENERAL_IMAGE = 'node:24'

/** One of Docker Hub's official images, or its copy in the mirror that `REFAIL_IMAGE_MIRROR` names. */
export function publicImage(name: string, { REFAIL_IMAGE_MIRROR: mirror }: NodeJS.ProcessEnv): string {
  return mirror ? `${mirror.replace(/\/$/, '')}/${name}` : name
}

/** Nobody asked for this image by name, so it is pulled only from where a workflow's could be. */
export async function ensurePublicImage(
  scope: ResourceScope,
  name: string,
  egress: Egress,
  pullOptions: PullOptions,
): Promise<ImageInfo> {
  const registry = registryOf(name)
  const pullForbidden = egress.allowsRegistry(registry)
    ? undefined
    : `${registry} is not in allow-hosts, or this is offline`
  try {
    return await ensureImage(scope, name, { ...pullOptions, pullForbidden })
  } catch (error) {
    throw isRefailError(error, 'setup') && !scope.signal.aborted ? remoteEngineNeedsImage(error) : error
  }
}
