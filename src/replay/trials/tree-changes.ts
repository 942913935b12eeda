import { SUBMODULE } from '../../model/file-modes.js'
import type { Commit, FileVersion, Sources } from '../../model/source.js'

/**
 * A tree, described by how it differs from a fixed commit. Two of them can be compared without their commits, which an
 * earlier process may have made. The keys are `FileVersion.rawPath`s, and each side is a mode and a SHA.
 */
export type TreeDelta = ReadonlyMap<string, { readonly before?: string; readonly after?: string }>

export interface TreeChange {
  readonly path: string
  readonly kind: 'added' | 'deleted' | 'modified' | 'submodule'
}

export async function treeDelta(sources: Sources, fixed: Commit, commit: Commit): Promise<TreeDelta> {
  const delta = new Map<string, { before?: string; after?: string }>()
  const record = (side: 'before' | 'after', file: FileVersion | undefined): void => {
    if (file) delta.set(file.rawPath, { ...delta.get(file.rawPath), [side]: `${file.mode} ${file.sha}` })
  }
  for (const { before, after } of fixed.tree === commit.tree ? [] : await sources.fileChanges(fixed, commit)) {
    record('before', before)
    record('after', after)
  }
  return delta
}

export function changesBetween(from: TreeDelta, to: TreeDelta): TreeChange[] {
  return [...new Set([...from.keys(), ...to.keys()])].flatMap((path): TreeChange[] => {
    const old = from.has(path) ? from.get(path)?.after : to.get(path)?.before
    const now = to.has(path) ? to.get(path)?.after : from.get(path)?.before
    if (old === now) return []
    if ([old, now].some((version) => version?.startsWith(SUBMODULE))) return [{ path, kind: 'submodule' }]
    return [{ path, kind: old === undefined ? 'added' : now === undefined ? 'deleted' : 'modified' }]
  })
}
