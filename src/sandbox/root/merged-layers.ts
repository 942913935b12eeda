import { statSync } from 'node:fs'
import { posix } from 'node:path'
import type { ArchiveEntry } from '../engine/archive.js'
import { isWithin } from '../paths.js'
import { contentsAt, lastAtEachTarget, type Layer } from '../rootfs/layer.js'

/**
 * Joins layers into as few mounts as possible, below `root`. The sandbox's root can unmount, so no mount may be what hides
 * a file. It also expects to remove a folder such as /usr/share/dotnet, which a mount point would prevent.
 */
export function mergeLayers(root: Layer, layers: readonly Layer[]): Layer[] {
  const withEntries = (layer: Layer): Layer & { entries: ArchiveEntry[] } => ({
    ...layer,
    entries: [...(layer.entries ?? [])],
  })
  const first = withEntries(root)
  const merged = [first]
  for (const layer of lastAtEachTarget(layers).sort((a, b) => a.target.length - b.target.length)) {
    const outer = merged.findLast(({ target }) => isWithin(target, layer.target)) ?? first
    const path = posix.relative(outer.target, layer.target)
    const [source] = layer.lowers
    if (source === undefined || alreadyShows(outer, path, source)) outer.entries.push(...contentsAt(path, layer))
    else merged.push(withEntries({ ...layer, lowers: [], base: { kind: 'host', source } }))
  }
  return merged
}

/** Writes files, whose paths are relative to the root, on top of what the merged layers have. */
export function withFiles(layers: readonly Layer[], files: readonly ArchiveEntry[]): Layer[] {
  const ownerOf = ({ path }: ArchiveEntry): Layer | undefined =>
    layers.findLast(({ target }) => isWithin(target, `/${path}`))
  return layers.map((layer) => {
    const own = files.filter((file) => ownerOf(file) === layer)
    const added = own.map((file) => ({ ...file, path: posix.relative(layer.target, `/${file.path}`) }))
    return { ...layer, entries: [...(layer.entries ?? []), ...added] }
  })
}

/** A layer's base does not include the file systems that are mounted below it. */
function alreadyShows({ base }: Layer, path: string, source: string): boolean {
  return (
    base?.kind === 'host' &&
    posix.join(base.source, path) === source &&
    statSync(base.source).dev === statSync(source).dev
  )
}
