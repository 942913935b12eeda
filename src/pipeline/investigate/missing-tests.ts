import type { OriginalFailure } from '../../experiments/original-failures.js'
import { nameInSource } from '../../experiments/proof-of-fix.js'
import type { FailureOutcome } from '../../model/diagnosis.js'
import type { Commit, Sources } from '../../model/source.js'

/** Each takes a search of two trees, so a job with a great many failures has only its first ones checked. */
const TESTS_TO_CHECK = 5

/**
 * Marks the tests that another commit does not have. Many runners do not list the tests that passed, so their output
 * cannot tell a test that passed from one that was not there.
 */
export async function markMissingTests(
  outcomes: readonly FailureOutcome[],
  { failures, tested, other }: { failures: readonly OriginalFailure[]; tested: Commit; other: Commit },
  sources: Sources,
): Promise<FailureOutcome[]> {
  const marked = [...outcomes]
  for (const [index, { known }] of failures.slice(0, TESTS_TO_CHECK).entries()) {
    const name = nameInSource(known?.failure.test)
    if (name === undefined || marked[index] === 'same' || marked[index] === 'other') continue
    // A name that the source does not spell out is generated, and then nothing follows from its absence.
    const isMissing =
      (await sources.filesContaining(other, name)).length === 0 &&
      (await sources.filesContaining(tested, name)).length > 0
    if (isMissing) marked[index] = 'absent'
  }
  return marked
}
