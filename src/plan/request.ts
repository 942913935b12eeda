import type { JsonObject } from '../model/json.js'
import type { Repository } from '../model/names.js'
import type { Capabilities } from '../model/sandbox.js'

/** The repository and revision that a file comes from. */
export interface Origin {
  readonly repository: Repository
  readonly revision: string
}

/** How the planner reads workflows and action definitions. */
export interface PlanFiles {
  /** Reads a file at the workflow's commit, or else at `from`. Returns undefined if it is missing or unreachable. */
  read(path: string, from?: Origin): Promise<Uint8Array | undefined>
}

/** What every way of planning needs. */
export interface WorkflowRequest {
  readonly path: string
  readonly files: PlanFiles
  readonly github?: JsonObject
  /** What the executor would give this job's steps. */
  readonly capabilities?: Capabilities
}
