import type { JobLog, JobRecords, LoggedStep, RecordedFailure, StepSpan } from '../model/log.js'
import type { Job } from '../model/run.js'
import { apiStepsOf, failedApiSteps, hasHeader } from './api-steps.js'
import { failedSpan, laterFailedSpan } from './failed-step.js'
import { hasFailed } from './runner-messages.js'

/** A step can print any number of headers and exit codes, and each failure costs a diagnosis. */
const MAX_FAILURES = 16

/** Every step that the API or the log shows to have failed, in the job's order. That includes tolerated failures. */
export function recordedFailures({ job, log }: JobRecords): RecordedFailure[] {
  const listed = job ? failedApiSteps(job).slice(0, MAX_FAILURES) : []
  if (!log) return listed.map((apiStep) => ({ apiStep, tolerated: false }))
  const decisive = job && listed.length > 0 ? withSpans(listed, log, job) : fromLogAlone(log, job)

  const owners = job ? apiStepsOf(log, job) : []
  const unlisted = failedEntries(log).filter(
    (at) => !decisive.some(({ span, apiStep = -1 }) => apiStep === owners[at] || (span && covers(span, at))),
  )
  const all: RecordedFailure[] = []
  let from = 0
  for (const failure of decisive) {
    const to = failure.span?.first ?? from
    const before = unlisted.filter((at) => at >= from && at < to).slice(-MAX_FAILURES)
    all.push(...before.map((at) => ({ apiStep: owners[at], span: { first: at, last: at }, tolerated: true })), failure)
    from = to
  }
  return all
}

/** The logged step of a span. A step may print lines that look like headers, and the output below them is included. */
export function stepIn(log: JobLog, { first, last }: StepSpan): LoggedStep | undefined {
  const [step, ...printed] = log.steps.slice(first, last + 1)
  if (!step || printed.length === 0) return step
  return { ...step, exitCode: printed.at(-1)?.exitCode, output: [step, ...printed].flatMap(({ output }) => output) }
}

function withSpans(listed: readonly number[], log: JobLog, job: Job): RecordedFailure[] {
  let from = 0
  return listed.map((apiStep, ordinal) => {
    const span = ordinal === 0 ? failedSpan(log, job) : laterFailedSpan(log, job, { apiStep, from })
    if (span) from = span.last + 1
    return { apiStep, span, tolerated: false }
  })
}

function fromLogAlone(log: JobLog, job: Job | undefined): RecordedFailure[] {
  const first = failedSpan(log, job)
  if (!first) return []
  const later = failedEntries(log).filter((at) => at > first.last && !wasCancelled(log.steps[at]))
  const spans = [first, ...later.map((at) => ({ first: at, last: at }))]
  return spans.slice(0, MAX_FAILURES).map((span) => ({ span, tolerated: false }))
}

function failedEntries({ steps }: JobLog): number[] {
  return steps.flatMap((step, at) => (hasHeader(step) && hasFailed(step) ? at : []))
}

function wasCancelled(step: LoggedStep | undefined): boolean {
  return step?.exitCode === undefined && step?.output.includes('##[error]The operation was canceled.') === true
}

function covers({ first, last }: StepSpan, at: number): boolean {
  return first <= at && at <= last
}
