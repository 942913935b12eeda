import { recordedFailures } from '../../log/recorded-failures.js'
import type { JobRecords } from '../../model/log.js'
import { candidateOf, type FailureCandidate } from './candidate.js'
import { failuresBehindReporter, missesReport } from './reporters.js'
import { couldBeGate, decidesInScript, onlyHandlesResults } from './step-work.js'

/** How a step depends on the results of earlier ones. Only the workflow shows that for sure. */
export interface ResultDependencies {
  /** The failures among `earlier` that made this gate fail. */
  behindGate<C extends FailureCandidate>(gate: C, earlier: readonly C[]): C[]
  /** Whether the step ran, or chose to fail, only because of these failures. */
  reactsTo(candidate: FailureCandidate, failures: readonly FailureCandidate[]): boolean
}

const GUESSED_FROM_LOG: ResultDependencies = {
  behindGate: (gate, earlier) => (looksLikeGate(gate) ? earlier.filter(({ tolerated }) => tolerated) : []),
  reactsTo: looksLikeGate,
}

/** The steps that really failed a job, judged from its records alone. A plan also has the workflow, and is more exact. */
export function realFailuresIn(records: JobRecords): FailureCandidate[] {
  const candidates = recordedFailures(records).map((failure) => candidateOf(failure, records))
  return realFailures(candidates, GUESSED_FROM_LOG)
}

/**
 * Picks the failures to report, in order. A gate or a test reporter is replaced by the steps that it failed the job
 * for, and a step that failed because an earlier one did is left out. A doubtful step is reported: a needless failure
 * is a nuisance, but a hidden one could excuse the change that brought it.
 */
export function realFailures<C extends FailureCandidate>(
  candidates: readonly C[],
  dependencies: ResultDependencies,
): C[] {
  const real = new Set<C>()
  const isConsequence = (candidate: C): boolean =>
    candidate.isRunnerStep ||
    onlyHandlesResults(candidate.work) ||
    missesReport(candidate) ||
    dependencies.reactsTo(candidate, [...real])

  for (const [at, candidate] of candidates.entries()) {
    if (candidate.tolerated) continue
    const earlier = candidates.slice(0, at).filter((each) => each.tolerated || real.has(each))
    const relayed = couldBeGate(candidate.work)
      ? dependencies.behindGate(candidate, earlier)
      : failuresBehindReporter(candidate, earlier)
    for (const failure of relayed) real.add(failure)
    if (relayed.length === 0 && (real.size === 0 || !isConsequence(candidate))) real.add(candidate)
  }
  return candidates.filter((candidate) => real.has(candidate))
}

/** A log shows no `if`, and shows an outcome only as the word that it was replaced with. */
function looksLikeGate({ work, logged }: FailureCandidate): boolean {
  const namesFailure = [work.script, ...Object.values(logged?.env ?? {})].some((text) => /\bfailure\b/.test(text))
  return couldBeGate(work) && (namesFailure || !decidesInScript(work))
}
