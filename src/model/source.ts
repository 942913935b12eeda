import type { Repository } from './names.js'

export interface FetchRequest {
  readonly repository: Repository
  /** A full SHA, a branch, a tag, a full ref, or `HEAD`. */
  readonly revision: string
  /** How many commits of history to fetch; 0 means all of it, with every branch and tag. The default is 1. */
  readonly depth?: number
  readonly tags?: boolean
  /** Set for an action or a called workflow, which an Enterprise server may have taken from github.com. */
  readonly isAction?: boolean
}

export interface Commit {
  readonly repository: Repository
  readonly sha: string
  /** The SHA of its tree: equal for commits with the same files. */
  readonly tree: string
  /** The SHAs of the parents, which may not have been fetched. */
  readonly parents: readonly string[]
  readonly subject: string
  /** The bare repository that holds it, relative to `Sources.folder`. A ref there points at the commit. */
  readonly gitDir: string
}

export interface RemoteRefs {
  readonly defaultBranch?: string
  readonly isOnlyTag: boolean
}

/** Submodules can contain each other, so the number that one checkout follows is limited. */
export const MAX_SUBMODULES = 200

export interface Submodule {
  readonly name: string
  readonly path: string
  readonly sha: string
  readonly url: string
  /** Undefined when the URL is not on the configured GitHub host. */
  readonly repository?: Repository
}

/** One hunk of a diff without context, in git's own numbering. */
export interface Hunk {
  readonly fromLine: number
  readonly fromCount: number
  readonly toLine: number
  readonly toCount: number
}

/** Lines of one file. Both ends are included. */
export interface LineRange {
  readonly path: string
  readonly line: number
  readonly endLine: number
}

/** A file, link or submodule as a tree lists it. */
export interface FileVersion {
  /** The path's bytes as Latin-1, because a name need not be UTF-8. */
  readonly rawPath: string
  readonly mode: string
  readonly sha: string
}

/** A new file has no `before`, and a deleted one no `after`. */
export interface FileChange {
  readonly before?: FileVersion
  readonly after?: FileVersion
}

/**
 * The smallest part of a change that can be reverted alone. The path and the lines are those of the newer commit.
 * Removed lines are placed on the line after them, or on the last line. A hunk without lines is placed on line 1.
 */
export interface DiffHunk extends LineRange {
  /** `other` is a change of mode, or all of a link, a submodule, a lock file or a very large file. */
  readonly kind: 'lines' | 'added' | 'deleted' | 'renamed' | 'binary' | 'other'
  /** The hunk as a unified diff, without file headers. Absent for a binary file or a very large hunk. */
  readonly diff?: string
  /** For a hunk of lines, its whole file in the newer commit. */
  readonly fileText?: string
  /** What `revert` and `blame` work from: the newer commit's tree, the file, and the part of it that the hunk is. */
  readonly origin: {
    readonly tree: string
    readonly file: FileChange
    readonly part: 'name' | 'mode' | 'content' | Hunk
  }
}

/** Commits in bare repositories on the host. Nothing is ever checked out there. */
export interface Sources {
  /** The host folder that sandboxes mount read-only. It holds no credential. */
  readonly folder: string
  fetch(request: FetchRequest): Promise<Commit>
  /**
   * Copies those of the commits that the user's clone has, so that `fetch` need not download them. A clone may hold
   * private work, so the SHAs must come from the run's record, never from a workflow, a log or a step.
   */
  borrow(repository: Repository, shas: readonly string[], depth?: number): Promise<void>
  /**
   * Returns the same sources with a time limit: after `seconds`, downloads fail with a `setup` error. Commits that were
   * already fetched stay available.
   */
  within(seconds: number): Sources
  /** Asks the server for the default branch, and whether `name` is a tag and no branch. Undefined for a saved run. */
  lookUpRefs(repository: Repository, name: string): Promise<RemoteRefs | undefined>
  /** Merges `head` into `base`, to rebuild a test merge that GitHub has deleted. Returns undefined on a conflict. */
  merge(base: Commit, head: Commit): Promise<Commit | undefined>
  /** Whether one of the repository's own branches or tags contains the commit. False when in doubt. */
  isOnOwnRef(commit: Commit, likelyRef?: string): Promise<boolean>
  /** The SHAs of the newest 100,000 commits on all branches but `branch`. A saved run has none. */
  commitsOfOtherBranches(repository: Repository, branch: string): Promise<readonly string[]>
  /** Returns undefined when there is no regular file at `path`. Throws an `input` error for a file above `maxBytes`. */
  readFile(commit: Commit, path: string, maxBytes: number): Promise<Uint8Array | undefined>
  listFiles(commit: Commit): Promise<string[]>
  submodules(commit: Commit): Promise<Submodule[]>
  hunks(from: Commit, to: Commit, path: string): Promise<Hunk[]>
  changedFiles(from: Commit, to: Commit): Promise<string[]>
  /** Each changed file with its mode and SHA on both sides. No file's content is read. */
  fileChanges(from: Commit, to: Commit): Promise<FileChange[]>
  /** The difference between two commits, for `git apply`. */
  patch(from: Commit, to: Commit): Promise<Uint8Array>
  /** Every hunk between two commits, without context, by file and then by line. */
  diff(from: Commit, to: Commit): Promise<DiffHunk[]>
  /**
   * Makes a child of `commit` in which just these hunks are undone. They must come from one diff that ends in the
   * commit's tree. The same hunks always give the same commit, which `fetch` can then be asked for.
   */
  revert(commit: Commit, hunks: readonly DiffHunk[]): Promise<Commit>
  /** The text files in which a line that is not a comment contains `text`, taken literally. */
  filesContaining(commit: Commit, text: string): Promise<string[]>
  /** The SHAs of the commits after `base` that wrote these lines of `head`, or removed them, newest first. */
  blame(base: Commit, head: Commit, lines: DiffHunk | LineRange): Promise<string[]>
  /** The first-parent commits that `newer` has and `older` lacks, oldest first. Undefined if they are unrelated. */
  commitsBetween(older: Commit, newer: Commit): Promise<Commit[] | undefined>
  /** Writes the commit's files as a tar archive, and gives its path relative to `folder`. */
  archive(commit: Commit): Promise<string>
}
