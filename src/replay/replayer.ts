import { messageOf } from '../model/errors.js'
import type { Replayer, ReplayOptions, ReplayRequest, ReplayResult } from '../model/replay.js'
import { count } from '../text/count.js'
import { JobRunner } from './job-runner.js'
import type { ReplayEffects } from './job.js'
import { CheckpointStore, type StoredCheckpoint } from './trials/checkpoint-store.js'
import { runEarlierSteps } from './trials/earlier-steps.js'
import { moveTo } from './trials/move.js'
import { repeatSteps } from './trials/repeat-steps.js'
import { commitKey, setUpKey } from './trials/request-keys.js'
import { standsFor, stepsToRepeat } from './trials/reuse.js'
import { TreeComparer } from './trials/tree-comparer.js'

/** Taking a checkpoint and restoring it costs about a second. */
const WORTH_A_CHECKPOINT_SECONDS = 2

/** One call of `replay`. */
interface Attempt extends ReplayOptions {
  readonly request: ReplayRequest
  readonly deadline: number
}

/** A job that is ready for its failed steps, or has stopped before them. */
interface Prepared {
  readonly runner: JobRunner
  readonly start: ReplayResult['start']
  /** The checkpoint that the runner was restored from. */
  readonly from?: StoredCheckpoint
}

/** Opens no sandbox until the first replay. Replays run one at a time. */
export function createReplayer(request: ReplayRequest, effects: ReplayEffects): Replayer {
  return new CheckpointReplayer(request, effects)
}

/** Starts each replay from the latest checkpoint whose steps would have done the same on its tree. See docs/trials.md. */
class CheckpointReplayer implements Replayer {
  private readonly store: CheckpointStore
  private readonly trees: TreeComparer
  /** The files as the tested commit's failed steps left them. */
  private warm?: Promise<StoredCheckpoint | undefined>
  /** The steps that have been seen to work on top of their own output. */
  private readonly repeatable = new Set<number>()

  constructor(
    private readonly request: ReplayRequest,
    private readonly effects: ReplayEffects,
  ) {
    this.store = new CheckpointStore(effects.logger)
    this.trees = new TreeComparer(request.commit, effects)
  }

  async replay(options: ReplayOptions): Promise<ReplayResult> {
    const started = this.effects.now()
    const attempt = {
      ...options,
      request: options.at ?? this.request,
      deadline: started + options.timeoutSeconds * 1000,
    }
    this.store.assertOpen()
    this.store.evict()
    // A replay whose sandbox was closed under it says nothing about the job, however it ended.
    const result = await this.run(attempt).finally(() => this.store.assertOpen())
    return { ...result, seconds: (this.effects.now() - started) / 1000 }
  }

  close(): Promise<void> {
    return this.store.close()
  }

  private async run(attempt: Attempt): Promise<Omit<ReplayResult, 'seconds'>> {
    const prepared = (await this.fromWarm(attempt)) ?? (await this.prepare(attempt))
    const { runner, start, from } = prepared
    if (attempt.cpus !== undefined && !runner.hasStopped && !isAtFailedStep(from, attempt.request)) {
      const detail = `The step was not limited to ${count(attempt.cpus, 'CPU')}: that needs a snapshot, and this job allows none.`
      runner.job.state.obstacles.push({ kind: 'unsupported', detail })
    }
    await runner.runFailedSteps(attempt.deadline, attempt)
    const result = { ...runner.result(), start }
    if (from && this.leavesWarmState(attempt, from)) this.warm = this.keepWarm(runner, from)
    else this.store.release(runner)
    return result
  }

  private async prepare(attempt: Attempt): Promise<Prepared> {
    const { request, deadline, patch, cpus, isLast = false } = attempt
    const begun = (await this.fromCheckpoint(attempt)) ?? {
      runner: await this.store.start(() => JobRunner.start(request, this.effects, { patch })),
      start: 'job',
    }
    if (isAtFailedStep(begun.from, request)) return begun
    if (patch !== undefined || (isLast && cpus === undefined)) {
      await begun.runner.runUntilFailingStep(deadline)
      return begun
    }

    let { from } = begun
    const isClean = begun.start !== 'trial'
    const isPinned = isClean && isSameJob(request, this.request)
    const runner = await runEarlierSteps(begun.runner, deadline, {
      afterSeconds: WORTH_A_CHECKPOINT_SECONDS,
      atEnd: isClean || cpus !== undefined,
      take: async (owner, isAtEnd) => {
        const checkpoint = await owner.checkpoint()
        if (!checkpoint) return owner
        from = { ...checkpoint, isClean, isPinned, owner, parent: from }
        this.store.add(from)
        return this.store.restore(from, { cpus: isAtEnd ? cpus : undefined, again: false })
      },
    })
    return { runner, start: begun.start, from }
  }

  /** Restores the latest checkpoint that stands for the request, and of those a clean one. */
  private async fromCheckpoint(attempt: Attempt): Promise<Prepared | undefined> {
    const { request, deadline, cpus, isLast } = attempt
    if (attempt.patch !== undefined) return undefined
    const isOwn = (it: StoredCheckpoint): boolean => it.isClean && commitKey(it.request) === commitKey(request)
    const candidates = this.store.all
      .filter((it) => hasSameSteps(it, request) && (isOwn(it) || !attempt.cleanStart))
      .sort((a, b) => b.state.nextStep - a.state.nextStep || Number(isOwn(b)) - Number(isOwn(a)))
    for (const from of candidates) {
      if (commitKey(from.request) !== commitKey(request)) {
        const changes = await this.trees.changes(from.state, request)
        if (!changes || !standsFor(from.state, request.plan, changes)) continue
      }
      const limit = isAtFailedStep(from, request) ? cpus : undefined
      const runner = await this.store.restore(from, { cpus: limit, again: !isLast })
      if (await moveTo(runner, request, deadline)) return { runner, from, start: isOwn(from) ? 'checkpoint' : 'trial' }
      this.store.release(runner)
    }
    return undefined
  }

  private async fromWarm(attempt: Attempt): Promise<Prepared | undefined> {
    const { request, deadline, cpus, isLast } = attempt
    const isAllowed = attempt.instead?.warm && !attempt.cleanStart && attempt.patch === undefined
    const from = isAllowed ? await this.warm : undefined
    if (!from || !hasSameSteps(from, request) || !isAtFailedStep(from, request)) return undefined
    const isSameCommit = commitKey(from.request) === commitKey(request)
    const changes = await this.trees.changes(from.state, request)
    const repeats = isSameCommit ? [] : changes && stepsToRepeat(from.state, request.plan, changes)
    if (!repeats) return undefined

    const runner = await this.store.restore(from, { cpus, again: !isLast })
    if ((await moveTo(runner, request, deadline)) && (await repeatSteps(runner, from.state, repeats, deadline))) {
      if (!runner.hasStopped) for (const { step } of repeats) this.repeatable.add(step)
      // Until a step has passed on top of its own output, its failure may only mean that it cannot, as with `mkdir`.
      if (repeats.every(({ step }) => this.repeatable.has(step))) return { runner, from, start: 'trial' }
    }
    this.store.release(runner)
    return undefined
  }

  /** Whether this was the tested commit's first run of its failed steps, as the workflow has them. */
  private leavesWarmState({ request, instead, only, env, cpus, isLast }: Attempt, from: StoredCheckpoint): boolean {
    const isPlain = [instead, only, env, cpus].every((option) => option === undefined)
    return (
      !this.warm &&
      !isLast &&
      isPlain &&
      from.isPinned &&
      isSameJob(request, this.request) &&
      isAtFailedStep(from, request)
    )
  }

  /** Runs in the background, while the caller reads the replay's result. */
  private async keepWarm(owner: JobRunner, parent: StoredCheckpoint): Promise<StoredCheckpoint | undefined> {
    const checkpoint = await owner.checkpoint(parent.state).catch((error: unknown) => {
      this.effects.logger.debug(`What the failed steps left behind was not kept: ${messageOf(error)}`)
    })
    if (!checkpoint) {
      this.store.release(owner)
      return undefined
    }
    const warm = { ...checkpoint, isClean: false, isPinned: true, owner, parent }
    this.store.prepareSpare(warm)
    return warm
  }
}

function hasSameSteps({ request, state }: StoredCheckpoint, other: ReplayRequest): boolean {
  return setUpKey(request, state.nextStep) === setUpKey(other, state.nextStep)
}

function isAtFailedStep(checkpoint: StoredCheckpoint | undefined, { plan }: ReplayRequest): boolean {
  return checkpoint !== undefined && plan.steps[checkpoint.state.nextStep]?.failed === true
}

function isSameJob(a: ReplayRequest, b: ReplayRequest): boolean {
  return commitKey(a) === commitKey(b) && setUpKey(a, Infinity) === setUpKey(b, Infinity)
}
