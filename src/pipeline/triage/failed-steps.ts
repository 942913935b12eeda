import { diagnose } from '../../diagnose/diagnose.js'
import { diagnoseLog } from '../../diagnose/from-log.js'
import { signatureOf } from '../../diagnose/identity.js'
import type { DiagnosedFailure, Diagnosis } from '../../model/diagnosis.js'
import type { JobLog, LoggedStep } from '../../model/log.js'
import type { Job } from '../../model/run.js'
import type { Sanitizer } from '../../model/safe.js'
import type { FailureCandidate } from '../../plan/failures/candidate.js'

/** One of the steps that made a job fail. */
export interface FailedStep {
  readonly name?: string
  /** The step's index in the job's `steps`. */
  readonly apiStep?: number
  readonly header: string
  readonly exitCode?: number
  readonly diagnosis: Diagnosis
}

export type FailedSteps = readonly [FailedStep, ...FailedStep[]]

/** What is needed to resolve the paths in the steps' output. */
export interface StepTree {
  readonly files?: readonly string[]
  /** By `failedOrdinal`. */
  readonly workingDirectories?: readonly (string | undefined)[]
}

interface FailedJobRecords {
  readonly job: Job
  readonly log?: JobLog
  readonly messages: readonly string[]
}

/** A job in which no step failed, such as one whose runner was lost, gets one entry for what GitHub says about it. */
export function diagnoseSteps(
  [first, ...later]: readonly FailureCandidate[],
  { job, log, messages }: FailedJobRecords,
  sanitizer: Sanitizer,
  { files, workingDirectories = [] }: StepTree = {},
): FailedSteps {
  const redactLines = (lines: readonly string[]): string[] => sanitizer.redactLines(lines)
  const diagnosisOf = (step: LoggedStep | undefined, ordinal: number): Diagnosis => {
    // How the job ended is told once, with its first failure.
    const [jobConclusion, jobMessages] = ordinal === 0 ? [job.conclusion, messages] : ['failure', []]
    const tree = { files, workingDirectory: workingDirectories[ordinal] }
    const record = { ...job, conclusion: jobConclusion }
    const found = log && step && diagnoseLog(log, { job: record, step, jobMessages, redactLines, ...tree })
    return (
      found?.diagnosis ?? diagnose({ output: [], header: '', jobConclusion, jobMessages: redactLines(jobMessages) })
    )
  }
  const stepOf = ({ name, apiStep, logged }: Partial<FailureCandidate>, ordinal: number): FailedStep => {
    const diagnosis = diagnosisOf(logged, ordinal)
    // The result is copied, because a string that was sliced from the log keeps its whole block in memory.
    return structuredClone({ name, apiStep, header: logged?.header ?? '', exitCode: logged?.exitCode, diagnosis })
  }
  return [stepOf(first ?? {}, 0), ...later.map((failure, at) => stepOf(failure, at + 1))]
}

/** Equal for jobs whose steps all failed in the same way. */
export function signatureOfSteps([first, ...later]: FailedSteps): string {
  if (later.length === 0) return first.diagnosis.signature
  return signatureOf([first, ...later].map(({ diagnosis }) => diagnosis.signature))
}

/** The failures of all steps, in order. Each names its step when there are several. */
export function failuresOf(steps: readonly FailedStep[]): (DiagnosedFailure & { readonly step?: string })[] {
  return steps.flatMap(({ name, header, diagnosis: { failures } }) =>
    steps.length > 1 ? failures.map((failure) => ({ ...failure, step: name ?? header })) : failures,
  )
}
