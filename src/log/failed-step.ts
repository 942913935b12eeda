import type { JobLog, LoggedStep, StepSpan } from '../model/log.js'
import type { Job, JobStep } from '../model/run.js'
import { epochSeconds, failedApiSteps, hasHeader, isNamedAfter } from './api-steps.js'
import { hasFailed, isComposite, isError } from './runner-messages.js'

interface Entry {
  readonly step: LoggedStep
  readonly index: number
}

/** The API's record of the failed step, among the steps that ran. */
interface ApiFailure {
  readonly failed: JobStep
  readonly before: readonly JobStep[]
  readonly after: readonly JobStep[]
}

const HEADERLESS = new Set(['Set up job', 'Set up runner', 'Initialize containers'])
const SCRIPTS_OF_FURTHER_WORK = 3
const SET_UP_ACTION = /^actions\/(?:checkout|setup-[\w-]+)@/

/** The first step that failed the job. With `job`, the API's record decides where the log could mislead. */
export function failedSpan(log: JobLog, job?: Job): StepSpan | undefined {
  if (job?.conclusion === 'success') return undefined
  const entries = log.steps.map((step, index) => ({ step, index }))
  const record = job && apiFailureAt(job, failedApiSteps(job)[0])
  if (!record) return singleStepSpan(firstFailure(entries) ?? unfinished(entries))

  const byTime = timesFit(entries, record) ? spanByTime(entries, record) : undefined
  const named = entries.find(({ step }) => isNamedAfter(record.failed, step))
  return (
    byTime ?? singleStepSpan(byNameOrPlace(entries, record) ?? firstFailure(entries) ?? named ?? unfinished(entries))
  )
}

/** A further step that the API lists as failed. It is the log's step `from`, or a later one. */
export function laterFailedSpan(
  log: JobLog,
  job: Job,
  { apiStep, from }: { apiStep: number; from: number },
): StepSpan | undefined {
  const entries = log.steps.map((step, index) => ({ step, index }))
  const record = apiFailureAt(job, apiStep)
  if (!record) return undefined
  const byTime = timesFit(entries, record) ? spanByTime(entries, record) : undefined
  if (byTime && byTime.first >= from) return byTime

  const shown = entries.slice(from).filter(({ step }) => hasFailed(step))
  const listed = failedApiSteps(job).filter((at) => at >= apiStep)
  return singleStepSpan(byNameOrPlace(entries, record, from) ?? (shown.length === listed.length ? shown[0] : undefined))
}

function apiFailureAt({ steps }: Job, at = -1): ApiFailure | undefined {
  const failed = steps[at]
  const ran = ({ conclusion }: JobStep): boolean => conclusion !== 'skipped'
  return failed && { failed, before: steps.slice(0, at).filter(ran), after: steps.slice(at + 1).filter(ran) }
}

/** Times that are rounded, made up or from another clock would cut the log in the wrong places. */
function timesFit(entries: readonly Entry[], { failed, before, after: [next] }: ApiFailure): boolean {
  const overlaps = (earlier?: JobStep, later?: JobStep): boolean =>
    epochSeconds(earlier?.completedAt) > epochSeconds(later?.startedAt)
  if (overlaps(before.at(-1), failed) || overlaps(failed, next)) return false
  const boundary = epochSeconds(next?.startedAt ?? failed.startedAt)
  return entries.some(({ step }) => Math.abs(epochSeconds(step.startedAt) - boundary) <= 1)
}

function spanByTime(entries: readonly Entry[], { failed, before, after }: ApiFailure): StepSpan | undefined {
  const start = epochSeconds(failed.startedAt)
  const end = failed.completedAt === undefined ? Infinity : epochSeconds(failed.completedAt)
  const within = entries.filter(
    ({ step }) => epochSeconds(step.startedAt) >= start && epochSeconds(step.startedAt) <= end,
  )
  // The API's times are whole seconds, so quick earlier steps start in the same one.
  const quick = before.filter(({ startedAt }) => epochSeconds(startedAt) === start).length
  const during = within.slice(quick)
  const namesakes = during.filter(({ step }) => isNamedAfter(failed, step))
  const named = namesakes.find(({ step }) => hasFailed(step)) ?? namesakes[0]
  // A quick composite action has an unknown number of headers, so the failure is counted from the end instead.
  if (!named && within.slice(0, quick).some(({ step }) => isComposite(step))) {
    const later = after.filter(
      ({ conclusion, startedAt }) => conclusion === 'failure' && epochSeconds(startedAt) <= end,
    )
    const ending = during
      .filter(({ step }) => hasFailed(step) && epochSeconds(step.failedAt) >= end - 1)
      .at(-1 - later.length)
    if (ending) return singleStepSpan(ending)
  }
  const own = named ?? during[0]
  if (!own) return undefined
  const fromOwn = during.filter(({ index }) => index >= own.index)

  // Only a composite action has steps within it. A header that shows while a script runs is the script's own output.
  const startsAlone =
    epochSeconds(own.step.startedAt) <= start + 1 && epochSeconds(fromOwn[1]?.step.startedAt) > start + 1
  if (own.step.kind === 'run' && (named || startsAlone)) {
    // When no step follows, the failed step's end time may have been rounded up past the job's later headers.
    const isBounded = after.length > 0 || !hasFailed(own.step)
    const printed = isBounded ? fromOwn.filter(({ step }) => epochSeconds(step.startedAt) < end) : []
    const ending = [own, ...printed].findLast(({ step }) => hasFailed(step)) ?? firstFailure(fromOwn)
    return ending && { first: own.index, last: ending.index }
  }
  const failsUnmarked = own.step.kind !== 'run' && !entries.some(({ step }) => epochSeconds(step.failedAt) >= start)
  return singleStepSpan(firstFailure(fromOwn) ?? (failsUnmarked ? own : undefined))
}

/** Without times, the API can only choose among the failures that the log shows. */
function byNameOrPlace(entries: readonly Entry[], { failed, before }: ApiFailure, from = 0): Entry | undefined {
  const named = entries.filter(({ step }) => isNamedAfter(failed, step))
  const place = before.filter(({ name }) => !HEADERLESS.has(name)).length
  const placed = entries.filter(({ step }) => hasHeader(step)).slice(place, place + 1)
  return HEADERLESS.has(failed.name)
    ? undefined
    : [...named, ...placed].find(({ step, index }) => index >= from && hasFailed(step))
}

function firstFailure(entries: readonly Entry[]): Entry | undefined {
  const failures = entries.filter(({ step }) => hasFailed(step))
  const offset = entries[0]?.index ?? 0
  const decisive = failures.find((failure, at) => {
    const next = failures[at + 1]
    const between = next ? entries.slice(failure.index - offset + 1, next.index - offset) : []
    return !next || !wasTolerated(failure.step, between, next.step)
  })

  return decisive ?? entries.find(({ step }) => step.kind !== 'run' && step.output.some(isError))
}

/** Without the API, `continue-on-error` shows only in that the job went on to more work, and not just to clean up. */
function wasTolerated(failure: LoggedStep, between: readonly Entry[], nextFailure: LoggedStep): boolean {
  if (between.some(({ step }) => SET_UP_ACTION.test(step.header))) return true
  const scripts = between.filter(({ step }) => step.kind === 'run').length
  if (failure.kind === 'uses') return scripts > 0
  return scripts >= SCRIPTS_OF_FURTHER_WORK && nextFailure.output.length > failure.output.length
}

/** The last step, when the log is a tool's bare output or breaks off in that step. */
function unfinished(entries: readonly Entry[]): Entry | undefined {
  const last = entries.at(-1)
  if (last?.step.kind === 'text') return last
  const isFragment = entries[0]?.step.kind !== 'runner'
  return last && last.step.kind !== 'runner' && (isFragment || last.step.output.some(isError)) ? last : undefined
}

function singleStepSpan(entry: Entry | undefined): StepSpan | undefined {
  return entry && { first: entry.index, last: entry.index }
}
