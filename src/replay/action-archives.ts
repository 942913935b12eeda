import { messageOf } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import { fullName } from '../model/names.js'
import { stepsToFailure, type JobPlan } from '../model/plan.js'
import type { Sources } from '../model/source.js'
import type { ActionReference } from '../model/workflow.js'
import { fetchOrFailStep } from './step-error.js'

export type RemoteAction = Extract<ActionReference, { kind: 'remote' }>

/**
 * Stores remote actions as tar files in the sources folder. Each is fetched once, so every replay gets the same commit.
 */
export class ActionArchives {
  readonly #archives = new Map<string, Promise<string>>()
  readonly #shas: Map<string, string>

  constructor(
    private readonly sources: Sources,
    shas: Variables,
  ) {
    this.#shas = new Map(Object.entries(shas).map(([name, sha]) => [name.toLowerCase(), sha]))
  }

  /** Returns the archive's path, relative to the sources folder. */
  get({ repository, ref }: RemoteAction): Promise<string> {
    const name = `${fullName(repository)}@${ref}`
    let archive = this.#archives.get(name)
    if (!archive) {
      const fetched = this.sources.fetch({
        repository,
        revision: this.#shas.get(name.toLowerCase()) ?? ref,
        isAction: true,
      })
      archive = fetchOrFailStep(
        `The action ${name}`,
        fetched.then((commit) => this.sources.archive(commit)),
      )
      this.#archives.set(name, archive)
    }
    return archive
  }

  /** Starts fetching the actions that the job will certainly need, so that they download while the sandbox starts. */
  prefetch(plan: JobPlan, logger: Logger): void {
    for (const { step, treatment, ranOriginally } of stepsToFailure(plan)) {
      if (step.kind !== 'uses' || step.action.kind !== 'remote' || treatment.kind !== 'run' || !ranOriginally) continue
      // The step that needs the action awaits the same promise, and fails with this error if it is reached.
      this.get(step.action).catch((error: unknown) => logger.debug(`Prefetching failed: ${messageOf(error)}`))
    }
  }
}
