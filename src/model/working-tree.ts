import type { Commit, Sources } from './source.js'

/** A developer's working tree, as a commit that exists only in refail's own bare repositories. */
export interface WorkingTree {
  readonly commit: Commit
  /** Sources that can fetch that commit at any depth. */
  readonly sources: Sources
  readonly entries: readonly TreeEntry[]
  /** What the developer should know about how the commit was made. */
  readonly notes: readonly string[]
}

export interface TreeEntry {
  readonly path: string
  /** `blob`, or `commit` for a submodule. */
  readonly type: string
  readonly sha: string
}
