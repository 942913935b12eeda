import { RefailError } from '../../model/errors.js'
import type { ImageInfo } from '../engine/images.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { MAPPED_IDS, NOBODY_UID, PATHS, ROOT_UID } from '../paths.js'
import { HELPER_LIMITS, storeMount } from '../pod.js'
import type { ImageScan } from '../rootfs/image-scan.js'
import type { Layer } from '../rootfs/layer.js'

/**
 * Copies an image's files to a volume, and gives the root layer on top of it. The engine keeps an image as an overlay,
 * and the kernel cannot id-map one.
 */
export async function copyImage(scope: ResourceScope, image: ImageInfo, emptyImage: string): Promise<Layer> {
  const source = await scope.volume()
  const copying = scope.child()
  const idle = {
    argv: ['never-started'],
    user: { uid: NOBODY_UID },
    limits: HELPER_LIMITS,
    namespaces: { hostNames: [] },
  }
  const [from, to] = await Promise.all([
    copying.container({ ...idle, image: image.id, mounts: [] }),
    copying.container({ ...idle, image: emptyImage, mounts: [storeMount(source)] }),
  ])
  await to.putArchive(await from.export(), { path: PATHS.store })
  await copying.close()
  return { target: '/', lowers: [], uid: ROOT_UID, base: { kind: 'volume', source } }
}

/** The user that the image says it runs as. */
export function imageUser(image: ImageInfo, { passwd, group }: ImageScan): { uid: number; gid: number; home: string } {
  const rowOf = (file: string, wanted: string): string[] =>
    file
      .split('\n')
      .map((line) => line.split(':'))
      .find(([name, , id]) => name === wanted || id === wanted) ?? []
  const [user = '', groupName] = (image.user || '0').split(':')
  const [, , uid = user, ownGid = '0', , home = '/'] = rowOf(passwd, user)
  const gid = groupName === undefined ? ownGid : (rowOf(group, groupName)[2] ?? groupName)
  if ([uid, gid].some((id) => !/^\d+$/.test(id) || Number(id) >= MAPPED_IDS.idCount)) {
    throw new RefailError(
      'setup',
      `The image ${image.name} runs as "${image.user}", who has no id below ${MAPPED_IDS.idCount}.`,
    )
  }
  return { uid: Number(uid), gid: Number(gid), home }
}
