import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import { fullName } from '../../model/names.js'
import type { ActionDefinition, ActionReference } from '../../model/workflow.js'
import { parseAction } from '../../workflow/action-definition.js'
import { entryOf } from '../../workflow/values.js'
import { WorkflowError } from '../../workflow/workflow-error.js'
import type { PlanFiles } from '../request.js'

export interface CataloguedAction {
  /** The path of the `action.yml`, prefixed with `owner/repo/` for a remote action. */
  readonly path: string
  readonly definition: ActionDefinition
}

/** Each remote action costs a fetch, so a plan reads at most this many. */
const MAX_ACTIONS = 200

/** The action's key in `JobPlan.actionShas`: `owner/repo@ref`. */
export function actionKey({ repository, ref }: ActionReference & { kind: 'remote' }): string {
  return `${fullName(repository)}@${ref}`
}

/** Reads the definition of each action once, at the SHA that ran where that is known. */
export class ActionCatalog {
  private readonly actions = new Map<string, CataloguedAction | WorkflowError | undefined>()

  constructor(
    private readonly files: PlanFiles,
    private readonly shas: Variables = {},
  ) {}

  /** Returns undefined if the action's file cannot be read, and the error if the file is invalid. */
  async find(action: ActionReference): Promise<CataloguedAction | WorkflowError | undefined> {
    const key = JSON.stringify(action)
    if (!this.actions.has(key) && this.actions.size < MAX_ACTIONS) this.actions.set(key, await this.read(action))
    return this.actions.get(key)
  }

  private async read(action: ActionReference): Promise<CataloguedAction | WorkflowError | undefined> {
    if (action.kind === 'docker') return undefined
    const origin =
      action.kind === 'remote'
        ? { repository: action.repository, revision: entryOf(this.shas, actionKey(action)) ?? action.ref }
        : undefined
    for (const name of ['action.yml', 'action.yaml', 'Dockerfile']) {
      const file = posix.join(action.path, name)
      const bytes = await this.files.read(file, origin)
      if (!bytes) continue
      const path = origin ? `${fullName(origin.repository)}/${file}` : file
      try {
        return {
          path,
          definition:
            name === 'Dockerfile'
              ? { inputs: {}, runs: { using: 'docker', image: 'Dockerfile' } }
              : parseAction(bytes, path),
        }
      } catch (error) {
        if (error instanceof WorkflowError) return error
        throw error
      }
    }
    return undefined
  }
}
