import { failedThisWay, passed } from '../experiments/evidence.js'
import { failureRate } from '../experiments/failure-rate.js'
import type { Study } from '../experiments/lab.js'
import type { Observation } from '../experiments/observation.js'
import { causeOf } from '../experiments/policy.js'
import { judge, mostTelling } from '../experiments/verdict.js'
import { optional } from '../model/errors.js'
import type { Cause, JobReport, Repeats } from '../model/report.js'
import type { Subject } from './bench.js'
import type { Context } from './context.js'
import { onHeadCommit } from './locations.js'
import { replayDetails } from './replay-details.js'
import type { Case } from './triage.js'

/** What the replay stage adds to a case. With no original log, that includes the failure itself. */
export type Conclusion = Pick<
  JobReport,
  'verdict' | 'reason' | 'cause' | 'replays' | 'blockers' | 'repeats' | 'lastGreen' | 'details'
> & {
  readonly seenInReplay?: Pick<JobReport, 'category' | 'excerpt' | 'failures' | 'failedStep'>
}

const FILES_TO_NAME = 50
const TESTS_TO_COUNT = 50

export async function concludeStudy(
  { evidence, observations }: Study,
  failure: Case,
  subject: Subject,
  context: Context,
): Promise<Conclusion> {
  const [first, ...repeats] = observations.filter(({ purpose }) => purpose === 'reproduce' || purpose === 'repeat')
  if (!first) throw new Error('A study starts with a replay.')
  const telling = mostTelling([first, ...repeats])
  const original = failure.log && failure.lead.diagnosis
  return {
    ...judge(evidence, telling, original),
    cause: await described(causeOf(evidence), subject, context),
    replays: observations.map(({ purpose, commit, factor, outcome, attempt }) => {
      return { purpose, commit, variation: factor?.label, outcome, seconds: Math.round(attempt.seconds * 10) / 10 }
    }),
    blockers: [],
    repeats: repeatsOf([first, ...repeats]),
    details: replayDetails(telling, failure, subject),
    seenInReplay: original ? undefined : await seenIn(telling, failure, subject, context),
  }
}

async function described(cause: Cause, { run }: Subject, { sources }: Context): Promise<Cause> {
  const describe = async (revision: string): Promise<Cause> => {
    const commit = await sources.fetch({ repository: run.repository, revision })
    const parent = await sources.fetch({ repository: run.repository, revision: commit.parents[0] ?? revision })
    return {
      ...cause,
      subject: commit.subject,
      files: (await sources.changedFiles(parent, commit)).slice(0, FILES_TO_NAME),
    }
  }
  return cause.commit === undefined ? cause : ((await optional(describe(cause.commit))) ?? cause)
}

function repeatsOf(observations: readonly Observation[]): Repeats | undefined {
  const counted = observations
    .filter((each) => passed(each) || each.attempt.outcome === 'failed')
    .filter(({ outcome }) => outcome !== 'blocked')
  if (counted.length < 2) return undefined
  const failedTests = counted.map(({ diagnosis }) => new Set(diagnosis?.failures.flatMap(({ test }) => test ?? [])))
  const tests = [...new Set(failedTests.flatMap((names) => [...names]))].slice(0, TESTS_TO_COUNT)
  return {
    ...failureRate(counted.filter(failedThisWay).length, counted.length),
    tests: tests.map((test) => ({
      test,
      ...failureRate(failedTests.filter((names) => names.has(test)).length, counted.length),
    })),
  }
}

async function seenIn(
  { attempt, diagnosis, outcome }: Observation,
  { lead }: Case,
  { run, source }: Subject,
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
