import type { Repository } from './names.js'

export interface FetchRequest {
  readonly repository: Repository
  /** A full SHA, a branch, a tag, a full ref, or `HEAD`. */
  readonly revision: string
  /** How many commits of history to fetch; 0 means all of it, with every branch and tag. The default is 1. */
  readonly depth?: number
  readonly tags?: boolean
}

export interface Commit {
  readonly repository: Repository
  readonly sha: string
  /** The SHAs of the parents, which may not have been fetched. */
  readonly parents: readonly string[]
  readonly subject: string
  /** The bare repository that holds it, relative to `Sources.folder`. A ref there points at the commit. */
  readonly gitDir: string
}

export interface Submodule {
  readonly name: string
  readonly path: string
  readonly sha: string
  readonly url: string
  /** Absent when the URL is not on the configured GitHub host. */
  readonly repository?: Repository
}

/** One hunk of a diff without context, in git's own numbering. */
export interface Hunk {
  readonly fromLine: number
  readonly fromCount: number
  readonly toLine: number
  readonly toCount: number
}

/** Commits in bare repositories on the host. Nothing is ever checked out there. */
export interface Sources {
  /** The host folder that sandboxes mount read-only. It holds no credential. */
  readonly folder: string
  fetch(request: FetchRequest): Promise<Commit>
  /**
   * Returns the same sources with a time limit: after `seconds`, downloads fail with a `setup` error. Commits that were
   * already fetched stay available.
   */
  within(seconds: number): Sources
  /** Merges `head` into `base`, to rebuild a test merge that GitHub has deleted. Returns undefined on a conflict. */
  merge(base: Commit, head: Commit): Promise<Commit | undefined>
  /** Whether one of the repository's own branches or tags contains the commit. False when in doubt. */
  isOnOwnRef(commit: Commit, likelyRef?: string): Promise<boolean>
  /** Returns undefined when there is no regular file at `path`. Throws an `input` error for a file above `maxBytes`. */
  readFile(commit: Commit, path: string, maxBytes: number): Promise<Uint8Array | undefined>
  listFiles(commit: Commit): Promise<string[]>
  submodules(commit: Commit): Promise<Submodule[]>
  hunks(from: Commit, to: Commit, path: string): Promise<Hunk[]>
  changedFiles(from: Commit, to: Commit): Promise<string[]>
  /** The first-parent commits that `newer` has and `older` lacks, oldest first. Undefined if they are unrelated. */
  commitsBetween(older: Commit, newer: Commit): Promise<Commit[] | undefined>
  /** Writes the commit's files as a tar archive, and gives its path relative to `folder`. */
  archive(commit: Commit): Promise<string>
}
