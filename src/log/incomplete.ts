import type { JobLog, LoggedStep } from '../model/log.js'
import type { Job, JobStep } from '../model/run.js'
import { epochSeconds, hasHeader, workflowStepsRun } from './api-steps.js'
import { recordedFailures, stepIn } from './recorded-failures.js'
import { endsInError, hasFailed, UNSTARTED_STEP } from './runner-messages.js'

/**
 * Whether a downloaded log is empty, or lacks part of a step that the API lists as failed. GitHub sometimes delivers
 * such a log with status 200. One that breaks off later, or because its job was stopped, has all that there is to know.
 */
export function isIncomplete(log: JobLog, job: Job): boolean {
  if (job.steps.length === 0) return false
  if (log.steps.every((step) => !hasHeader(step) && step.output.every((line) => line.trim() === ''))) return true
  const failures = recordedFailures({ job, log }).flatMap(({ apiStep = -1, span }) => {
    const listed = job.steps[apiStep]
    return listed?.conclusion === 'failure' ? { apiStep, listed, logged: span && stepIn(log, span) } : []
  })
  const last = failures.at(-1)
  if (!last) return false

  const started = log.steps.filter((step) => hasHeader(step) || step.header === UNSTARTED_STEP).length
  const lacksSteps = started < workflowStepsRun(job).filter((at) => at <= last.apiStep).length
  const lacksStart = log.steps[0]?.kind === 'text' && lacksSteps
  if (lacksStart) return failures.some(({ logged }) => !logged || logged.kind === 'text' || !hasFailed(logged))
  if (log.steps.at(-1)?.header === 'Complete job') return false
  return lacksSteps || !last.logged || !hasEnded(last.logged, log) || endsBefore(last.logged, last.listed, log, job)
}

/** A script ends with its exit code. Errors before that are only annotations. */
function hasEnded(step: LoggedStep, { steps }: JobLog): boolean {
  if (hasFailed(step)) return true
  return step.kind !== 'run' && (endsInError(step) || step !== steps.at(-1))
}

/** An earlier, tolerated failure must not be taken for the one that is missing. */
function endsBefore({ failedAt }: LoggedStep, { startedAt }: JobStep, log: JobLog, job: Job): boolean {
  const isSameClock = Math.abs(epochSeconds(log.steps[0]?.startedAt) - epochSeconds(job.steps[0]?.startedAt)) <= 1
  return isSameClock && epochSeconds(failedAt) < epochSeconds(startedAt) - 1
}
