import type { JobLog, LoggedStep } from '../model/log.js'
import type { Job, JobStep } from '../model/run.js'
import { hasFailed, isError } from './runner-messages.js'

/** The failed step, and the last of the headers that it printed itself. Both are indexes into `JobLog.steps`. */
export interface FailedSpan {
  readonly first: number
  readonly last: number
}

interface Entry {
  readonly step: LoggedStep
  readonly index: number
}

const FAILED = new Set(['failure', 'timed_out', 'cancelled'])
const SCRIPTS_OF_FURTHER_WORK = 3
const SET_UP_ACTION = /^actions\/(?:checkout|setup-[\w-]+)@/

/** The step that failed the job. With `job`, the API's record decides where the log could mislead. */
export function failedStepIndex(log: JobLog, job?: Job): number | undefined {
  return failedSpan(log, job)?.first
}

export function failedSpan(log: JobLog, job?: Job): FailedSpan | undefined {
  if (job?.conclusion === 'success') return undefined
  const entries = log.steps.map((step, index) => ({ step, index }))
  return (job && spanByApi(entries, job)) ?? alone(firstFailure(entries) ?? unfinished(entries))
}

function spanByApi(entries: readonly Entry[], job: Job): FailedSpan | undefined {
  const ran = job.steps.filter((step) => step.conclusion !== 'skipped')
  const failed = ran.find((step) => FAILED.has(step.conclusion ?? '') || step.status === 'in_progress')
  if (!failed) return undefined
  const start = second(failed.startedAt)
  const end = failed.completedAt === undefined ? Infinity : second(failed.completedAt)
  const during = entries.filter(({ step }) => second(step.startedAt) >= start && second(step.startedAt) <= end)

  // The API's times are whole seconds, so quick earlier steps start in the same one.
  const earlier = ran.slice(0, ran.indexOf(failed)).filter((step) => second(step.startedAt) === start)
  const counted = during.slice(earlier.length)
  const named = counted.findIndex(({ step }) => isNamedAfter(failed, step))
  const [own, ...later] = counted.slice(Math.max(named, 0))
  if (!own) return undefined

  // Only a composite action has steps within it. A header that shows while a script runs is the script's own output.
  const isCertain = named >= 0 || hasFailed(own.step) || second(later[0]?.step.startedAt) > start + 1
  if (own.step.kind === 'run' && isCertain) {
    const forged = later.filter(({ step }) => second(step.startedAt) < end)
    const failing = [own, ...later].map((entry) => (hasFailed(entry.step) ? entry : undefined))
    // If nothing after the last of them failed, they were the job's next steps, and the API's end was rounded up.
    const ending = failing.slice(forged.length).find(Boolean) ?? failing.findLast(Boolean)
    return { first: own.index, last: (ending ?? forged.at(-1) ?? own).index }
  }
  const failsUnmarked = own.step.kind !== 'run' && !entries.some(({ step }) => second(step.failedAt) > end + 1)
  return alone(firstFailure([own, ...later]) ?? (failsUnmarked || named >= 0 ? own : undefined))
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

/** Bare output, or a log that breaks off in a step. */
function unfinished(entries: readonly Entry[]): Entry | undefined {
  const last = entries.at(-1)
  if (last?.step.kind === 'text') return last
  const isFragment = entries[0]?.step.kind !== 'runner'
  return last && last.step.kind !== 'runner' && (isFragment || last.step.output.some(isError)) ? last : undefined
}

function isNamedAfter({ name }: JobStep, { header }: LoggedStep): boolean {
  return name.trim() === `Run ${header}`
}

function alone(entry: Entry | undefined): FailedSpan | undefined {
  return entry && { first: entry.index, last: entry.index }
}

/** NaN for a missing time, which no comparison satisfies. */
function second(time: string | undefined): number {
  return Math.floor(Date.parse(time ?? '') / 1000)
}
