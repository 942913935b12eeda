import type { Image } from './images.js'
import { type Layer, temporaryLayer } from './layer.js'
import { HOLDER_UID, NOBODY_UID, ROOT_UID } from './places.js'
import type { Survey } from './survey.js'

const MOST_OWNED_FOLDERS = 16

/** The user that an image's entrypoint would have dropped to, had it been allowed to start as root. */
export function serviceUser(image: Image, survey: Survey): { uid: number; gid: number } {
  const users = survey.passwd
    .split('\n')
    .map((line) => line.split(':'))
    .map(([name = '', , uid, gid]) => ({ name, uid: Number(uid), gid: Number(gid) }))
  const [declared = ''] = image.user.split(':')
  const names = [image.name.split('/').at(-1), ...image.entrypoint, ...image.command].join(' ').split(/[^a-z]+/)
  const candidates = [
    /^\d+$/.test(declared) ? Number(declared) : users.find(({ name }) => name === declared)?.uid,
    ...survey.ownedFolders.filter(({ path }) => image.volumes.includes(path)).map(({ uid }) => uid),
    ...users.filter(({ name }) => name !== 'bin' && names.includes(name)).map(({ uid }) => uid),
    // Packages add accounts in order, so the server's is likely to be the last that owns anything.
    users.findLast((user) => survey.ownedFolders.some(({ uid }) => uid === user.uid))?.uid,
  ]
  const uid = candidates.find(isUnprivileged) ?? NOBODY_UID
  const gid = users.find((user) => user.uid === uid)?.gid
  return { uid, gid: isUnprivileged(gid) ? gid : uid }
}

/** What the entrypoint would have handed to that user with chown. */
export function serviceLayers(image: Image, survey: Survey, uid: number): Layer[] {
  const owned = survey.ownedFolders.filter((folder) => folder.uid === uid).slice(0, MOST_OWNED_FOLDERS)
  return [
    temporaryLayer('/tmp', uid),
    temporaryLayer('/var/tmp', uid),
    ...survey.runtimeFolders.slice(0, MOST_OWNED_FOLDERS).map(({ path: target, subfolders }) => ({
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
  return id !== undefined && Number.isInteger(id) && id > ROOT_UID && id < 2 ** 31 && id !== HOLDER_UID
}
