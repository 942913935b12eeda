import type { DiagnosedReplay } from '../../experiments/observation.js'
import { originalFailuresOf } from '../../experiments/original-failures.js'
import { hidesSkippedTests } from '../../experiments/proof-of-fix.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { Rerun } from '../../model/rerun.js'
import { diagnoseReplay } from '../investigate/diagnose-replay.js'
import type { ReplayContext } from '../investigate/replays.js'
import { onlyFailingTests } from './failing-tests.js'
import { doubtAbout, judge } from './judge-rerun.js'
import { withLocalJob, type LocalJob, type LocalRequest } from './local-job.js'

export interface RerunRequest extends LocalRequest, Pick<Rerun, 'reproducedBy'> {
  readonly log?: JobLog
  /** Runs only the tests that failed, where that is possible. */
  readonly isQuick: boolean
}

type Result = Omit<Rerun, 'job'>

const NOT_NARROWED = 'The failing tests could not be run alone, so the whole step ran.'
const PASSES_ANYWAY = 'But it passes here without your changes too, so they may not be the fix.'

/**
 * Runs the failed job on the working tree, with the working tree's workflow, and compares it with the original. Any
 * change would seem to fix what never fails in the sandbox, so a pass counts only once the failure has been seen there.
 */
export async function rerun(request: RerunRequest, context: ReplayContext): Promise<Result> {
  const { isNarrow = false, ...result } = await runAndJudge(request, context)
  const ran = isNarrow ? 'tests' : 'step'
  // A test that fails with the others may pass alone, so the whole step's failure says nothing about a narrow run.
  const isKnownToFail = request.reproducedBy === 'tests' || request.reproducedBy === ran
  if (isKnownToFail) return { ...result, reproducedBy: request.reproducedBy }
  if (result.verdict === 'still-failing') return { ...result, reproducedBy: ran }
  const unproven = { ...result, reproducedBy: request.reproducedBy }
  if (result.verdict !== 'fixed') return unproven

  context.logger.info('It passes. Checking that it fails without your changes.')
  const { inCi, log } = request
  const unchanged = await runAndJudge({ inCi, log, isQuick: isNarrow, isReadOnly: true }, context)
  if (unchanged.verdict === 'still-failing') return { ...result, reproducedBy: ran }
  if (unchanged.verdict !== 'not-reproduced')
    return { ...unproven, notes: [...(result.notes ?? []), `Without your changes: ${unchanged.reason}`] }
  return { ...unproven, verdict: 'not-reproduced', reason: `${result.reason} ${PASSES_ANYWAY}` }
}

function runAndJudge(request: RerunRequest, context: ReplayContext): Promise<Result & { isNarrow?: boolean }> {
  const { inCi, tree, log, isQuick } = request
  const started = context.now()
  return withLocalJob(request, context, async (job) => {
    const { runner, target, reusedSteps, deadline } = job
    const instead = isQuick && !runner.hasStopped ? await onlyFailingTests(job, log, context) : undefined
    await runner.runFailedSteps(deadline, { instead })
    const replay = diagnosedResult(job, (context.now() - started) / 1000, context)
    const isNarrow = instead !== undefined

    const changedFiles = await context.sources.changedFiles(inCi.source.tested, target.source.tested)
    const sawTree = replay.checkedOutSha === target.source.tested.sha
    const changes = sawTree ? changedFiles.length : 0
    const findDoubt = async (): Promise<string | undefined> =>
      (await doubtAbout(replay, { inCi, target, isNarrow }, context)) ??
      (isNarrow ? undefined : doubtAboutTests(replay, job, request, context))
    const doubt = changes > 0 ? await findDoubt() : undefined
    const judged = judge(replay, originalFailuresOf(target.originals), { changes, isNarrow })
    // A test that skips itself for want of a secret is the sandbox's doing, and stays `blocked`.
    const isHindered = replay.emptySecrets.length > 0 || replay.obstacles.length > 0
    const isInDoubt = doubt !== undefined && (judged.verdict === 'fixed' || !isHindered)
    const failed = [replay.earlierFailure, ...replay.diagnoses].flatMap((each) => (each && !each.passed ? each : []))
    const restOfStep = instead ? [`the rest of ${target.plan.steps.find((step) => step.failed)?.name ?? ''}`] : []
    return {
      ...(isInDoubt
        ? ({ verdict: 'inconclusive', reason: `The step passes, but that proves nothing. ${doubt}` } as const)
        : judged),
      isNarrow,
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

function diagnosedResult({ runner, target }: LocalJob, seconds: number, context: ReplayContext): DiagnosedReplay {
  return diagnoseReplay({ ...runner.result(), start: 'job', seconds }, target.source, context.sanitizer)
}

/** Where a passing step's output would not show a skipped test, the failing tests run again alone, which does. */
async function doubtAboutTests(
  replay: DiagnosedReplay,
  job: LocalJob,
  { inCi, log }: RerunRequest,
  context: ReplayContext,
): Promise<string | undefined> {
  const { runner, target, deadline } = job
  const [[original], [diagnosis]] = [target.originals, replay.diagnoses]
  if (replay.outcome !== 'passed' || !original || !diagnosis || !hidesSkippedTests(original, diagnosis))
    return undefined
  const instead = await onlyFailingTests(job, log, context)
  if (!instead) return undefined
  await runner.runAfterPass(deadline, instead)
  return doubtAbout(diagnosedResult(job, replay.seconds, context), { inCi, target, isNarrow: true }, context)
}
