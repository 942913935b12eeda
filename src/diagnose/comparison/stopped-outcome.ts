import { allFailures, type DiagnosedFailure, type FailureOutcome } from '../../model/diagnosis.js'
import { outcomeOfPassingStep } from './error-outcome.js'
import type { RunPair } from './run-pair.js'

/** What happened to a hang or a lack of memory that did not recur. The original was cut off, so it has no counts. */
export function stoppedOutcome({ test }: DiagnosedFailure, pair: RunPair): FailureOutcome {
  const { run } = pair
  const results = run.activity?.testResults ?? []
  const isIt = (name: string | undefined): boolean =>
    test !== undefined && !!name && (test.endsWith(name) || name.endsWith(test))
  const isSkipped = results.some(({ tests }) => tests.some(({ name, outcome }) => outcome === 'skipped' && isIt(name)))
  const counted = results.flatMap(({ counts }) => counts ?? [])
  const ranNothing = counted.length > 0 && counted.every(({ passed, failed }) => passed + failed === 0)
  if (isSkipped || ranNothing) return 'skipped'
  // A runner counts the tests that a filter leaves out as skipped, which says nothing about this one.
  if (run.passed) return results.some(({ counts }) => counts?.passed) ? 'passed' : outcomeOfPassingStep(pair)

  const failedOnlyInOthers = allFailures(run).every((other) => other.kind === 'test' && other.name && !isIt(other.test))
  const reachedItsEnd = results.some(({ summaries, stoppedEarly }) => summaries > 0 && stoppedEarly === 'no')
  return test !== undefined && failedOnlyInOthers && reachedItsEnd ? 'passed' : 'other'
}
