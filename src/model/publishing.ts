import type { Repository } from './names.js'
import type { Safe, SafeText } from './safe.js'
import type { LineRange } from './source.js'

export interface Annotation {
  readonly path: string
  readonly line: number
  /** Defaults to `line`. */
  readonly endLine?: number
  readonly title: string
  readonly message: string
}

/** The annotations that a check should have, most informative first. */
export interface CheckAnnotations {
  /** The annotations on the guilty lines. */
  readonly guilty: readonly Safe<Annotation>[]
  /** The annotations on the lines where the failures were reported. */
  readonly others: readonly Safe<Annotation>[]
  /** The most that the check may have, over all its updates. */
  readonly max: number
  /** How much of `max` is kept for guilty lines that may yet be found. */
  readonly reserved: number
}

export type CheckConclusion = 'neutral' | 'failure' | 'success'

export interface CheckRun {
  readonly repository: Repository
  readonly headSha: string
  /** Identifies this check among others of the same name on the commit, so that publishing again updates it. */
  readonly key: string
  readonly name: SafeText
  readonly conclusion: CheckConclusion
  readonly title: SafeText
  readonly summary: SafeText
  readonly annotations: CheckAnnotations
}

export interface Comment {
  readonly repository: Repository
  readonly pullRequest: number
  /** Identifies this comment among refail's on the pull request, so that publishing again updates it. */
  readonly key: string
  readonly body: SafeText
}

/** A review of a pull request whose comments are suggestions. */
export interface Review {
  readonly repository: Repository
  readonly pullRequest: number
  readonly headSha: string
  /** The review is not posted if one of refail's on the pull request shares any of these. */
  readonly keys: readonly string[]
  readonly body: SafeText
  readonly comments: readonly (LineRange & { readonly body: SafeText })[]
}

/** Write access to GitHub. A missing permission is an `authentication` error that names it. */
export interface Publisher {
  check(check: CheckRun): Promise<{ url?: string }>
  comment(comment: Comment): Promise<{ id: number }>
  review(review: Review): Promise<void>
  /** The hunks of each file that a pull request changes, by path. A review can comment only on their lines. */
  diffOf(repository: Repository, pullRequest: number): Promise<Map<string, string>>
}
