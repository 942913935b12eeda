import { failedSteps, type PlannedStep } from '../model/plan.js'
import type { ReplayOptions, ReplayResult, StepProgram, StepRecord } from '../model/replay.js'
import type { RunningJob } from './job.js'
import { stepContextOf } from './step-context.js'
import type { FinishedStep } from './steps/composite.js'
import { jobFrame } from './steps/frame.js'
import { runStep } from './steps/run-step.js'

export type StepOptions = Pick<ReplayOptions, 'env' | 'instead' | 'only' | 'collectors'>

/** Runs from the first failed step through the last one that is asked for. Like the runner, it goes on after a failure. */
export async function runFailedSteps(
  job: RunningJob,
  deadline: number,
  options: StepOptions,
): Promise<ReplayResult['outcome']> {
  const { state, request } = job
  const failed = failedSteps(request.plan)
  const ordinalOf = (planned: PlannedStep): number => planned.failedOrdinal ?? failed.indexOf(planned)
  const only = options.instead ? (options.instead.failedOrdinal ?? 0) : options.only
  const wanted = failed.filter((planned) => only === undefined || ordinalOf(planned) === only)
  const end = request.plan.steps.findLastIndex((planned) => wanted.includes(planned)) + 1

  const outcomes: StepRecord['outcome'][] = []
  for (const planned of request.plan.steps.slice(state.nextStep, end)) {
    const isWanted = wanted.includes(planned)
    if (planned.failed && !isWanted && options.instead) {
      if (planned.step.continueOnError === undefined) state.status = 'failure'
      continue
    }
    const collectors = options.collectors?.filter((each) => (each.only ?? ordinalOf(planned)) === ordinalOf(planned))
    const { record, conclusion } = await runWith(job, planned, deadline, isWanted ? { ...options, collectors } : {})
    state.records.push(record)
    if (isWanted) outcomes.push(record.outcome)
    if (planned.failed && (record.outcome === 'success' || record.outcome === 'failure')) {
      state.failedRecords.set(ordinalOf(planned), record)
    }
    if (conclusion !== 'failure') continue
    state.status = 'failure'
    // This step passed in the original job, so the later ones would not run as they did there.
    if (!planned.failed) return outcomes.includes('failure') ? 'failed' : 'failed-earlier'
  }
  if (outcomes.includes('failure')) return 'failed'
  return outcomes.length > 0 && outcomes.every((outcome) => outcome === 'success') ? 'passed' : 'not-reached'
}

async function runWith(
  job: RunningJob,
  planned: PlannedStep,
  deadline: number,
  { env, instead, collectors = [] }: StepOptions,
): Promise<FinishedStep> {
  const context = collectors.length > 0 ? await stepContextOf(job, planned, { env }) : undefined
  let overrides = { ...env }
  if (context) for (const collector of collectors) overrides = { ...overrides, ...(await collector.prepare?.(context)) }
  const launch = async (own: StepProgram): Promise<StepProgram> => {
    let program = own
    if (context) for (const collector of collectors) program = (await collector.launch?.(program, context)) ?? program
    return program
  }
  const frame = { ...jobFrame(job, planned, deadline), overrides, launch, substitute: instead?.script }
  const finished = await runStep(job, instead ? substitute(planned, instead.name) : planned, frame)
  if (context) for (const collector of collectors) await collector.collect?.(context)
  return finished
}

/** A script in a step's place keeps the step's `env`, but not its `if` or its time limit. */
function substitute(planned: PlannedStep, name: string): PlannedStep {
  const { index, line, env } = planned.step
  const step = { kind: 'run', index, line, env, if: 'always()', script: '', scriptLine: line } as const
  return { ...planned, name, step, treatment: { kind: 'run' }, ranOriginally: true }
}
