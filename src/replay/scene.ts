import type { Variables } from '../model/json.js'
import { failingStep } from '../model/plan.js'
import type { StepContext } from '../model/replay.js'
import { processEnvironment } from './environment.js'
import type { RunningJob } from './job.js'
import { StepError } from './step-error.js'
import { jobFrame } from './steps/frame.js'
import { evaluateScript } from './steps/script.js'
import { enterStep } from './steps/step-run.js'

/** Where the failing step runs. Undefined when its expressions cannot be evaluated, which the step itself reports. */
export async function sceneOf(
  job: RunningJob,
  deadline: number,
  overrides: Variables = {},
): Promise<StepContext | undefined> {
  const planned = failingStep(job.request.plan)
  if (!planned) return undefined
  try {
    const run = await enterStep(job, planned, jobFrame(job, planned, deadline))
    const { workspace } = job.folders
    const { script, cwd = workspace } = planned.step.kind === 'run' ? await evaluateScript(run, planned.step) : {}
    const env = { ...processEnvironment(job, run.frame.github, run.frame.env), ...overrides }
    return { sandbox: job.sandbox, workspace, checkout: job.state.checkoutFolder, cwd, env, script }
  } catch (error) {
    if (error instanceof StepError) return undefined
    throw error
  }
}
