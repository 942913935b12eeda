import type { DiagnosedFailure, Diagnosis, FailureOutcome, Match } from '../model/diagnosis.js'
import { matchesMasked } from '../text/mask.js'

/** What happened to one of the original's failures in another run of the same step. */
export function outcomeOf(failure: DiagnosedFailure, original: Diagnosis, run: Diagnosis): FailureOutcome {
  if (run.passed) return 'passed'
  if (!original.inconclusive && run.failures.some((other) => isSame(failure, other))) return 'same'
  const failsToo = failure.kind === 'text' || run.failures.some(({ identity }) => identity === failure.identity)
  return failsToo ? 'other' : 'not-reached'
}

/** The failures that only `run` has. A test that fails there in another way is one of them. */
export function extraFailures(original: Diagnosis, run: Diagnosis): DiagnosedFailure[] {
  return run.failures.filter((other) => !original.failures.some((failure) => isSame(failure, other)))
}

/** Decides whether a replay failed as the original did. The same exit code or category is never enough. */
export function compare(original: Diagnosis, replay: Diagnosis): Match {
  if (original.inconclusive) return original.signature === replay.signature ? 'partial' : 'different'
  const recurring = original.failures.filter((failure) => outcomeOf(failure, original, replay) === 'same').length
  return recurring === 0 ? 'different' : recurring === original.failures.length ? 'same' : 'partial'
}

function isSame(failure: DiagnosedFailure, other: DiagnosedFailure): boolean {
  return failure.identity === other.identity && matchesMasked(failure.symptom, other.symptom)
}
