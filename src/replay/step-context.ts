import type { JsonObject, Variables } from '../model/json.js'
import type { PlannedStep } from '../model/plan.js'
import type { StepContext } from '../model/replay.js'
import { processEnvironment } from './environment.js'
import type { RunningJob } from './job.js'
import { StepError } from './step-error.js'
import { jobFrame } from './steps/frame.js'
import { evaluateScript } from './steps/script.js'
import { parseShell, type Shell } from './steps/shell.js'
import { enterStep } from './steps/step-run.js'

/**
 * What a step would be started with, without running it. `github` adds to the `github` context. Undefined when the
 * step's expressions cannot be evaluated, which the step reports itself when it runs.
 */
export async function stepContextOf(
  job: RunningJob,
  planned: PlannedStep,
  extra: { env?: Variables; github?: JsonObject } = {},
): Promise<(StepContext & { readonly shell?: Shell }) | undefined> {
  const { sandbox, folders, state, effects } = job
  const { workspace } = folders
  try {
    const run = await enterStep(job, planned, jobFrame(job, planned, Infinity))
    const env = { ...processEnvironment(job, { ...run.frame.github, ...extra.github }, run.frame.env), ...extra.env }
    const context = { sandbox, workspace, checkout: state.checkoutFolder, cwd: workspace, env }
    if (planned.step.kind !== 'run') return context
    const { script, shellOption, cwd } = await evaluateScript(run, planned.step)
    return { ...context, cwd, script, shell: parseShell(shellOption) }
  } catch (error) {
    if (!(error instanceof StepError)) throw error
    effects.logger.debug(`The step "${planned.name}" could not be evaluated: ${error.message}`)
    return undefined
  }
}
