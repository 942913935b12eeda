import { failedSpan } from '../log/failed-step.js'
import { stepIn } from '../log/recorded-failures.js'
import type { Diagnosis } from '../model/diagnosis.js'
import type { JobLog, LoggedStep } from '../model/log.js'
import type { Job } from '../model/run.js'
import { diagnose } from './diagnose.js'
import { rankErrorLines } from './error-lines.js'
import { parseOutput } from './output-lines.js'

export interface LogDiagnosisOptions {
  readonly job?: Job
  /** The failed step to diagnose. Defaults to the first that failed the job. */
  readonly step?: LoggedStep
  readonly jobMessages?: readonly string[]
  readonly files?: readonly string[]
  readonly workingDirectory?: string
  readonly redactLines: (lines: readonly string[]) => string[]
}

/** Diagnoses a step that failed a job. Returns undefined when the log shows no failure. */
export function diagnoseLog(
  log: JobLog,
  {
    job,
    step = firstFailedStep(log, job),
    jobMessages = [],
    files,
    workingDirectory,
    redactLines,
  }: LogDiagnosisOptions,
): { step?: LoggedStep; diagnosis: Diagnosis } | undefined {
  const jobFailed = job?.conclusion !== 'success' && (jobMessages.length > 0 || job?.conclusion !== undefined)
  if (!step && !jobFailed) return undefined

  const redactText = (text: string): string => redactLines(text.split('\n')).join('\n')
  const output = redactLines(step?.output ?? [])
  const diagnosis = diagnose({
    output,
    header: redactText(step?.header ?? ''),
    script: step?.script === undefined ? undefined : redactText(step.script),
    exitCode: step?.exitCode,
    workspace: log.facts.workspace,
    workingDirectory,
    files,
    jobName: job?.name ?? log.facts.jobName,
    jobConclusion: job?.conclusion,
    jobMessages: jobMessages.map(redactText),
  })

  // A tool's bare output has no exit code, so only its text can show that it failed.
  const isBare = step?.kind === 'text' && step.exitCode === undefined && !jobFailed
  const showsNoFailure =
    isBare &&
    diagnosis.failures[0]?.kind === 'text' &&
    !diagnosis.platformFault &&
    rankErrorLines(parseOutput(output)).length === 0
  return showsNoFailure ? undefined : { ...(step && { step }), diagnosis }
}

function firstFailedStep(log: JobLog, job: Job | undefined): LoggedStep | undefined {
  const span = failedSpan(log, job)
  return span && stepIn(log, span)
}
