import { failingStep, stepsToFailure, type PlannedStep } from '../model/plan.js'
import type { ReplayOptions, ReplayResult } from '../model/replay.js'
import { evaluateMap, ExpressionError } from '../workflow/expressions.js'
import { jobContexts } from './contexts.js'
import { startJob, type JobSetting, type RunningJob } from './job.js'
import { sceneOf } from './scene.js'
import { recordToolVersions } from './stand-ins/tool-versions.js'
import { jobFrame } from './steps/frame.js'
import { runStep } from './steps/run-step.js'

export interface Preparation {
  readonly job: RunningJob
  /** Set when the job did not get as far as the failing step. */
  readonly stopped?: Extract<ReplayResult['outcome'], 'failed-earlier' | 'not-reached'>
}

/** Brings a fresh sandbox to the state that the failing step started from. */
export async function prepareJob(setting: JobSetting, deadline: number): Promise<Preparation> {
  const job = await startJob(setting)
  const stopped = evaluateJobEnv(job) ? await runEarlierSteps(job, deadline) : 'not-reached'
  await recordToolVersions(job)
  for (const host of job.sandbox.deniedHosts()) job.state.deniedHosts.add(host)
  return { job, stopped }
}

export async function runFailingStep(
  job: RunningJob,
  deadline: number,
  { env, envFor, instead, beforehand, afterwards }: ReplayOptions,
): Promise<ReplayResult['outcome']> {
  const planned = failingStep(job.request.plan)
  if (!planned) return 'not-reached'

  const scene = (envFor ?? beforehand ?? afterwards) && (await sceneOf(job, deadline, env))
  if (scene) await beforehand?.(scene)
  const overrides = { ...env, ...(scene && envFor?.(scene)) }
  const frame = { ...jobFrame(job, planned, deadline), overrides, substitute: instead?.script }
  const { record } = await runStep(job, instead ? substituted(planned, instead.name) : planned, frame)
  job.state.records.push(record)
  if (scene) await afterwards?.(scene)
  if (record.outcome === 'success') return 'passed'
  return record.outcome === 'failure' ? 'failed' : 'not-reached'
}

/** The step's `env` stays. Its time limit was meant for other work. */
function substituted(planned: PlannedStep, name: string): PlannedStep {
  const { index, line, env } = planned.step
  const step = { kind: 'run', index, line, env, script: '', scriptLine: line } as const
  return { ...planned, name, step, ranOriginally: true }
}

async function runEarlierSteps(job: RunningJob, deadline: number): Promise<Preparation['stopped']> {
  const steps = stepsToFailure(job.request.plan)
  return steps.length === 0 ? 'not-reached' : runInTurn(job, steps.slice(0, -1), deadline)
}

export async function runInTurn(
  job: RunningJob,
  steps: readonly PlannedStep[],
  deadline: number,
): Promise<Preparation['stopped']> {
  for (const planned of steps) {
    const { record, conclusion } = await runStep(job, planned, jobFrame(job, planned, deadline))
    job.state.records.push(record)
    if (conclusion === 'failure') return 'failed-earlier'
  }
  return undefined
}

function evaluateJobEnv(job: RunningJob): boolean {
  const { plan } = job.request
  const { env, obstacles } = job.state
  // The log shows the job's variables only as part of each step's.
  const recorded = Object.fromEntries(plan.steps.flatMap((step) => Object.entries(step.recorded)).reverse())
  try {
    for (const map of plan.env) {
      const values = evaluateMap(map, { contexts: jobContexts(job), recorded })
      for (const [name, value] of Object.entries(values)) env.set(name, value)
    }
    return true
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error
    obstacles.push({ kind: 'unsupported', detail: `The job's env could not be evaluated: ${error.message}` })
    return false
  }
}
