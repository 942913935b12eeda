import type { ReplayEvent } from '../model/replay.js'
import type { RunReader } from '../model/run.js'
import type { Executor } from '../model/sandbox.js'
import type { Sources } from '../model/source.js'

export interface ReplayEffects {
  readonly executor: Executor
  readonly sources: Sources
  readonly runs: Pick<RunReader, 'artifacts' | 'artifactFiles'>
  /** In milliseconds. */
  now(): number
  onEvent(event: ReplayEvent): void
}
