import { posix } from 'node:path'
import { matchesMasked } from '../../text/mask.js'
import { groupBy, only } from '../../model/collections.js'

/** Looks up a commit's files by name. The index is built on first use, because many failures name no file. */
export class FileTree {
  private byName?: Map<string, string[]>

  constructor(private readonly files: readonly string[]) {}

  /** The only file that matches this path. The runner may have masked part of the path as `***`. */
  exactly(path: string): string | undefined {
    return only(this.named(path).filter((file) => matchesMasked(path, file)))
  }

  endingWith(path: string): string[] {
    return this.named(path).filter((file) => matchesMasked(`***/${path}`, `/${file}`))
  }

  private named(path: string): readonly string[] {
    this.byName ??= groupBy(this.files, (file) => file.slice(file.lastIndexOf('/') + 1))
    return this.byName.get(posix.basename(path)) ?? []
  }
}
