import { failedThisWay } from '../../experiments/evidence.js'
import { passedOnGitHub } from '../../experiments/flakiness.js'
import type { ExperimentResult, Experiments } from '../../experiments/lab.js'
import { repeatsOf } from '../../experiments/repeats.js'
import { judge, testedResults } from '../../experiments/verdict.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { JobReport } from '../../model/report.js'
import type { Context } from '../context.js'
import type { ReplayTarget } from '../investigate/replay-target.js'
import type { RunHistory } from '../investigate/run-history.js'
import type { FailedJob } from '../triage/failure-groups.js'
import { onHeadCommit } from '../triage/head-lines.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import { describeCause } from './cause.js'
import { replayDetails } from './replay-details.js'

/** What investigating adds to a failure. With no original log, that includes the failure itself. */
export type Conclusion = Pick<
  JobReport,
  'verdict' | 'reason' | 'cause' | 'replays' | 'blockers' | 'repeats' | 'lastGreen' | 'details' | 'inspection'
> & {
  readonly seenInReplay?: Pick<JobReport, 'category' | 'excerpt' | 'failures' | 'failedStep'>
  readonly warnings?: readonly string[]
}

const OUT_OF_TIME = 'Some experiments did not fit into the time-budget.'

export async function concludeExperiments(
  experiments: Experiments,
  failure: PlannedFailure,
  target: ReplayTarget,
  context: Pick<Context, 'sources' | 'logger'>,
): Promise<Conclusion> {
  const { evidence, results, ranOutOfTime } = experiments
  const { original } = target
  const { all, main } = testedResults(experiments)
  const details = replayDetails(main, failure.log, target)
  return {
    ...judge(evidence, main, original),
    cause: await describeCause(experiments, target.run.repository, context),
    replays: results.map(({ purpose, commit, factor, outcome, replay }) => {
      return { purpose, commit, variation: factor?.label, outcome, seconds: Math.round(replay.seconds * 10) / 10 }
    }),
    blockers: [],
    repeats: repeatsOf(all, original),
    details: ranOutOfTime ? { ...details, notes: [...details.notes, OUT_OF_TIME] } : details,
    seenInReplay: original ? undefined : await seenInReplay(main, failure.lead, target, context),
  }
}

/** Adds what GitHub's own records show. A pass in another attempt of the run makes any failure flaky. */
export function withHistory(
  conclusion: Conclusion,
  { lastGreen, passedInAttempt, warnings }: Omit<RunHistory, 'branch'>,
): Conclusion {
  const completed = { ...conclusion, lastGreen, warnings }
  if (passedInAttempt === undefined || conclusion.verdict === 'flaky') return completed
  const explanation = passedOnGitHub(passedInAttempt)
  return { ...completed, verdict: 'flaky', reason: explanation, cause: { kind: 'flaky', explanation } }
}

async function seenInReplay(
  result: ExperimentResult,
  { failedStep }: FailedJob,
  { run, source }: ReplayTarget,
  context: Pick<Context, 'sources' | 'logger'>,
): Promise<Conclusion['seenInReplay']> {
  const { steps, diagnosis } = result.replay
  const step = steps.at(-1)
  if (!diagnosis || !step || !failedThisWay(result)) return undefined
  return {
    failedStep: { name: failedStep.name, header: step.header, exitCode: step.exitCode },
    category: diagnosis.category,
    excerpt: diagnosis.excerpt,
    failures: await onHeadCommit(diagnosis.failures.map(publicFailure), { run, tested: source.tested }, context),
  }
}
