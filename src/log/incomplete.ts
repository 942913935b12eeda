import type { JobLog } from '../model/log.js'
import type { Job } from '../model/run.js'
import { hasHeader, second, workflowStepsRun } from './api-steps.js'
import { recordedFailures, stepIn } from './recorded-failures.js'
import { hasFailed } from './runner-messages.js'

/**
 * Whether a downloaded log is empty, or lacks part of a step that the API lists as failed. GitHub sometimes delivers
 * such a log with status 200. One that breaks off later, or because its runner was lost, has all that there is to know.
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

  const headers = log.steps.filter((step) => hasHeader(step) || step.header === 'Prepare step').length
  const lacksSteps = headers < workflowStepsRun(job).filter((at) => at <= last.apiStep).length
  if (log.steps[0]?.kind === 'text' && lacksSteps) {
    return failures.some(({ logged }) => !logged || logged.kind === 'text' || !hasFailed(logged))
  }
  if (hasEnding(log)) return false

  // An earlier, tolerated failure must not be taken for the one that is missing.
  const isSameClock = Math.abs(second(log.steps[0]?.startedAt) - second(job.steps[0]?.startedAt)) <= 1
  const isEarlier = isSameClock && second(last.logged?.failedAt) < second(last.listed.startedAt) - 1
  return lacksSteps || isEarlier || (last.logged?.failedAt === undefined && !(last.logged && hasFailed(last.logged)))
}

function hasEnding({ steps }: JobLog): boolean {
  return steps.at(-1)?.header === 'Complete job'
}
