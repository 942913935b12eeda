import type { PlannedStep } from '../../model/plan.js'
import type { StepRecord } from '../../model/replay.js'
import type { Template, UsesStep } from '../../model/workflow.js'
import { interpolate } from '../../workflow/expressions.js'
import { emptySecretsOf } from '../contexts.js'
import type { RunningJob, StepResult } from '../job.js'
import { checkOut } from '../stand-ins/checkout.js'
import { standInForSccache } from '../stand-ins/compiler-cache.js'
import { downloadArtifacts } from '../stand-ins/download-artifact.js'
import { adoptLoggedExports } from '../stand-ins/logged-exports.js'
import { withLoggedVersion } from '../stand-ins/pinned-version.js'
import { setUpToolchain } from '../stand-ins/set-up-toolchain.js'
import { StepError } from '../step-error.js'
import { mentionsCommit } from '../trials/step-mentions.js'
import { runAction } from './action.js'
import { headerOf, type FinishedStep } from './composite.js'
import { shouldRun } from './condition.js'
import { failureOf, recordObstacles } from './failure.js'
import { tightened, type Frame } from './frame.js'
import { Inputs } from './inputs.js'
import { runScript } from './script.js'
import { enterStep, evaluate, leaveOut, type Ending, type StepRun } from './step-run.js'

/** Runs one step of a job or of a composite action, from its `if` to its entry in the `steps` context. */
export async function runStep(job: RunningJob, planned: PlannedStep, frame: Frame): Promise<FinishedStep> {
  const { effects } = job
  const { step, name } = planned
  const started = effects.now()
  if (frame.depth === 0) effects.onEvent({ kind: 'step-started', name })
  if (mentionsCommit(planned, job.request.plan)) job.state.commitMentions++

  const { tolerated, ...ending } = await runIfEnabled(job, planned, frame).catch((error: unknown) => ({
    ...failureOf({ job }, error),
    tolerated: false,
  }))
  const seconds = (effects.now() - started) / 1000
  const record: StepRecord = {
    index: step.index,
    name,
    header: headerOf(step),
    outputs: {},
    output: [],
    seconds,
    ...ending,
  }
  const result = resultOf(record, tolerated)
  if (step.id !== undefined) frame.results.set(step.id, result)

  if (frame.depth === 0) effects.onEvent({ kind: 'step-ended', step: record })
  return { record, conclusion: result.conclusion }
}

async function runIfEnabled(
  job: RunningJob,
  planned: PlannedStep,
  frame: Frame,
): Promise<Ending & { tolerated?: boolean }> {
  const { treatment, ranOriginally, step } = planned
  const entered = await enterStep(job, planned, frame).catch((error: unknown) => {
    // The step will not run, so it does not matter that the replay lacks the values for its `env`.
    const willNotRun = treatment.kind === 'skip' || ranOriginally === false
    if (!willNotRun || !(error instanceof StepError)) throw error
    job.effects.logger.debug(`The env of "${planned.name}" could not be evaluated: ${error.message}`)
    return { job, planned, frame }
  })
  if (!(await shouldRun(entered))) return { outcome: 'skipped' }
  for (const secret of emptySecretsOf(job, planned)) job.state.emptySecrets.add(secret)

  const run = await withTimeout(entered)
  const performed = await perform(run).catch((error: unknown) => failureOf(run, error))
  const ending = performed.outcome === 'failure' ? recordObstacles(run, performed) : performed
  if (ending.outcome !== 'failure') return ending
  return { ...ending, tolerated: (await textOf(run, step.continueOnError)).toLowerCase() === 'true' }
}

async function perform(run: StepRun): Promise<Ending> {
  const { step, treatment } = run.planned
  if (treatment.kind === 'skip') {
    await adoptLoggedExports(run)
    return leaveOut(run, treatment.reason, treatment.harmless ? undefined : 'skipped-step')
  }
  if (step.kind === 'run') return runScript(run, step)
  if (step.kind === 'uses') return performUses(run, step)
  return leaveOut(run, `A replay cannot run \`${step.keyword}\` steps.`, 'unsupported')
}

async function performUses(run: StepRun, step: UsesStep): Promise<Ending> {
  const { treatment, failed } = run.planned
  const inputs = await Inputs.of(run, step)
  const runForReal = (given: Inputs): Promise<Ending> => runAction(run, step, given, runStep)
  if (failed || treatment.kind !== 'stand-in') return runForReal(await withLoggedVersion(run.job, step, inputs))

  switch (treatment.standIn) {
    case 'checkout':
      return checkOut(run, inputs)
    case 'download-artifact':
      return downloadArtifacts(run, step, inputs)
    case 'compiler-cache':
      return standInForSccache(run)
    case 'toolchain':
      return setUpToolchain(run, step, inputs, runForReal)
  }
}

async function withTimeout(run: StepRun): Promise<StepRun> {
  const { job, planned, frame } = run
  const minutes = Number(await textOf(run, planned.step.timeoutMinutes))
  const message = `The action '${planned.name}' has timed out after ${minutes} minutes.`
  return { ...run, frame: { ...frame, deadline: tightened(frame.deadline, job, minutes, message) } }
}

async function textOf(run: StepRun, template: Template | undefined): Promise<string> {
  return template === undefined ? '' : evaluate(run, (scope) => interpolate(template, scope))
}

/** Later steps see a left-out step as successful, as it was in the original job. */
function resultOf({ outcome, outputs }: StepRecord, tolerated = false): StepResult {
  const seen = outcome === 'left-out' ? 'success' : outcome
  const observed = outcome === 'success' || outcome === 'failure'
  return { outcome: seen, conclusion: tolerated ? 'success' : seen, outputs, observed }
}
