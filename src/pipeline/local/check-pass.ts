import { observeReplay, type DiagnosedReplay } from '../../experiments/observation.js'
import { originalFailuresOf } from '../../experiments/original-failures.js'
import { doubtAboutFix, hidesSkippedTests } from '../../experiments/proof-of-fix.js'
import type { DiagnosedFailure } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { StepRecord } from '../../model/replay.js'
import { runsNothing } from '../../narrow/step/runs-nothing.js'
import { markMissingTests } from '../investigate/missing-tests.js'
import type { ReplayTarget } from '../investigate/replay-target.js'
import type { ReplayContext } from '../investigate/replays.js'
import { readSourceText } from '../investigate/source-text.js'
import { onlyFailingTests } from './failing-tests.js'
import { diagnosedResult, type LocalJob } from './local-job.js'

interface PassCheck {
  /** Why the pass does not show a fix. */
  readonly doubt?: string
  /** What could not be checked. */
  readonly note?: string
}

const FAILS_ALONE = 'Run alone, what failed in CI still fails.'
const SKIPS_HIDDEN =
  'The step names no tests, and the failing ones could not be run alone, so a skipped one would not show.'

/** Checks that steps which passed ran what had failed. If their output would hide a skipped test, that runs again alone. */
export async function checkPass(
  replay: DiagnosedReplay,
  job: LocalJob,
  { inCi, log, isNarrow }: { inCi: ReplayTarget; log?: JobLog; isNarrow: boolean },
  context: ReplayContext,
): Promise<PassCheck> {
  if (replay.outcome !== 'passed') return {}
  const { runner, target, deadline } = job
  const doubt = await doubtAbout(replay, { inCi, target, isNarrow }, context)
  const hidesSkips = target.originals.some((original, ordinal) => {
    const diagnosis = replay.diagnoses[ordinal]
    return original !== undefined && diagnosis !== undefined && hidesSkippedTests(original, diagnosis)
  })
  if (doubt !== undefined || isNarrow || !hidesSkips) return { doubt }

  const instead = await onlyFailingTests(job, log, context)
  if (!instead) return { note: SKIPS_HIDDEN }
  await runner.runAfterPass(deadline, instead)
  const alone = diagnosedResult(job, context)
  if (alone.outcome === 'passed') return { doubt: await doubtAbout(alone, { inCi, target, isNarrow: true }, context) }
  const { outcomes } = observeReplay(alone, originalFailuresOf(target.originals))
  return outcomes.includes('same') ? { doubt: FAILS_ALONE } : { note: SKIPS_HIDDEN }
}

async function doubtAbout(
  replay: DiagnosedReplay,
  { inCi, target, isNarrow }: { inCi: ReplayTarget; target: ReplayTarget; isNarrow: boolean },
  context: ReplayContext,
): Promise<string | undefined> {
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
