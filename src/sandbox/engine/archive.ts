import { posix } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { pack } from 'tar-stream'
import { ROOT_UID } from '../paths.js'

/** A larger id needs an extended header. */
const MAX_PLAIN_ID = 0o777777

/** An entry is a file if it has `content`, a symbolic link if it has `linkTo`, and otherwise a folder. */
export interface ArchiveEntry {
  readonly path: string
  readonly content?: string | Buffer
  readonly linkTo?: string
  readonly uid?: number
  readonly mode?: number
}

/** Moves `entries` into `folder` and adds their parent folders. An entry without an owner gets `uid`. */
export function nestEntries(folder: string, uid: number, entries: readonly ArchiveEntry[]): ArchiveEntry[] {
  const byPath = new Map<string, ArchiveEntry>()
  const add = (entry: ArchiveEntry): void => {
    const parent = posix.dirname(entry.path)
    if (entry.path !== folder && !byPath.has(parent)) add({ path: parent })
    byPath.set(entry.path, { uid, ...entry })
  }
  for (const entry of entries) add({ ...entry, path: posix.join(folder, posix.resolve('/', entry.path).slice(1)) })
  return [...byPath.values()]
}

export function createArchive(entries: readonly ArchiveEntry[]): Promise<Buffer> {
  const tar = pack()
  for (const { path: name, content, linkTo, uid = ROOT_UID, mode } of entries) {
    const header = { name, uid, gid: uid, ...(uid > MAX_PLAIN_ID && { pax: { uid: `${uid}`, gid: `${uid}` } }) }
    if (content !== undefined) tar.entry({ ...header, mode: mode ?? 0o644 }, content)
    else if (linkTo !== undefined) tar.entry({ ...header, type: 'symlink', linkname: linkTo })
    else tar.entry({ ...header, type: 'directory', mode: mode ?? 0o755 })
  }
  tar.finalize()
  return buffer(tar)
}
