import { extraFailures, outcomeOf } from '../diagnose/compare.js'
import type { DiagnosedFailure, Diagnosis, FailureOutcome } from '../model/diagnosis.js'

/** One failure of the job, which is one row of the evidence. */
export interface OriginalFailure {
  /** The position of its step among the job's failed steps. */
  readonly ordinal: number
  /** Absent when there is no log, and no replay has shown a failure either. Any failure of the step then counts. */
  readonly known?: { readonly failure: DiagnosedFailure; readonly diagnosis: Diagnosis }
}

/** A run's diagnosis of each of the job's failed steps, whether it passed or failed there. Undefined where it did not run. */
export type StepDiagnoses = readonly (Diagnosis | undefined)[]

export function originalFailuresOf(diagnoses: StepDiagnoses): OriginalFailure[] {
  return diagnoses.flatMap((diagnosis, ordinal): OriginalFailure[] =>
    diagnosis && !diagnosis.passed
      ? diagnosis.failures.map((failure) => ({ ordinal, known: { failure, diagnosis } }))
      : [{ ordinal }],
  )
}

/** What happened to each failure in another run of the job. */
export function outcomesIn(run: StepDiagnoses, failures: readonly OriginalFailure[]): FailureOutcome[] {
  const extras = extraFailuresIn(run, failures)
  return failures.map(({ ordinal, known }) => {
    const diagnosis = run[ordinal]
    if (!diagnosis) return 'not-reached'
    if (!known) return diagnosis.passed ? 'passed' : 'same'
    const outcome = outcomeOf(known.failure, known.diagnosis, diagnosis)
    return outcome !== 'same' && mayBeRenamed(known.failure, extras) ? 'other' : outcome
  })
}

/** The failures of a run that the job did not have. */
export function extraFailuresIn(run: StepDiagnoses, failures: readonly OriginalFailure[]): DiagnosedFailure[] {
  return run.flatMap((diagnosis, ordinal) => {
    const original = failures.find((failure) => failure.ordinal === ordinal)?.known?.diagnosis
    return diagnosis && original ? extraFailures(original, diagnosis) : []
  })
}

/** A failing test that a change only renames or moves must not look new. It keeps its message. */
function mayBeRenamed(failure: DiagnosedFailure, extras: readonly DiagnosedFailure[]): boolean {
  return extras.some(({ kind, symptom }) => kind === failure.kind && symptom === failure.symptom)
}

/** Compilers and linters give the same answer each time. */
export function isDeterministic(diagnosis: Diagnosis | undefined): boolean {
  return ['compile', 'lint', 'typecheck'].includes(diagnosis?.category ?? '')
}
