import { posix } from 'node:path'
import { matchesMasked } from '../../text/mask.js'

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
    this.byName ??= indexByName(this.files)
    return this.byName.get(posix.basename(path)) ?? []
  }
}

export function only<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined
}

function indexByName(files: readonly string[]): Map<string, string[]> {
  const index = new Map<string, string[]>()
  for (const file of files) {
    const name = file.slice(file.lastIndexOf('/') + 1)
    const sameName = index.get(name)
    if (sameName) sameName.push(file)
    else index.set(name, [file])
  }
  return index
}
