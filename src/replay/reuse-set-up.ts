import { isCheckout, type PlannedStep } from '../model/plan.js'
import type { ReplayRequest, ReplayResult } from '../model/replay.js'
import { ask } from './guest.js'
import { JobRunner } from './job-runner.js'
import type { ReplayEffects, RunningJob } from './job.js'

export interface SetUpReuse {
  /** How many of the job's first steps only set it up. */
  readonly setUpSteps: number
  /** Changes whenever the result of those steps would. */
  readonly key: string
  readonly timeoutSeconds: number
}

/** One replay, which continues from the set-up that an earlier process saved, or else saves it for a later one. */
export async function replayReusingSetUp(
  request: ReplayRequest,
  effects: ReplayEffects,
  { setUpSteps, key, timeoutSeconds }: SetUpReuse,
): Promise<ReplayResult & { readonly reused: boolean }> {
  const started = effects.now()
  const deadline = started + timeoutSeconds * 1000
  const first = await JobRunner.start(request, effects, { resume: key })
  try {
    const { isResumed } = first
    if (isResumed) await first.moveTo(request, deadline)
    const isSetUp = await first.runUntil(setUpSteps, deadline)
    const isWorthSaving = isSetUp && !isResumed && request.plan.steps.slice(0, setUpSteps).some(installsSomething)
    const runner = isWorthSaving ? await saveSetUp(first, key) : first

    if (await runner.runUntilFailingStep(deadline)) await runner.runFailedSteps(deadline)
    return {
      ...runner.result(),
      start: isResumed ? 'trial' : 'job',
      reused: isResumed,
      seconds: (effects.now() - started) / 1000,
    }
  } finally {
    await first.close()
  }
}

/** Gives the runner to continue with, since one that has taken a checkpoint is frozen. */
async function saveSetUp(runner: JobRunner, key: string): Promise<JobRunner> {
  const checkpoint = (await isReusable(runner.job)) ? await runner.checkpoint() : undefined
  if (!(await checkpoint?.save(key))) {
    runner.job.state.notes.push('What the earlier steps set up could not be kept, so they will run again next time.')
  }
  return checkpoint ? checkpoint.restore() : runner
}

async function isReusable({ sandbox, state }: RunningJob): Promise<boolean> {
  // A set-up that met an obstacle may be incomplete.
  if (state.obstacles.some(({ kind }) => kind !== 'root' && kind !== 'skipped-step')) return false
  // The next checkout would undo what set-up did to a tracked file, and without git it would empty the folder.
  const folder = state.checkoutFolder
  return !folder || (await ask(sandbox, ['git', '-C', folder, 'diff', '--quiet', 'HEAD'])).exitCode === 0
}

function installsSomething(planned: PlannedStep): boolean {
  return planned.treatment.kind !== 'skip' && !isCheckout(planned)
}
