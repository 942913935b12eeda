import { unknownCause, withDoubt } from '../../experiments/causes/assessment.js'
import { isDriftProven } from '../../experiments/causes/drift.js'
import { AS_OF_GREEN } from '../../experiments/experiment.js'
import { outcomesIn } from '../../experiments/original-failures.js'
import type { FailureAssessment } from '../../experiments/policy.js'
import { byMention, versionChanges } from '../../experiments/versions.js'
import type { Cause } from '../../model/report.js'
import type { Investigation } from '../investigate/find-cause.js'
import type { RunHistory } from '../investigate/run-history.js'
import type { Conclusion } from './conclusion.js'

const OUT_OF_TIME = 'The time-budget ran out before more was shown.'
const PACKAGES_TO_NAME = 20

export type Causes = Pick<Conclusion, 'cause' | 'failures' | 'leadingStep'>

/** The job's failures with their causes, in the order of the report. The job's own cause is that of the first. */
export function describeCauses(
  assessments: readonly FailureAssessment[],
  { failures, reported, ranOutOfTime }: Pick<Investigation, 'failures' | 'reported' | 'ranOutOfTime'>,
  { elsewhere }: Pick<RunHistory, 'elsewhere'>,
): Causes {
  const runsElsewhere = elsewhere.map((steps) => outcomesIn(steps, failures))
  const described = assessments.flatMap(({ row: { index }, cause, wanted }) => {
    const failure = reported[index]
    const runs = runsElsewhere.filter((outcomes) => outcomes[index] === 'same' && failures[index]?.known).length
    const isUnfinished = ranOutOfTime === true && wanted.length > 0
    const seenElsewhere = runs > 0 ? { runs, of: runsElsewhere.length } : undefined
    return failure ? { ...failure, cause: isUnfinished ? cutShort(cause) : cause, seenElsewhere } : []
  })
  return {
    cause: described[0]?.cause ?? unknownCause('The job shows no failure.'),
    failures: described,
    leadingStep: failures[assessments[0]?.row.index ?? 0]?.ordinal,
  }
}

function cutShort(cause: Cause): Cause {
  if (cause.kind !== 'unknown') return withDoubt(cause, OUT_OF_TIME)
  return { ...cause, explanation: `${cause.explanation ?? ''} ${OUT_OF_TIME}`.trim() }
}

/** Adds the packages that differ to proven drift. Both installs are of the last green commit, so only the date differs. */
export function withDriftedPackages(
  assessment: FailureAssessment,
  { evidence, results, failures }: Investigation,
): FailureAssessment {
  const { row, cause } = assessment
  if (cause.kind !== 'drift' || !isDriftProven(row)) return assessment
  const listed = results.filter(
    ({ observation, replay }) => observation.tree === evidence.lastGreen && replay.packages?.size,
  )
  const then = listed.find(({ observation }) => observation.variation === AS_OF_GREEN)?.replay.packages
  // The tested commit's install serves when the last green commit was only tried on top of it.
  const now = [...listed, results[0]].find(({ observation }) => observation.variation !== AS_OF_GREEN)?.replay.packages
  if (!then || !now) return assessment
  const { named, others } = byMention(versionChanges(then, now), failures[row.index]?.known?.diagnosis.excerpt ?? [])
  const packages = [...named, ...others].slice(0, PACKAGES_TO_NAME)
  return packages.length > 0 ? { ...assessment, cause: { ...cause, packages } } : assessment
}
