import type { Repository } from './names.js'
import type { Safe, SafeText } from './safe.js'

export interface Annotation {
  readonly path: string
  readonly line: number
  readonly title: string
  readonly message: string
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
  /** The annotations, most informative first. */
  readonly annotations: readonly Safe<Annotation>[]
}

export interface Comment {
  readonly repository: Repository
  readonly pullRequest: number
  /** Identifies this comment among refail's on the pull request, so that publishing again updates it. */
  readonly key: string
  readonly body: SafeText
}

/** Write access to GitHub. A missing permission is an `authentication` error that names it. */
export interface Publisher {
  check(check: CheckRun): Promise<{ url?: string }>
  comment(comment: Comment): Promise<void>
}
