import {
  failedSilently,
  observeTestedCommit,
  summariseReplay,
  type DiagnosedReplay,
} from '../../experiments/observation.js'
import { originalFailuresOf, type OriginalFailure } from '../../experiments/original-failures.js'
import { doubtAboutFix } from '../../experiments/proof-of-fix.js'
import { publicFailure, type DiagnosedFailure } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { StepRecord } from '../../model/replay.js'
import type { Rerun } from '../../model/rerun.js'
import { runsNothing } from '../../narrow/step/runs-nothing.js'
import { count } from '../../text/count.js'
import { diagnoseReplay } from '../investigate/diagnose-replay.js'
import { markMissingTests } from '../investigate/missing-tests.js'
import type { ReplayTarget } from '../investigate/replay-target.js'
import type { ReplayContext } from '../investigate/replays.js'
import { readSourceText } from '../investigate/source-text.js'
import { onlyFailingTests } from './failing-tests.js'
import { withLocalJob, type LocalRequest } from './local-job.js'

export interface RerunRequest extends LocalRequest {
  readonly log?: JobLog
  /** Runs only the tests that failed, where that is possible. */
  readonly isQuick: boolean
}

type Judgement = Pick<Rerun, 'verdict' | 'reason'>

const NOT_NARROWED = 'The failing tests could not be run alone, so the whole step ran.'

/** Runs the failed job on the working tree, with the working tree's workflow, and compares it with the original. */
export function rerun(request: RerunRequest, context: ReplayContext): Promise<Omit<Rerun, 'job'>> {
  const { inCi, tree, log, isQuick } = request
  const started = context.now()
  return withLocalJob(request, context, async (job) => {
    const { runner, target, reusedSteps, deadline } = job
    const instead = isQuick && !runner.hasStopped ? await onlyFailingTests(job, log, context) : undefined
    await runner.runFailedSteps(deadline, { instead })
    const result = { ...runner.result(), start: 'job', seconds: (context.now() - started) / 1000 } as const
    const replay = diagnoseReplay(result, target.source, context.sanitizer)

    const changedFiles = await context.sources.changedFiles(inCi.source.tested, target.source.tested)
    const sawTree = replay.checkedOutSha === target.source.tested.sha
    const changes = sawTree ? changedFiles.length : 0
    const doubt =
      changes > 0 ? await doubtAbout(replay, { inCi, target, isNarrow: instead !== undefined }, context) : undefined
    const judged = judge(replay, originalFailuresOf(target.originals), { changes, isNarrow: instead !== undefined })
    // A test that skips itself for want of a secret is the sandbox's doing, and stays `blocked`.
    const isHindered = replay.emptySecrets.length > 0 || replay.obstacles.length > 0
    const isInDoubt = doubt !== undefined && (judged.verdict === 'fixed' || !isHindered)
    const failed = [replay.earlierFailure, ...replay.diagnoses].flatMap((each) => (each && !each.passed ? each : []))
    const restOfStep = instead ? [`the rest of ${target.plan.steps.find((step) => step.failed)?.name ?? ''}`] : []
    return {
      ...(isInDoubt
        ? ({ verdict: 'inconclusive', reason: `The step passes, but that proves nothing. ${doubt}` } as const)
        : judged),
      changedFiles,
      reusedSteps: target.plan.steps.slice(0, reusedSteps).map((step) => step.name),
      notRun: { steps: [...restOfStep, ...target.laterSteps], jobs: [] },
      failures: failed.flatMap(({ failures }) => failures.map(publicFailure)),
      excerpt: failed[0]?.excerpt ?? [],
      obstacles: replay.obstacles,
      notes: [
        ...(tree?.notes ?? []),
        ...(sawTree ? [] : ['The job did not check out the working tree.']),
        ...(isQuick && !instead && !runner.hasStopped ? [NOT_NARROWED] : []),
        ...replay.notes,
      ],
      seconds: replay.seconds,
    }
  })
}

/** Why steps that passed do not show a fix. */
async function doubtAbout(
  replay: DiagnosedReplay,
  { inCi, target, isNarrow }: { inCi: ReplayTarget; target: ReplayTarget; isNarrow: boolean },
  context: ReplayContext,
): Promise<string | undefined> {
  if (replay.outcome !== 'passed') return undefined
  const failures = originalFailuresOf(target.originals)
  const trees = { failures, tested: inCi.source.tested, other: target.source.tested }
  const marked = await markMissingTests(
    failures.map(() => 'passed'),
    trees,
    context.sources,
  )
  const wasDeleted = (failure: DiagnosedFailure): boolean =>
    marked[failures.findIndex(({ known }) => known?.failure === failure)] === 'absent'
  const isEmptyOn = ({ source: { tested, files } }: ReplayTarget, step: StepRecord): Promise<boolean> =>
    runsNothing(step, { files, output: [], readFile: (path) => readSourceText(tested, path, context) })

  for (const [ordinal, original] of target.originals.entries()) {
    const [step, diagnosis] = [replay.failedSteps[ordinal], replay.diagnoses[ordinal]]
    if (!original || !step || !diagnosis) continue
    const asInCi = { ...step, script: original.activity?.command }
    const wasEmptied = !isNarrow && (await isEmptyOn(target, step)) && !(await isEmptyOn(inCi, asInCi))
    const doubt = doubtAboutFix(original, { diagnosis, wasEmptied, isNarrow, wasDeleted })
    if (doubt !== undefined) return doubt
  }
  return undefined
}

function judge(
  replay: DiagnosedReplay,
  failures: readonly OriginalFailure[],
  { changes, isNarrow }: { changes: number; isNarrow: boolean },
): Judgement {
  const last = replay.failedSteps.find((each) => each?.outcome === 'failure') ?? replay.steps.at(-1)
  const step = isNarrow ? 'Run alone, what failed in CI' : `"${last?.name ?? ''}"`
  if (failedSilently(replay, failures)) {
    return { verdict: 'still-failing', reason: `${step} fails silently, as in CI, though perhaps in another command.` }
  }
  const findings = observeTestedCommit(replay, failures)
  const hasLog = failures.some(({ known }) => known)
  switch (summariseReplay(replay, findings, hasLog)) {
    case 'passed':
      return changes > 0
        ? { verdict: 'fixed', reason: `${step} passes with your changes to ${count(changes, 'file')}.` }
        : { verdict: 'not-reproduced', reason: `${step} passes here, but on the same files that it failed on in CI.` }
    case 'same-failure':
      return { verdict: 'still-failing', reason: `${step} fails as it did in CI.` }
    case 'failed':
      return { verdict: 'still-failing', reason: `${step} fails. There is no log from CI to compare with.` }
    case 'partly-same-failure':
      return { verdict: 'failing-differently', reason: `${step} has some of the failures that it had in CI, not all.` }
    case 'other-failure': {
      const how = replay.outcome === 'failed' ? 'but not as it did in CI' : 'before the step that failed in CI'
      return { verdict: 'failing-differently', reason: `${step} fails, ${how}.` }
    }
    case 'blocked':
      return { verdict: 'blocked', reason: findings.problem ?? 'The step that failed in CI did not run.' }
  }
}
