import { mayLackMemory, type Monitoring } from '../../inspect/post-mortem/monitoring.js'
import { failedSteps } from '../../model/plan.js'
import type { JobStep } from '../../model/run.js'
import type { FailedStep } from '../triage/failed-steps.js'
import type { ReplayableFailure } from '../triage/replayable.js'
import type { RunHistory } from './run-history.js'

/** The exit code of `timeout`. */
const TIMED_OUT = 124

/** Chooses the failed step, if any, that has to run under the monitor. Only a hang waits for the run's history. */
export async function monitoringFor(
  { lead, plan }: ReplayableFailure,
  reading: Promise<RunHistory>,
): Promise<Monitoring | undefined> {
  const recordOf = ({ apiStep = -1 }: FailedStep): JobStep | undefined => lead.job.steps[apiStep]
  const ranOutOfTime = (step: FailedStep, ordinal: number): boolean => {
    // A job's own log cannot be read while it runs, and then only the step's duration shows its time limit.
    const limit = 60 * Number(failedSteps(plan).find((each) => each.failedOrdinal === ordinal)?.step.timeoutMinutes)
    const wasStopped = step.exitCode === undefined && step.diagnosis.category === 'timeout'
    return wasStopped || step.exitCode === TIMED_OUT || (limit > 0 && (secondsOf(recordOf(step)) ?? 0) >= limit)
  }

  const hung = lead.steps.find(ranOutOfTime)
  if (!hung) {
    const ordinal = lead.steps.findIndex(({ diagnosis }) => mayLackMemory(diagnosis))
    return ordinal < 0 ? undefined : { kind: 'memory', ordinal }
  }
  const record = recordOf(hung)
  const green = (await reading).branch.lastGreen?.job.steps.filter(
    ({ name, conclusion }) => name === record?.name && conclusion === 'success',
  )
  const greenTimes = (green ?? []).flatMap((step) => secondsOf(step) ?? [])
  return {
    kind: 'hang',
    ordinal: lead.steps.indexOf(hung),
    originalSeconds: secondsOf(record) ?? Infinity,
    greenSeconds: greenTimes.length > 0 ? Math.max(...greenTimes) : undefined,
  }
}

function secondsOf({ startedAt = '', completedAt = '' }: Partial<JobStep> = {}): number | undefined {
  const seconds = (Date.parse(completedAt) - Date.parse(startedAt)) / 1000
  return seconds >= 0 ? seconds : undefined
}
