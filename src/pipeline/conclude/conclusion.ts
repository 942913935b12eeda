import { failedSilently, summariseReplay } from '../../experiments/observation.js'
import { assessAll, type FailureAssessment } from '../../experiments/policy.js'
import { repeatsOf } from '../../experiments/repeats.js'
import { judge } from '../../experiments/verdict.js'
import type { PostMortem } from '../../model/post-mortem.js'
import type { JobReport, ReplaySummary, ReportedFailure } from '../../model/report.js'
import { count } from '../../text/count.js'
import type { ExperimentResult } from '../investigate/experiment-runner.js'
import type { Investigation } from '../investigate/find-cause.js'
import type { ReplayTarget } from '../investigate/replay-target.js'
import type { RunHistory } from '../investigate/run-history.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import { describeCauses, withDriftedPackages } from './causes.js'
import { replayDetails } from './replay-details.js'

/** What investigating adds to a failed job. */
export type Conclusion = Pick<
  JobReport,
  | 'verdict'
  | 'reason'
  | 'cause'
  | 'replays'
  | 'blockers'
  | 'repeats'
  | 'lastGreen'
  | 'details'
  | 'postMortem'
  | 'inspection'
> & {
  /** The job's failures with their causes, in the order of the report. Absent when only the log was read. */
  readonly failures?: readonly ReportedFailure[]
  /** The position, among the job's failed steps, of the one that has the first failure. */
  readonly leadingStep?: number
  /** With no original log, the replay shows how the step fails. */
  readonly seenInReplay?: Pick<JobReport, 'category' | 'excerpt' | 'failedStep'>
  readonly warnings?: readonly string[]
}

const OUT_OF_TIME = 'Some experiments did not fit into the time-budget.'

/** What the evidence shows so far. It is cheap enough to call after every experiment. */
export function concludeInvestigation(
  investigation: Investigation,
  { failure, target, history }: { failure: PlannedFailure; target: ReplayTarget; history: RunHistory },
): Conclusion {
  const { failures, evidence, results, ranOutOfTime } = investigation
  const assessments = assessAll(evidence).map((each) => withDriftedPackages(each, investigation))
  const causes = describeCauses(assessments, investigation, history)
  const main = mainResult(investigation, assessments)
  const { steps } = failure.lead
  const hasLog = failure.log !== undefined
  const names = steps.map(({ name, header }, ordinal) => main.replay.failedSteps[ordinal]?.name ?? name ?? header)
  const details = replayDetails(main, failures, failure.log, target)
  return {
    ...judge(assessments, { failures, steps: names, hasLog, failedSilently: failedSilently(main.replay, failures) }),
    ...causes,
    replays: results.map((result) => summaryOf(result, evidence.tested, hasLog)),
    blockers: [],
    repeats: repeatsOf(
      assessments.map(({ row }) => row),
      failures.map(({ known }) => known?.failure.test),
    ),
    lastGreen: history.lastGreen,
    details: ranOutOfTime ? { ...details, notes: [...details.notes, OUT_OF_TIME] } : details,
    postMortem: withPassingPeak(main.replay.postMortem, investigation),
    seenInReplay: hasLog ? undefined : seenInReplay(main, causes.leadingStep ?? 0, names),
    warnings: history.warnings,
  }
}

/** The replay of the tested commit that the report describes: one that has the leading failure, or else any failure. */
export function mainResult(
  { evidence, results }: Investigation,
  [leading]: readonly FailureAssessment[],
): ExperimentResult {
  const whole = results.filter(
    ({ observation: { tree, variation, narrow } }) => tree === evidence.tested && !variation && !narrow,
  )
  return (
    whole.find(({ observation }) => observation.outcomes[leading?.row.index ?? 0] === 'same') ??
    whole.find(({ observation }) => !observation.stepsPassed && !observation.isBlocked) ??
    results[0]
  )
}

/** Adds how much memory the step took on the first commit that was seen to pass, such as the base. */
function withPassingPeak(
  postMortem: PostMortem | undefined,
  { evidence, results }: Investigation,
): PostMortem | undefined {
  const [passing] = results.flatMap(({ observation: { tree, narrow, variation, stepsPassed }, replay }) =>
    stepsPassed && typeof tree === 'string' && tree !== evidence.tested && !narrow && !variation && replay.measurements
      ? { commit: tree, peakBytes: replay.measurements.peakBytes }
      : [],
  )
  return postMortem?.memory ? { ...postMortem, memory: { ...postMortem.memory, passing } } : postMortem
}

function summaryOf({ observation, replay }: ExperimentResult, tested: string, hasLog: boolean): ReplaySummary {
  const { purpose, tree, variation, narrow, outcomes, seconds } = observation
  const sought = narrow ? outcomes.slice(narrow.failure, narrow.failure + 1) : outcomes
  return {
    purpose,
    commit: typeof tree === 'string' ? tree : tested,
    scope: narrow ? 'test' : replay.start === 'job' ? 'job' : 'step',
    variation: typeof tree === 'string' ? variation?.label : `${count(tree.reverted.length, 'hunk')} reverted`,
    outcome: summariseReplay(replay, { ...observation, outcomes: sought }, hasLog),
    seconds: Math.round(seconds * 10) / 10,
  }
}

function seenInReplay(
  { observation, replay }: ExperimentResult,
  ordinal: number,
  names: readonly string[],
): Conclusion['seenInReplay'] {
  const [step, diagnosis] = [replay.failedSteps[ordinal], replay.diagnoses[ordinal]]
  if (!step || !diagnosis || diagnosis.passed || !observation.outcomes.includes('same')) return undefined
  const { category, excerpt } = diagnosis
  return { failedStep: { name: names[ordinal], header: step.header, exitCode: step.exitCode }, category, excerpt }
}
