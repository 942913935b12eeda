import { createReadStream, lstatSync, type Stats } from 'node:fs'
import { join, posix } from 'node:path'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type Docker from 'dockerode'
import pLimit from 'p-limit'
import { pack, type Pack } from 'tar-stream'
import { listFolder } from '../../guest/optional-files.mjs'
import { messageOf } from '../../model/errors.js'

/** Matches the temporary files that git or refail is still writing. */
const PARTIAL_FILE = /^tmp_|\.(?:lock|new)$/

/** Mirrors one of refail's host folders into a container's volume, by uploading what has changed. */
export class FolderSync {
  private readonly serially = pLimit(1)
  private sent = new Map<string, Stats>()

  constructor(
    private readonly folder: string,
    private readonly container: Docker.Container,
    private readonly target: string,
  ) {}

  update(): Promise<void> {
    return this.serially(async () => {
      const now = new Map(walk(this.folder, '.'))
      const changed = [...now].filter(([path, stats]) => !isSame(stats, this.sent.get(path)))
      // An archive cannot delete a file, so a deleted file is emptied. That is only ever git's list of shallow commits,
      // for which empty and missing mean the same.
      const gone = [...this.sent].filter(([path, stats]) => stats.isFile() && !now.has(path))
      if (changed.length + gone.length === 0) return
      const tar = pack()
      for (const [name] of gone) tar.entry({ name }, '')
      const sending = this.container.putArchive(Readable.from(tar), { path: this.target })
      // The engine locks the container while an upload is open, so a read error must abort the upload.
      this.fill(tar, changed).catch((cause: unknown) => tar.destroy(new Error(messageOf(cause), { cause })))
      await sending
      this.sent = now
    })
  }

  private async fill(tar: Pack, entries: readonly (readonly [string, Stats])[]): Promise<void> {
    for (const [name, stats] of entries) {
      const header = { name, mode: stats.mode & 0o777 }
      if (stats.isDirectory()) tar.entry({ ...header, type: 'directory' })
      else await pipeline(createReadStream(join(this.folder, name)), tar.entry({ ...header, size: stats.size }))
    }
    tar.finalize()
  }
}

/** Yields folders and regular files, each folder before its contents. */
function* walk(root: string, folder: string): Generator<[string, Stats]> {
  for (const name of listFolder(join(root, folder))) {
    const path = posix.join(folder, name)
    const stats = lstatSync(join(root, path), { throwIfNoEntry: false })
    if (stats?.isFile() && !PARTIAL_FILE.test(name)) yield [path, stats]
    if (!stats?.isDirectory()) continue
    yield [path, stats]
    yield* walk(root, path)
  }
}

function isSame(now: Stats, before: Stats | undefined): boolean {
  return now.isDirectory() ? before !== undefined : now.mtimeMs === before?.mtimeMs && now.size === before.size
}
