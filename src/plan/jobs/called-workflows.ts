import { fullName } from '../../model/names.js'
import type { Run } from '../../model/run.js'
import { LIMITS } from '../../workflow/limits.js'
import { parseUses } from '../../workflow/steps.js'
import { parseWorkflow, type Workflow } from '../../workflow/workflow-definition.js'
import { WorkflowError, type Position } from '../../workflow/workflow-error.js'
import type { Origin, PlanFiles } from '../request.js'

export interface LoadedWorkflow {
  readonly workflow: Workflow
  /** The repository and revision of the file. It is absent for a file of the run's own repository. */
  readonly origin?: Origin
}

/** Reads each called workflow once, at the SHA that the run used where that is known. */
export class CalledWorkflows {
  private readonly loaded = new Map<string, LoadedWorkflow | undefined>()

  constructor(
    private readonly files: PlanFiles,
    private readonly referenced: Run['referencedWorkflows'],
  ) {}

  /** A `./` path is resolved in `callerOrigin`. Returns undefined if the file is missing or cannot be fetched. */
  async load(uses: string, callerOrigin: Origin | undefined, position: Position): Promise<LoadedWorkflow | undefined> {
    const target = parseUses(uses)
    if (!target || target.kind === 'docker') {
      throw new WorkflowError(position, '`uses` must be `./path` or `owner/repo/path@ref`.')
    }
    const sha = this.referenced.find(({ path }) => path.toLowerCase() === uses.toLowerCase())?.sha
    const origin =
      target.kind === 'local' ? callerOrigin : { repository: target.repository, revision: sha ?? target.ref }
    const name = origin ? `${fullName(origin.repository)}/${target.path}` : target.path
    const key = `${name}@${origin?.revision ?? ''}`

    if (!this.loaded.has(key)) {
      if (this.loaded.size >= LIMITS.calledFiles) {
        throw new WorkflowError(position, `more than GitHub's limit of ${LIMITS.calledFiles} workflows are called.`)
      }
      const bytes = await this.files.read(target.path, origin)
      this.loaded.set(key, bytes && { workflow: parseWorkflow(bytes, name), origin })
    }
    return this.loaded.get(key)
  }
}
