import type { Egress } from '../../model/egress.js'
import { isRefailError } from '../../model/errors.js'
import { remoteEngineNeedsImage } from './connection.js'
import { ensureImage, whyNoPull, type ImageInfo, type PullOptions } from './images.js'
import type { ResourceScope } from './resource-scope.js'

/** Provides Node.js to every container on a remote engine, which cannot mount this machine's. */
export const RUNTIME_IMAGE = 'node:24-slim'
/** The default image for steps on a remote engine. It also has git, curl, Python and a C toolchain. */
export const GENERAL_IMAGE = 'node:24'

/** One of Docker Hub's official images, or its copy in the mirror that `REFAIL_IMAGE_MIRROR` names. */
export function publicImage(name: string, { REFAIL_IMAGE_MIRROR: mirror }: NodeJS.ProcessEnv): string {
  return mirror ? `${mirror.replace(/\/$/, '')}/${name}` : name
}

/**
 * The operator did not choose this image, so it is pulled only from a registry that a workflow's image may come from.
 */
export async function ensurePublicImage(
  scope: ResourceScope,
  name: string,
  egress: Egress,
  pullOptions: PullOptions,
): Promise<ImageInfo> {
  try {
    return await ensureImage(scope, name, { ...pullOptions, pullForbidden: whyNoPull(name, egress) })
  } catch (error) {
    throw isRefailError(error, 'setup') && !scope.signal.aborted ? remoteEngineNeedsImage(error) : error
  }
}
