import { originalFailuresOf } from '../../experiments/original-failures.js'
import { publicFailure } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { Rerun } from '../../model/rerun.js'
import type { ReplayContext } from '../investigate/replays.js'
import { checkPass } from './check-pass.js'
import { onlyFailingTests } from './failing-tests.js'
import { judge } from './judge-rerun.js'
import { diagnosedResult, withLocalJob, type LocalRequest } from './local-job.js'

export interface RerunRequest extends LocalRequest, Pick<Rerun, 'reproducedBy'> {
  readonly log?: JobLog
  /** Runs only the tests that failed, where that is possible. */
  readonly isQuick: boolean
}

type Result = Omit<Rerun, 'job'>
type JudgedRun = Result & { readonly isNarrow?: boolean }

const NOT_NARROWED = 'The failing tests could not be run alone, so the whole step ran.'
const PASSES_ANYWAY = 'But it passes here without your changes too, so they may not be the fix.'
const NOT_SEEN = "But CI's failure was not seen here, so they may not be the fix. Without them:"

/**
 * Runs the failed job on the working tree, with the working tree's workflow, and compares it with the original. Any
 * change would seem to fix what never fails in the sandbox, so a pass counts only once the failure has been seen there.
 */
export async function rerun(request: RerunRequest, context: ReplayContext): Promise<Result> {
  const started = context.now()
  const { isNarrow = false, ...result } = await runAndJudge(request, context)
  const reproducedBy = request.reproducedBy === 'tests' ? 'tests' : (result.reproducedBy ?? request.reproducedBy)
  // A test that fails with the others may pass alone, so the whole step's failure says nothing about a narrow run.
  const isKnownToFail = reproducedBy === 'tests' || (reproducedBy === 'step' && !isNarrow)
  if (isKnownToFail || result.verdict !== 'fixed') return { ...result, reproducedBy }

  context.logger.info('It passes. Checking that it fails without your changes.')
  const { inCi, log, isFresh } = request
  const unchanged = await runAndJudge({ inCi, log, isFresh, isQuick: isNarrow, isReadOnly: true }, context)
  const checked = { ...result, seconds: (context.now() - started) / 1000 }
  if (unchanged.reproducedBy) return { ...checked, reproducedBy: unchanged.reproducedBy }
  const caveat = unchanged.verdict === 'not-reproduced' ? PASSES_ANYWAY : `${NOT_SEEN} ${unchanged.reason}`
  return { ...checked, reproducedBy, verdict: 'not-reproduced', reason: `${result.reason} ${caveat}` }
}

function runAndJudge(request: RerunRequest, context: ReplayContext): Promise<JudgedRun> {
  const { inCi, tree, log, isQuick } = request
  const started = context.now()
  return withLocalJob(request, context, async (job) => {
    const { runner, target, reusedSteps, deadline } = job
    const instead = isQuick && !runner.hasStopped ? await onlyFailingTests(job, log, context) : undefined
    await runner.runFailedSteps(deadline, { instead })
    const replay = diagnosedResult(job, context)
    const isNarrow = instead !== undefined

    const changedFiles = await context.sources.changedFiles(inCi.source.tested, target.source.tested)
    const sawTree = replay.checkedOutSha === target.source.tested.sha
    const changes = sawTree ? changedFiles.length : 0
    const { doubt, note } = changes > 0 ? await checkPass(replay, job, { inCi, log, isNarrow }, context) : {}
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
        ...(note === undefined ? [] : [note]),
        ...replay.notes,
      ],
      seconds: (context.now() - started) / 1000,
    }
  })
}
