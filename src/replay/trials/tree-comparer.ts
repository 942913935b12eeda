import { optional } from '../../model/errors.js'
import type { ReplayRequest } from '../../model/replay.js'
import type { Commit } from '../../model/source.js'
import type { JobState, ReplayEffects } from '../job.js'
import { shaToCheckOut } from './request-keys.js'
import { changesBetween, treeDelta, type TreeChange, type TreeDelta } from './tree-changes.js'

/** Finds the files that a move would change. Each commit is diffed once, however many checkpoints there are. */
export class TreeComparer {
  private readonly deltas = new Map<string, Promise<TreeDelta>>()

  constructor(
    private readonly fixed: Commit,
    private readonly effects: Pick<ReplayEffects, 'sources' | 'logger'>,
  ) {}

  /** Undefined if the trees cannot be compared. */
  changes({ movableCheckout }: JobState, request: ReplayRequest): Promise<TreeChange[] | undefined> {
    if (!movableCheckout) return Promise.resolve([])
    const { sources, logger } = this.effects
    const compare = async (): Promise<TreeChange[]> => {
      const revision = shaToCheckOut(request, movableCheckout.step)
      const { commit } = request
      const target = revision === commit.sha ? commit : await sources.fetch({ repository: commit.repository, revision })
      return changesBetween(await this.deltaOf(movableCheckout.commit), await this.deltaOf(target))
    }
    return optional(compare(), ({ message }) => logger.debug(`Two trees could not be compared: ${message}`))
  }

  private deltaOf(commit: Commit): Promise<TreeDelta> {
    const delta = this.deltas.get(commit.tree) ?? treeDelta(this.effects.sources, this.fixed, commit)
    this.deltas.set(commit.tree, delta)
    return delta
  }
}
