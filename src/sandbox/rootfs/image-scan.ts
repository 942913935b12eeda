import { posix } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type Docker from 'dockerode'
import { z } from 'zod'
import { RefailError } from '../../model/errors.js'
import { MIB } from '../../text/bytes.js'
import { startAttached } from '../engine/attach.js'
import type { ImageInfo } from '../engine/images.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { NOBODY_UID } from '../paths.js'
import { HELPER_LIMITS, type Pod } from '../pod.js'
import type { Mount } from '../policy/profile.js'
import { guestProgram } from '../support/node-runtime.js'

const REPLY_TIMEOUT_MS = 60_000

const path = z
  .string()
  .max(1024)
  .transform((text) => posix.resolve('/', text))
const scanSchema = z.object({
  passwd: z.string(),
  group: z.string(),
  missingTools: z.array(z.string()),
  /** The system folders that are not symbolic links. */
  systemFolders: z.array(path),
  /** The folders that installers write to, relative to `/usr/local`. */
  installFolders: z.array(path),
  /** The topmost folders that belong to someone other than root. */
  ownedFolders: z.array(z.object({ path, uid: z.int() })),
  /** Folders such as `/run`, in which a server expects its subfolders to exist. */
  runtimeFolders: z.array(z.object({ path, subfolders: z.array(path) })),
})
/** What a scan found inside an image. The image can forge any of it, so it must never select a path on the host. */
export type ImageScan = z.infer<typeof scanSchema>

/** Scans an image from inside. The container keeps running, with the image's files mounted, until `scope` closes. */
export async function scanImage(
  scope: ResourceScope,
  pod: Pod,
  image: ImageInfo,
  purpose: 'job' | 'service',
): Promise<{ scan: ImageScan; container: Docker.Container }> {
  // The image's volumes are mounted explicitly, because the engine would otherwise make them writable.
  const volumes = image.volumes.map(async (target): Promise<Mount> => ({
    kind: 'volume',
    source: await scope.volume(),
    target,
    writable: false,
    seeded: true,
  }))
  const container = await scope.container({
    image: image.id,
    ...guestProgram('scan-image.mjs', purpose, ...image.volumes),
    user: { uid: NOBODY_UID },
    mounts: [...pod.spec.supportMounts, ...(await Promise.all(volumes))],
    limits: HELPER_LIMITS,
    namespaces: { pauseContainer: pod.pauseContainer.id },
  })
  await pod.started
  const attachment = await startAttached(container, scope.docker, { firstLineBytes: MIB })
  const line = await Promise.race([attachment.firstLine, sleep(REPLY_TIMEOUT_MS, undefined, { ref: false })])
  try {
    return { container, scan: scanSchema.parse(JSON.parse(line ?? '')) }
  } catch (cause) {
    throw new RefailError('setup', `The image ${image.name} could not be scanned: ${attachment.tail()}`, { cause })
  }
}
