import {
  failedSilently,
  observeTestedCommit,
  summariseReplay,
  type DiagnosedReplay,
} from '../../experiments/observation.js'
import { originalFailuresOf, type OriginalFailure } from '../../experiments/original-failures.js'
import { doubtAboutFix } from '../../experiments/proof-of-fix.js'
import type { DiagnosedFailure } from '../../model/diagnosis.js'
import type { StepRecord } from '../../model/replay.js'
import type { Rerun } from '../../model/rerun.js'
import { runsNothing } from '../../narrow/step/runs-nothing.js'
import { count } from '../../text/count.js'
import { markMissingTests } from '../investigate/missing-tests.js'
import type { ReplayTarget } from '../investigate/replay-target.js'
import type { ReplayContext } from '../investigate/replays.js'
import { readSourceText } from '../investigate/source-text.js'

type Judgement = Pick<Rerun, 'verdict' | 'reason'>

/** Why steps that passed do not show a fix. */
export async function doubtAbout(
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

export function judge(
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
