import type { ImageInfo } from '../engine/images.js'
import { HOST_NAME, NOBODY_UID, PAUSE_UID, ROOT_UID, SYSTEM_PATH } from '../paths.js'
import type { ContainerRequest } from '../pod-container.js'
import { imageUser } from '../root/image-copy.js'
import { withFiles } from '../root/merged-layers.js'
import { networkFiles } from '../root/system-files.js'
import type { ImageScan } from '../rootfs/image-scan.js'
import { temporaryLayer, type Layer } from '../rootfs/layer.js'
import type { BaseImage } from '../rootfs/steps-root.js'

const MAX_OWNED_FOLDERS = 16

/** With root, a service starts as its image says. Without, it starts as the user that it would have become. */
export function serviceAccount(
  image: BaseImage,
  scan: ImageScan,
  hostNames: readonly string[],
): Pick<ContainerRequest, 'user' | 'layers' | 'env'> {
  if (image.copy) {
    const { home, ...user } = imageUser(image, scan)
    const env = { PATH: SYSTEM_PATH, HOME: home, HOSTNAME: HOST_NAME, ...image.env }
    return { user, env, layers: withFiles([image.copy], networkFiles(hostNames)) }
  }
  const user = serviceUser(image, scan)
  return { user, env: {}, layers: serviceLayers(image, scan, user.uid) }
}

/** Guesses the user that the image's entrypoint would have switched to if it had started as root. */
function serviceUser(image: ImageInfo, scan: ImageScan): { uid: number; gid: number } {
  const users = scan.passwd
    .split('\n')
    .map((line) => line.split(':'))
    .map(([name = '', , uid, gid]) => ({ name, uid: Number(uid), gid: Number(gid) }))
  const [declared = ''] = image.user.split(':')
  const names = [image.name.split('/').at(-1), ...image.entrypoint, ...image.command].join(' ').split(/[^a-z]+/)
  const candidates = [
    /^\d+$/.test(declared) ? Number(declared) : users.find(({ name }) => name === declared)?.uid,
    ...scan.ownedFolders.filter(({ path }) => image.volumes.includes(path)).map(({ uid }) => uid),
    ...users.filter(({ name }) => name !== 'bin' && names.includes(name)).map(({ uid }) => uid),
    // Packages add accounts in order, so the server's is likely to be the last that owns anything.
    users.findLast((user) => scan.ownedFolders.some(({ uid }) => uid === user.uid))?.uid,
  ]
  const uid = candidates.find(isUnprivileged) ?? NOBODY_UID
  const gid = users.find((user) => user.uid === uid)?.gid
  return { uid, gid: isUnprivileged(gid) ? gid : uid }
}

/** The writable layers of a service: the folders that its entrypoint would have given to that user with chown. */
function serviceLayers(image: ImageInfo, scan: ImageScan, uid: number): Layer[] {
  const owned = scan.ownedFolders.filter((folder) => folder.uid === uid).slice(0, MAX_OWNED_FOLDERS)
  return [
    temporaryLayer('/tmp', uid),
    temporaryLayer('/var/tmp', uid),
    ...scan.runtimeFolders.slice(0, MAX_OWNED_FOLDERS).map(({ path: target, subfolders }) => ({
      target,
      lowers: [],
      uid,
      entries: subfolders.map((path) => ({ path })),
    })),
    ...image.volumes.map((target) => ({ target, lowers: [], uid })),
    ...owned.map(({ path: target }) => ({ target, lowers: [], uid, seeded: true })),
  ]
}

function isUnprivileged(id: number | undefined): id is number {
  return id !== undefined && Number.isInteger(id) && id > ROOT_UID && id < 2 ** 31 && id !== PAUSE_UID
}
