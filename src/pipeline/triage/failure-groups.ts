import { isIncomplete } from '../../log/incomplete.js'
import { readLog } from '../../log/read-log.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional, type RefailError } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { JobReport } from '../../model/report.js'
import type { Job, LogDownload, MissingLogReason, Run, RunReader } from '../../model/run.js'
import { realFailuresIn } from '../../plan/failures/real-failures.js'
import type { Context } from '../context.js'
import { diagnoseSteps, signatureOfSteps, type FailedStep, type FailedSteps } from './failed-steps.js'

/** What one failed job's own records say. */
export interface FailedJob {
  readonly job: Job
  /** In the job's order. A step's index is its `failedOrdinal` in a plan. */
  readonly steps: FailedSteps
  /** The first of `steps`. */
  readonly failedStep: JobReport['failedStep']
  /** The first step's diagnosis. */
  readonly diagnosis: Diagnosis
  /** Empty when nothing distinguishes this failure from another. */
  readonly signature: string
  readonly missingLog?: MissingLogReason
}

/** Jobs that failed in one way. The lead is the one best suited to a replay on this machine. */
export interface FailureGroup {
  readonly lead: FailedJob
  /** Kept for the first groups only, which bounds memory however many jobs failed. */
  readonly log?: JobLog
  readonly messages: readonly string[]
  /** The other jobs share the lead's diagnoses, except for their excerpts. */
  readonly others: readonly FailedJob[]
}

/** The most distinct failures that get more than a diagnosis. */
export const MAX_PLANNED = 20
const LOGS_AT_ONCE = 4

type LogContext = Pick<Context, 'runs' | 'sanitizer' | 'logger'>

export async function groupFailures(
  run: Run,
  jobs: readonly Job[],
  context: LogContext & Pick<Context, 'machine'>,
): Promise<FailureGroup[]> {
  const groups = new Map<string | Job, FailureGroup>()
  // Logs are read in batches and not through a pool, so that jobs are grouped in order with few logs in memory.
  for (let start = 0; start < jobs.length; start += LOGS_AT_ONCE) {
    const batch = jobs.slice(start, start + LOGS_AT_ONCE).map((job) => readFailedJob(run, job, context))
    for (const found of await Promise.all(batch)) {
      const key = found.lead.signature || found.lead.job
      const group = groups.get(key)
      if (group) groups.set(key, joined(group, found, context.machine))
      else groups.set(key, groups.size < MAX_PLANNED ? found : { ...found, log: undefined })
    }
  }
  return [...groups.values()]
}

/** The diagnoses that replays are compared with, by `failedOrdinal`. Without a log there are none. */
export function originalsOf({ log, lead }: FailureGroup): (Diagnosis | undefined)[] {
  return lead.steps.map(({ diagnosis }) => log && diagnosis)
}

/** The steps that GitHub skipped after the job's last failure. */
export function laterStepsOf({ job, steps }: FailedJob): string[] {
  const later = job.steps.slice((steps.at(-1)?.apiStep ?? Infinity) + 1)
  return later.flatMap(({ name, conclusion }) => (conclusion === 'skipped' && !name.startsWith('Post ') ? name : []))
}

/** Reads the lead's log again, if there was no room to keep it. */
export async function withLog(run: Run, group: FailureGroup, context: LogContext): Promise<FailureGroup> {
  if (group.log ?? group.lead.missingLog) return group
  return { ...group, log: (await readFailedJob(run, group.lead.job, context)).log }
}

function joined(group: FailureGroup, found: FailureGroup, machine: Context['machine']): FailureGroup {
  const fitness = ({ log }: FailureGroup): number =>
    log?.facts.os === 'linux' ? ((log.facts.architecture ?? 'x64') === machine.architecture ? 2 : 1) : 0
  const [better, other] = group.log && fitness(found) > fitness(group) ? [found, group.lead] : [group, found.lead]
  return { ...better, others: [...group.others, sharingDiagnoses(other, better.lead)] }
}

/** `other` with the lead's steps and diagnoses. It keeps its own header and excerpt wherever it has the same step. */
export function sharingDiagnoses(other: FailedJob, lead: FailedJob): FailedJob {
  const shared = (step: FailedStep, ordinal: number): FailedStep => {
    const own = other.steps[ordinal]
    if (own?.diagnosis.signature !== step.diagnosis.signature && lead.signature !== other.signature) return step
    return own ? { ...own, diagnosis: { ...step.diagnosis, excerpt: own.diagnosis.excerpt } } : step
  }
  const [first, ...later] = lead.steps
  const steps = [shared(first, 0), ...later.map((step, at) => shared(step, at + 1))] as const
  return { ...withSteps(other, steps), signature: lead.signature }
}

/** A failed job's entry for these steps. */
export function withSteps({ job, missingLog }: Pick<FailedJob, 'job' | 'missingLog'>, steps: FailedSteps): FailedJob {
  const [{ name, header, exitCode, diagnosis }] = steps
  const fault = diagnosis.platformFault?.kind
  const isDistinctive = missingLog === undefined || fault !== undefined
  // What a job was doing when it was cancelled says nothing about why.
  const signature = fault === 'cancelled' ? fault : isDistinctive ? signatureOfSteps(steps) : ''
  return { job, steps, failedStep: { name, header, exitCode }, diagnosis, signature, missingLog }
}

/** A log that lacks the job's failure would mislead, so it counts as missing. */
export async function downloadLog(run: Run, job: Job, runs: RunReader): Promise<LogDownload<JobLog>> {
  if (job.status !== 'completed') return { missing: 'job-running' }
  const download = await runs.log(run, job, readLog)
  return 'log' in download && isIncomplete(download.log, job) ? { missing: 'incomplete' } : download
}

async function readFailedJob(run: Run, job: Job, context: LogContext): Promise<FailureGroup> {
  const { log, missing }: { log?: JobLog; missing?: MissingLogReason } = await downloadLog(run, job, context.runs)
  const failures = realFailuresIn({ job, log })
  // GitHub's own messages cost a request, and add to the log only when something other than a step ended the job.
  const endedByStep = job.conclusion === 'failure' && job.steps.some(({ conclusion }) => conclusion === 'failure')
  const needsMessages = missing !== 'job-running' && !(log && endedByStep)
  const debug = ({ message }: RefailError): void => context.logger.debug(message)
  const messages = (needsMessages ? await optional(context.runs.jobMessages(run, job), debug) : undefined) ?? []

  const steps = diagnoseSteps(failures, { job, log, messages }, context.sanitizer)
  return { lead: withSteps({ job, missingLog: missing }, steps), log, messages, others: [] }
}
