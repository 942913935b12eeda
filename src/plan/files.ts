import type { Repository } from '../model/names.js'

export interface Origin {
  readonly repository: Repository
  readonly revision: string
}

export interface PlanFiles {
  /** The repository's own file at the workflow's commit, or with `from`, another repository's. Undefined if absent or unreachable. */
  read(path: string, from?: Origin): Promise<Uint8Array | undefined>
}
