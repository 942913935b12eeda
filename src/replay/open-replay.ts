import { RefailError } from '../model/errors.js'
import type { Replayer, ReplayOptions, ReplayRequest, ReplayResult } from '../model/replay.js'
import type { Sandbox, Snapshot } from '../model/sandbox.js'
import { ActionArchives } from './action-archives.js'
import { attemptOf } from './attempt.js'
import type { ReplayEffects } from './effects.js'
import { forkJob, type RunningJob } from './job.js'
import { prepareJob, runFailingStep } from './run-job.js'
import { sandboxSpec } from './sandbox-spec.js'

export type { ReplayEffects } from './effects.js'

/** Does nothing until the first attempt. Attempts run one at a time. */
export function openReplay(request: ReplayRequest, effects: ReplayEffects): Replayer {
  return new JobReplay(request, effects)
}

/** A job as it stood just before the failing step. */
interface Checkpoint {
  readonly job: RunningJob
  readonly snapshot: Snapshot
}

type Outcome = Omit<ReplayResult, 'seconds'>

class JobReplay implements Replayer {
  readonly #actions: ActionArchives
  #sandbox?: Promise<Sandbox>
  #checkpoint?: Checkpoint
  #closed = false

  constructor(
    private readonly request: ReplayRequest,
    private readonly effects: ReplayEffects,
  ) {
    this.#actions = new ActionArchives(effects.sources, request.plan.actionShas)
  }

  async replay(options: ReplayOptions): Promise<ReplayResult> {
    const started = this.effects.now()
    const deadline = started + options.timeoutSeconds * 1000
    const running =
      this.#checkpoint && options.patch === undefined
        ? fromCheckpoint(this.#checkpoint, options, deadline)
        : this.#fromStart(options, deadline)
    // However an attempt ends once its sandbox has been taken away, that says nothing about the job.
    const outcome = await running.finally(() => this.#assertOpen())
    return { ...outcome, seconds: (this.effects.now() - started) / 1000 }
  }

  async close(): Promise<void> {
    this.#closed = true
    await this.#closeSandbox()
  }

  async #fromStart(options: ReplayOptions, deadline: number): Promise<Outcome> {
    const { request, effects } = this
    await this.#closeSandbox()
    this.#assertOpen()

    this.#actions.prefetch(request.plan)
    this.#sandbox = effects.executor.open(sandboxSpec(request, effects.sources.folder))
    const sandbox = await this.#sandbox
    const { patch, cpus, isLast } = options
    const { job, stopped } = await prepareJob({ request, effects, sandbox, patch, actions: this.#actions }, deadline)
    if (stopped) return attemptOf(job, stopped)

    const wantsSnapshot = patch === undefined && (!isLast || cpus !== undefined)
    const snapshot = wantsSnapshot ? await sandbox.snapshot() : undefined
    if (snapshot) {
      this.#checkpoint = { job, snapshot }
      return fromCheckpoint(this.#checkpoint, options, deadline)
    }
    if (cpus !== undefined) {
      const detail = `The step was not limited to ${cpus} CPUs, as that takes a snapshot and this job allows none.`
      job.state.obstacles.push({ kind: 'unsupported', detail })
    }
    return attemptOf(job, await runFailingStep(job, deadline, options))
  }

  #assertOpen(): void {
    if (this.#closed) throw new RefailError('interrupted', 'The replay has been closed.')
  }

  async #closeSandbox(): Promise<void> {
    const opening = this.#sandbox
    this.#sandbox = this.#checkpoint = undefined
    // A failure to open was reported by the attempt that met it, and left nothing to close.
    const sandbox = await opening?.catch(() => undefined)
    await sandbox?.close()
  }
}

async function fromCheckpoint(checkpoint: Checkpoint, options: ReplayOptions, deadline: number): Promise<Outcome> {
  const view = await checkpoint.snapshot.open({ cpus: options.cpus })
  try {
    const job = forkJob(checkpoint.job, view)
    return attemptOf(job, await runFailingStep(job, deadline, options))
  } finally {
    await view.close()
  }
}
