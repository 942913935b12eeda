import type { ReplayRequest } from '../model/replay.js'
import type { Commit } from '../model/source.js'
import { JobRunner } from './job-runner.js'
import type { JobState, ReplayEffects } from './job.js'
import { deserializeState, serializeState } from './saved-state.js'
import { runEarlierSteps } from './trials/earlier-steps.js'
import { moveTo } from './trials/move.js'
import { commitKey, setUpKey } from './trials/request-keys.js'
import { standsFor } from './trials/reuse.js'
import { changesBetween, treeDelta, type TreeDelta } from './trials/tree-changes.js'

const NOT_KEPT = 'What the earlier steps set up could not be kept, so they will run again next time.'

export interface SetUpReuse {
  /** Checkpoints are shared only by replays that give the same name. */
  readonly name: string
  /** A commit that every such replay has. */
  readonly tested: Commit
  readonly timeoutSeconds: number
  /** Runs every step, and saves what they set up in place of what was saved before. */
  readonly isFresh?: boolean
  /** Saves nothing for a later process. */
  readonly isReadOnly?: boolean
}

/** A job that has run up to its failing step, or as far as it got. */
export interface PreparedJob {
  readonly runner: JobRunner
  /** How many of its first steps did not have to run. */
  readonly reusedSteps: number
  readonly deadline: number
}

/** Runs a job's earlier steps. It continues from a checkpoint that an earlier process saved, or else saves some. */
export async function withPreparedJob<T>(
  request: ReplayRequest,
  effects: ReplayEffects,
  { name, tested, timeoutSeconds, isFresh = false, isReadOnly = false }: SetUpReuse,
  work: (job: PreparedJob) => Promise<T>,
): Promise<T> {
  const deadline = effects.now() + timeoutSeconds * 1000
  const tree = await treeDelta(effects.sources, tested, request.commit)
  const accepts = (memo: string): boolean => !isFresh && isReusable(memo, request, tree)
  let first = await JobRunner.start(request, effects, { resume: { name, accepts, progressIn: deserializeState } })
  try {
    if (!(await moveTo(first, request, deadline)) && first.job.state.nextStep > 0) {
      await first.close()
      first = await JobRunner.start(request, effects)
    }
    const reusedSteps = first.job.state.nextStep
    const saves = reusedSteps === 0 && !isReadOnly
    if (!saves) await first.runUntilFailingStep(deadline)
    return await work({ runner: saves ? await runAndSave(first, deadline, name, tree) : first, reusedSteps, deadline })
  } finally {
    await first.close()
  }
}

function isReusable(memo: string, request: ReplayRequest, tree: TreeDelta): boolean {
  const saved = deserializeState(memo)
  const { state } = saved
  if (saved.setUpKey !== setUpKey(request, state.nextStep)) return false
  return saved.commitKey === commitKey(request) || standsFor(state, request.plan, changesBetween(saved.tree, tree))
}

/** Saves a checkpoint after each step that could be the last to leave the next edit unread. */
async function runAndSave(first: JobRunner, deadline: number, name: string, tree: TreeDelta): Promise<JobRunner> {
  const { request } = first.job
  const saves: boolean[] = []
  const runner = await runEarlierSteps(first, deadline, {
    afterSeconds: 0,
    atEnd: false,
    take: async (owner) => {
      const checkpoint = isWorthKeeping(owner.job.state, request) ? await owner.checkpoint() : undefined
      if (!checkpoint) {
        saves.push(false)
        return owner
      }
      const { state, masks } = checkpoint
      const keys = { setUpKey: setUpKey(request, state.nextStep), commitKey: commitKey(request) }
      saves.push(await checkpoint.save(name, serializeState({ state, masks, tree, ...keys })))
      return checkpoint.restore()
    },
  })
  if (saves.length > 0 && !saves.includes(true)) runner.job.state.notes.push(NOT_KEPT)
  return runner
}

function isWorthKeeping({ obstacles, movableCheckout: checkout }: JobState, request: ReplayRequest): boolean {
  // A set-up that met an obstacle may be incomplete.
  if (obstacles.some(({ kind }) => kind !== 'root' && kind !== 'skipped-step')) return false
  // The saved tree is the request's own commit's.
  return !checkout || checkout.commit.sha === request.commit.sha
}
