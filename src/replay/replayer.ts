import { messageOf, RefailError } from '../model/errors.js'
import type { JobResult, Replayer, ReplayOptions, ReplayRequest, ReplayResult } from '../model/replay.js'
import { count } from '../text/count.js'
import { JobRunner, type Checkpoint } from './job-runner.js'
import type { ReplayEffects } from './job.js'

/** Opens no sandbox until the first replay. Replays run one at a time. */
export function createReplayer(request: ReplayRequest, effects: ReplayEffects): Replayer {
  return new CheckpointReplayer(request, effects)
}

/** Runs the earlier steps once, and each replay of the failing step from a checkpoint just before it. */
class CheckpointReplayer implements Replayer {
  private runner?: Promise<JobRunner>
  private checkpoint?: Checkpoint
  /** The commit that the checkpoint was made for. */
  private sha?: string
  private isClosed = false

  constructor(
    private readonly request: ReplayRequest,
    private readonly effects: ReplayEffects,
  ) {}

  async replay(options: ReplayOptions): Promise<ReplayResult> {
    const started = this.effects.now()
    const deadline = started + options.timeoutSeconds * 1000
    const { at: request = this.request, patch } = options
    const checkpoint = patch === undefined && request.commit.sha === this.sha ? this.checkpoint : undefined
    const running = checkpoint
      ? fromCheckpoint(checkpoint, options, deadline)
      : this.fromStart(request, options, deadline)
    // A replay whose sandbox was closed under it says nothing about the job, however it ended.
    const result = await running.finally(() => this.assertOpen())
    return { ...result, start: checkpoint ? 'checkpoint' : 'job', seconds: (this.effects.now() - started) / 1000 }
  }

  async close(): Promise<void> {
    this.isClosed = true
    await this.closeRunner()
  }

  private async fromStart(request: ReplayRequest, options: ReplayOptions, deadline: number): Promise<JobResult> {
    const { patch, cpus, isLast } = options
    await this.closeRunner()
    this.assertOpen()
    this.sha = request.commit.sha
    this.runner = JobRunner.start(request, this.effects, { patch })
    const runner = await this.runner
    if (!(await runner.runUntilFailingStep(deadline))) return runner.result()

    const wantsCheckpoint = patch === undefined && (!isLast || cpus !== undefined)
    this.checkpoint = wantsCheckpoint ? await runner.checkpoint() : undefined
    if (this.checkpoint) return fromCheckpoint(this.checkpoint, options, deadline)
    if (cpus !== undefined) {
      const detail = `The step was not limited to ${count(cpus, 'CPU')}: that needs a snapshot, and this job allows none.`
      runner.job.state.obstacles.push({ kind: 'unsupported', detail })
    }
    await runner.runFailedSteps(deadline, options)
    return runner.result()
  }

  private assertOpen(): void {
    if (this.isClosed) throw new RefailError('interrupted', 'The replay has been closed.')
  }

  private async closeRunner(): Promise<void> {
    const starting = this.runner
    this.runner = this.checkpoint = undefined
    const runner = await starting?.catch((error: unknown) => {
      this.effects.logger.debug(`No sandbox to close, as it did not start: ${messageOf(error)}`)
    })
    await runner?.close()
  }
}

async function fromCheckpoint(checkpoint: Checkpoint, options: ReplayOptions, deadline: number): Promise<JobResult> {
  const runner = await checkpoint.restore({ cpus: options.cpus })
  try {
    await runner.runFailedSteps(deadline, options)
    return runner.result()
  } finally {
    await runner.close()
  }
}
