import { diagnose } from '../../diagnose/diagnose.js'
import { diagnoseLog } from '../../diagnose/from-log.js'
import { readLog } from '../../log/read-log.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional, type RefailError } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { JobReport } from '../../model/report.js'
import type { Job, MissingLogReason, Run } from '../../model/run.js'
import type { Sanitizer } from '../../model/safe.js'
import type { Context } from '../context.js'
import { hasFailed } from './failed-run.js'

/** One of the steps that made a job fail. */
export interface FailedStep {
  readonly name?: string
  readonly header: string
  readonly exitCode?: number
  readonly diagnosis: Diagnosis
}

/** What one failed job's own records say. */
export interface FailedJob {
  readonly job: Job
  /** In the job's order, and never empty. A step's index is its `failedOrdinal` in a plan. */
  readonly steps: readonly FailedStep[]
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
  /** The other jobs share the lead's diagnosis, except for its excerpt. */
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

/** The diagnosis that replays are compared with. Without a log there is none. */
export function originalOf({ log, lead }: FailureGroup): Diagnosis | undefined {
  return log && lead.diagnosis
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
  const diagnosis = { ...better.lead.diagnosis, excerpt: other.diagnosis.excerpt }
  return { ...better, others: [...group.others, { ...other, diagnosis }] }
}

async function readFailedJob(run: Run, job: Job, context: LogContext): Promise<FailureGroup> {
  const isRunning = job.status !== 'completed'
  const download = isRunning ? { missing: 'job-running' as const } : await context.runs.log(run, job, readLog)
  const { log, missing }: { log?: JobLog; missing?: MissingLogReason } = download
  const apiStep = job.steps.find(hasFailed) ?? job.steps.find(({ conclusion }) => conclusion === 'cancelled')
  // GitHub's own messages cost a request, and add to the log only when something other than a step ended the job.
  const needsMessages = !isRunning && (!log || job.conclusion !== 'failure' || !apiStep)
  const debug = ({ message }: RefailError): void => context.logger.debug(message)
  const messages = (needsMessages ? await optional(context.runs.jobMessages(run, job), debug) : undefined) ?? []

  // The diagnosis is copied, because a string that was sliced from the log keeps its whole block in memory.
  const { header = '', exitCode, diagnosis } = structuredClone(diagnoseJob({ job, log, messages }, context.sanitizer))
  const failedStep = { name: apiStep?.name, header, exitCode }
  const steps = [{ ...failedStep, diagnosis }]
  const lead = { job, steps, failedStep, diagnosis, signature: signatureOf(diagnosis, log), missingLog: missing }
  return { lead, log, messages, others: [] }
}

function signatureOf({ platformFault, signature }: Diagnosis, log: JobLog | undefined): string {
  // What a job was doing when it was cancelled says nothing about why.
  if (platformFault?.kind === 'cancelled') return platformFault.kind
  return log || platformFault ? signature : ''
}

export function diagnoseJob(
  { job, log, messages }: { job: Job; log?: JobLog; messages: readonly string[] },
  sanitizer: Sanitizer,
  tree: { files?: readonly string[]; workingDirectory?: string } = {},
): { header?: string; exitCode?: number; diagnosis: Diagnosis } {
  const redactLines = (lines: readonly string[]): string[] => sanitizer.redactLines(lines)
  const found = log && diagnoseLog(log, { job, jobMessages: messages, redactLines, ...tree })
  if (found) return { header: found.step?.header, exitCode: found.step?.exitCode, diagnosis: found.diagnosis }
  return {
    diagnosis: diagnose({ output: [], header: '', jobConclusion: job.conclusion, jobMessages: redactLines(messages) }),
  }
}
