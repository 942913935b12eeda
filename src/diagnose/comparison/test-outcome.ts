import type { DiagnosedFailure, FailureOutcome } from '../../model/diagnosis.js'
import { UNKNOWN_RUNNER } from '../tool.js'
import { outcomeOfPassingStep } from './error-outcome.js'
import { contains, listedOutcome } from './listed-tests.js'
import type { RunPair } from './run-pair.js'
import { nameOf } from './sameness.js'
import { evidenceFor } from './test-evidence.js'
import { inferredOutcome } from './unlisted-tests.js'

/** What happened to a test that did not fail in the same way in the run. */
export function testOutcome(failure: DiagnosedFailure, pair: RunPair): FailureOutcome {
  const { same, extra } = pair
  const name = nameOf(failure)
  const nearby = extra.filter((other) => other.kind === 'test' && same.scope(failure.scope, other.scope))
  if (nearby.some((other) => same.subject(failure, other) || contains(name, nameOf(other)))) return 'other'
  if (nearby.some((other) => nameOf(other) === '' || contains(nameOf(other), name))) return 'not-reached'
  // A file in which a test failed has loaded.
  if (name === '' && nearby.some(({ scope }) => scope?.file !== undefined)) return 'passed'

  const evidence = evidenceFor(failure, pair)
  return evidence ? (listedOutcome(evidence) ?? inferredOutcome(evidence)) : outcomeWithoutResults(failure, pair)
}

/** A runner that reported its results in the original, and reports none now, did not run. */
function outcomeWithoutResults({ tool }: DiagnosedFailure, pair: RunPair): FailureOutcome {
  const { original, run } = pair
  const didReport = original.activity?.testResults.some((results) => results.tool === tool) === true
  const isSilenced = didReport || (run.activity?.output === 'none' && tool !== UNKNOWN_RUNNER)
  return run.passed && !isSilenced ? outcomeOfPassingStep(pair) : 'not-reached'
}
