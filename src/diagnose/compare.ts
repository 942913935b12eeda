import {
  allFailures,
  type DiagnosedFailure,
  type Diagnosis,
  type FailureOutcome,
  type Match,
} from '../model/diagnosis.js'
import { errorOutcome } from './comparison/error-outcome.js'
import { runPairOf } from './comparison/run-pair.js'
import { sharedLines } from './comparison/sameness.js'
import { stoppedOutcome } from './comparison/stopped-outcome.js'
import { testOutcome } from './comparison/test-outcome.js'
import { totalOf } from './results/counts.js'

/** What happened to one of the original's failures in another run of the same step, or of a narrower command. */
export function outcomeOf(failure: DiagnosedFailure, original: Diagnosis, run: Diagnosis): FailureOutcome {
  const pair = runPairOf(original, run)
  if (pair.recurs(failure)) return original.inconclusive ? 'other' : 'same'
  if (run.activity?.ignoredFailures.some((other) => pair.same.subject(failure, other))) return 'not-reached'
  if (failure.kind === 'hang' || failure.kind === 'memory') return stoppedOutcome(failure, pair)
  return failure.kind === 'test' ? testOutcome(failure, pair) : errorOutcome(failure, pair)
}

/** The failures that only `run` has. A test that fails there in another way is one of them. */
export function extraFailures(original: Diagnosis, run: Diagnosis): DiagnosedFailure[] {
  return [...runPairOf(original, run).extra]
}

/**
 * Whether a run of the same command counts fewer tests than the original. A runner that names no passing test shows
 * a deleted one in no other way, so a fix is not proven by such a run, whatever its outcomes.
 */
export function hasFewerTests(original: Diagnosis, run: Diagnosis): boolean {
  return (original.activity?.testResults ?? []).some(({ tool, counts }) => {
    const later = run.activity?.testResults.find((results) => results.tool === tool)?.counts
    return counts !== undefined && later !== undefined && totalOf(later) < totalOf(counts)
  })
}

/** Decides whether a replay failed as the original did. The same exit code or category is never enough. */
export function compare(original: Diagnosis, replay: Diagnosis): Match {
  const { shared } = runPairOf(original, replay)
  if (shared.length > 0)
    return shared.length === allFailures(original).length && !original.inconclusive ? 'same' : 'partial'
  const [[ours], [theirs]] = [original.failures, replay.failures]
  const areTexts = ours?.kind === 'text' && theirs?.kind === 'text'
  return areTexts && sharedLines(ours, theirs) === 'some' ? 'partial' : 'different'
}
