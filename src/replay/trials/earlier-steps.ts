import { isCheckout } from '../../model/plan.js'
import type { JobRunner } from '../job-runner.js'
import { describeInputs, ReadWatcher } from './step-inputs.js'

/** Each checkpoint adds a folder to an overlay's options, which must fit in one page. */
const MAX_CHECKPOINTS = 8

export interface CheckpointPolicy {
  /** A checkpoint is taken once the steps since the last one have run for this long. */
  readonly afterSeconds: number
  /** Whether to take one before the first failed step in any case. */
  readonly atEnd: boolean
  /** Takes a checkpoint if it can, and gives the runner to continue with. */
  take(runner: JobRunner, isAtEnd: boolean): Promise<JobRunner>
}

/**
 * Runs the job up to its first failed step, and records what each step reads. Whether a step reads the source is known
 * only afterwards, so a checkpoint comes before any step that might, unless what it would save is quick to repeat.
 */
export async function runEarlierSteps(
  first: JobRunner,
  deadline: number,
  policy: CheckpointPolicy,
): Promise<JobRunner> {
  const { request } = first.job
  let runner = first
  let watcher = new ReadWatcher(runner.job)
  let unsavedSeconds: number | undefined
  let checkpoints = 0
  const isWorthSaving = (): boolean => unsavedSeconds !== undefined && unsavedSeconds >= policy.afterSeconds

  for (const index of first.earlierSteps) {
    const planned = request.plan.steps[index]
    if (!planned || runner.hasStopped) break
    const mayRun = planned.treatment.kind === 'run' && planned.ranOriginally !== false
    if (mayRun && isWorthSaving() && checkpoints < MAX_CHECKPOINTS) {
      const next = await policy.take(runner, false)
      if (next !== runner) [runner, watcher, unsavedSeconds] = [next, new ReadWatcher(next.job), undefined]
      checkpoints++
    }
    if (planned.treatment.kind === 'skip') {
      await runner.runEarlierStep(index, deadline)
      continue
    }
    const { state } = runner.job
    const inputs = await watcher.observe(() => runner.runEarlierStep(index, deadline))
    runner.job.effects.logger.debug(`Step ${index + 1} depends on ${describeInputs(inputs)}.`)
    // A move repeats that checkout anyway.
    if (index !== state.movableCheckout?.step) state.inputs.set(index, inputs)
    if (!isCheckout(planned)) unsavedSeconds = (unsavedSeconds ?? 0) + (state.records[index]?.seconds ?? 0)
  }
  const isThere = await runner.runUntilFailingStep(deadline)
  return isThere && (policy.atEnd || isWorthSaving()) ? policy.take(runner, true) : runner
}
