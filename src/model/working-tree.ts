import type { Commit, Sources } from './source.js'

/** A developer's files, as a commit that exists only among refail's own sources. */
export interface WorkingTree {
  readonly commit: Commit
  /** The sources, able to serve that commit at any depth. */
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
