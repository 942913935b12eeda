import { posix } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type Docker from 'dockerode'
import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { startAttached } from './attach.js'
import { MIB } from './caps.js'
import { type Cell, HELPER_CAPS } from './cell.js'
import type { Image } from './images.js'
import { NOBODY_UID } from './places.js'
import type { Mount } from './profile.js'
import { guestProgram } from './runtime.js'
import type { Scope } from './scope.js'

const ANSWER_WITHIN_MS = 60_000

const path = z
  .string()
  .max(1024)
  .transform((text) => posix.resolve('/', text))
const surveySchema = z.object({
  passwd: z.string(),
  group: z.string(),
  missingTools: z.array(z.string()),
  /** The system's folders that are not links. */
  systemFolders: z.array(path),
  /** Below `/usr/local`, and relative to it. */
  installFolders: z.array(path),
  /** The topmost folders that belong to someone other than root. */
  ownedFolders: z.array(z.object({ path, uid: z.int() })),
  /** `/run` and the like, where a server expects folders to be waiting. */
  runtimeFolders: z.array(z.object({ path, subfolders: z.array(path) })),
})
/** What an image looks like from inside. The image can make it say anything, so it never picks a path on the host. */
export type Survey = z.infer<typeof surveySchema>

/** The container stays, with the image's files mounted, until `scope` closes. */
export async function surveyImage(
  scope: Scope,
  cell: Cell,
  image: Image,
  purpose: 'job' | 'service',
): Promise<{ survey: Survey; container: Docker.Container }> {
  // Left to itself, the engine would make these writable.
  const volumes = image.volumes.map(async (target): Promise<Mount> => ({
    kind: 'volume',
    source: await scope.volume(),
    target,
    writable: false,
    seeded: true,
  }))
  const container = await scope.container({
    image: image.id,
    ...guestProgram('survey.mjs', purpose, ...image.volumes),
    user: { uid: NOBODY_UID },
    mounts: [...cell.spec.kit, ...(await Promise.all(volumes))],
    caps: HELPER_CAPS,
    namespaces: { holder: cell.holder.id },
  })
  await cell.started
  const attachment = await startAttached(container, scope.docker, { firstLineBytes: MIB })
  const line = await Promise.race([attachment.firstLine, sleep(ANSWER_WITHIN_MS, undefined, { ref: false })])
  try {
    return { container, survey: surveySchema.parse(JSON.parse(line ?? '')) }
  } catch (cause) {
    throw new RefailError('setup', `The image ${image.name} could not be examined: ${attachment.tail()}`, { cause })
  }
}
