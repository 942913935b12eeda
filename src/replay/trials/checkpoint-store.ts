import { messageOf, RefailError } from '../../model/errors.js'
import type { Logger } from '../../model/logger.js'
import type { Checkpoint, JobRunner } from '../job-runner.js'

/** Each checkpoint holds an install or a build on disk, and a small container. */
const MAX_UNPINNED = 4

export interface StoredCheckpoint extends Checkpoint {
  /** Whether it was made from the job's start by its own request alone. */
  readonly isClean: boolean
  /** A pinned checkpoint is never evicted. */
  readonly isPinned: boolean
  /** The checkpoint that it was built on, whose files it needs. */
  readonly parent?: StoredCheckpoint
  /** The runner that took it. */
  readonly owner: JobRunner
}

/** Owns a replayer's sandboxes. It opens and closes them in the background, so that a replay seldom waits for that. */
export class CheckpointStore {
  /** Least recently used first. */
  private stored: StoredCheckpoint[] = []
  private readonly spares = new Map<StoredCheckpoint, Promise<JobRunner>>()
  /** The runners that began at the job's start. Closing one closes all that were restored from it. */
  private readonly roots: Promise<JobRunner>[] = []
  private isClosed = false

  constructor(private readonly logger: Logger) {}

  /** Most recently used first. */
  get all(): StoredCheckpoint[] {
    return this.stored.toReversed()
  }

  start(startRunner: () => Promise<JobRunner>): Promise<JobRunner> {
    this.assertOpen()
    const runner = startRunner()
    this.roots.push(runner)
    return runner
  }

  add(checkpoint: StoredCheckpoint): void {
    this.stored.push(checkpoint)
  }

  /** Gives a fresh runner at the checkpoint. With `again`, the one after it starts to open at once. */
  async restore(checkpoint: StoredCheckpoint, { cpus, again }: { cpus?: number; again: boolean }): Promise<JobRunner> {
    if (this.stored.includes(checkpoint)) this.stored = [...this.stored.filter((it) => it !== checkpoint), checkpoint]
    if (cpus !== undefined) return checkpoint.restore({ cpus })
    const spare = this.spares.get(checkpoint)
    this.spares.delete(checkpoint)
    const runner = await (spare ?? checkpoint.restore())
    if (again) this.prepareSpare(checkpoint)
    return runner
  }

  prepareSpare(checkpoint: StoredCheckpoint): void {
    if (this.isClosed || this.spares.has(checkpoint)) return
    const spare = checkpoint.restore()
    this.spares.set(checkpoint, spare)
    this.inBackground('Preparing a sandbox', spare, () => this.spares.delete(checkpoint))
  }

  /** Closes a runner that no replay will use again, unless it holds a checkpoint. */
  release(runner: JobRunner): void {
    if (!this.stored.some(({ owner }) => owner === runner)) this.inBackground('Removing a sandbox', runner.close())
  }

  /** Removes the least recently used checkpoints that no other is built on. No replay may be running. */
  evict(): void {
    while (this.stored.filter(({ isPinned }) => !isPinned).length > MAX_UNPINNED) {
      const oldest = this.stored.find((it) => !it.isPinned && !this.stored.some(({ parent }) => parent === it))
      if (!oldest) return
      this.stored = this.stored.filter((it) => it !== oldest)
      this.spares.delete(oldest)
      this.release(oldest.owner)
    }
  }

  assertOpen(): void {
    if (this.isClosed) throw new RefailError('interrupted', 'The replay has been closed.')
  }

  async close(): Promise<void> {
    this.isClosed = true
    // A runner that did not start has failed its replay with that error, and left nothing to close.
    const started = await Promise.allSettled(this.roots)
    const closed = await Promise.allSettled(
      started.flatMap((it) => (it.status === 'fulfilled' ? it.value.close() : [])),
    )
    const failure = closed.find((result) => result.status === 'rejected')
    if (failure) throw failure.reason
  }

  /** A failure here costs no replay its result: a missing spare is opened when needed, and leftovers are swept later. */
  private inBackground(what: string, work: Promise<unknown>, onError?: () => void): void {
    work.catch((error: unknown) => {
      onError?.()
      if (!this.isClosed) this.logger.debug(`${what} in the background failed: ${messageOf(error)}`)
    })
  }
}
