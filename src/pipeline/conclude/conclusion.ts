import { failedThisWay } from '../../experiments/evidence.js'
import type { Study } from '../../experiments/lab.js'
import type { Observation } from '../../experiments/observation.js'
import { repeatsOf } from '../../experiments/repeats.js'
import { judge, testedReplays } from '../../experiments/verdict.js'
import type { JobReport } from '../../model/report.js'
import type { Context } from '../context.js'
import type { ReplayTarget } from '../investigate/replays.js'
import { onHeadCommit } from '../triage/head-lines.js'
import type { Case } from '../triage/triage.js'
import { describeCause } from './cause.js'
import { replayDetails } from './replay-details.js'

/** What the replay stage adds to a case. With no original log, that includes the failure itself. */
export type Conclusion = Pick<
  JobReport,
  'verdict' | 'reason' | 'cause' | 'replays' | 'blockers' | 'repeats' | 'lastGreen' | 'details'
> & {
  readonly seenInReplay?: Pick<JobReport, 'category' | 'excerpt' | 'failures' | 'failedStep'>
}

const OUT_OF_TIME = 'Some experiments did not fit into the time-budget.'

export async function concludeStudy(
  study: Study,
  failure: Case,
  subject: ReplayTarget,
  context: Context,
): Promise<Conclusion> {
  const { evidence, observations, ranOutOfTime } = study
  const { all, telling } = testedReplays(study)
  const original = failure.log && failure.lead.diagnosis
  const details = replayDetails(telling, failure, subject)
  return {
    ...judge(evidence, telling, original),
    cause: await describeCause(study, subject, context),
    replays: observations.map(({ purpose, commit, factor, outcome, attempt }) => {
      return { purpose, commit, variation: factor?.label, outcome, seconds: Math.round(attempt.seconds * 10) / 10 }
    }),
    blockers: [],
    repeats: repeatsOf(all, original),
    details: ranOutOfTime ? { ...details, notes: [...details.notes, OUT_OF_TIME] } : details,
    seenInReplay: original ? undefined : await seenIn(telling, failure, subject, context),
  }
}

async function seenIn(
  { attempt, diagnosis, outcome }: Observation,
  { lead }: Case,
  { run, source }: ReplayTarget,
  { sources }: Context,
): Promise<Conclusion['seenInReplay']> {
  const step = attempt.steps.at(-1)
  if (!diagnosis || !step || !failedThisWay({ outcome })) return undefined
  return {
    failedStep: { name: lead.failedStep.name, header: step.header, exitCode: step.exitCode },
    category: diagnosis.category,
    excerpt: [...diagnosis.excerpt],
    failures: [...(await onHeadCommit(diagnosis.failures, { run, tested: source.tested }, sources))],
  }
}
