import {
  failedSilently,
  observeTestedCommit,
  summariseReplay,
  type DiagnosedReplay,
} from '../../experiments/observation.js'
import { originalFailuresOf, type OriginalFailure } from '../../experiments/original-failures.js'
import { publicFailure, type Failure } from '../../model/diagnosis.js'
import type { Obstacle } from '../../model/sandbox.js'
import type { WorkingTree } from '../../model/working-tree.js'
import { replayReusingSetUp } from '../../replay/reuse-set-up.js'
import { count } from '../../text/count.js'
import type { Context } from '../context.js'
import { diagnoseReplay } from '../investigate/diagnose-replay.js'
import { targetAt, type ReplayTarget } from '../investigate/replay-target.js'
import { replayEffects, replayRequest, type ReplayContext } from '../investigate/replays.js'
import { blockedBy, checkPlan, type NotRun } from './local-target.js'

/** Increase this when the saved state of a job changes its shape. */
const SAVED_STATE_FORMAT = 3

export interface Rerun {
  readonly verdict: 'fixed' | 'not-reproduced' | 'still-failing' | 'failing-differently' | 'blocked'
  readonly reason: string
  /** The files that differ from the commit that CI tested. */
  readonly changedFiles: readonly string[]
  /** The steps whose work was reused from an earlier rerun. */
  readonly reusedSteps: readonly string[]
  readonly failures: readonly Failure[]
  readonly excerpt: readonly string[]
  readonly obstacles: readonly Obstacle[]
  readonly notes: readonly string[]
  readonly seconds: number
}

/** Runs the failed job on the working tree, with the working tree's workflow, and compares it with the original. */
export async function rerun(inCi: ReplayTarget, tree: WorkingTree, context: ReplayContext): Promise<Rerun | NotRun> {
  const moved = await targetAt(tree.commit, inCi, context)
  if ('code' in moved) return blockedBy(moved)
  const target = { ...moved, source: { ...moved.source, files: tree.entries.map(({ path }) => path) } }
  const notRun = await checkPlan(target.plan, context.ui)
  if (notRun) return notRun

  const { plan, source, originals, timeoutSeconds } = target
  const effects = replayEffects({ ...context, sources: tree.sources })
  const reuse = { name: snapshotName(target, context), tested: inCi.source.tested, timeoutSeconds }
  const replay = await replayReusingSetUp(replayRequest(target, context), effects, reuse)
  const changedFiles = await context.sources.changedFiles(inCi.source.tested, tree.commit)
  const diagnosed = diagnoseReplay(replay, source, context.sanitizer)
  const failed = [diagnosed.earlierFailure, ...diagnosed.diagnoses].flatMap((each) =>
    each && !each.passed ? each : [],
  )
  const sawTree = replay.checkedOutSha === tree.commit.sha
  return {
    ...judge(diagnosed, originalFailuresOf(originals), sawTree ? changedFiles.length : 0),
    changedFiles,
    reusedSteps: plan.steps.slice(0, replay.reusedSteps).map((step) => step.name),
    failures: failed.flatMap(({ failures }) => failures.map(publicFailure)),
    excerpt: failed[0]?.excerpt ?? [],
    obstacles: replay.obstacles,
    notes: [...tree.notes, ...(sawTree ? [] : ['The job did not check out the working tree.']), ...replay.notes],
    seconds: replay.seconds,
  }
}

/** Names the job's run, and the policy that its steps ran under. */
function snapshotName({ run, plan }: ReplayTarget, { settings, github }: Pick<Context, 'settings' | 'github'>): string {
  const policy = [settings['allow-hosts'], settings.offline, settings.credentials, settings['allow-docker-socket']]
  const job = [github.serverUrl, run.repository, run.id, plan.key, plan.contexts, plan.actionShas]
  return JSON.stringify([SAVED_STATE_FORMAT, job, policy])
}

function judge(
  replay: DiagnosedReplay,
  failures: readonly OriginalFailure[],
  changes: number,
): Pick<Rerun, 'verdict' | 'reason'> {
  const step = `"${(replay.failedSteps.find((each) => each?.outcome === 'failure') ?? replay.steps.at(-1))?.name ?? ''}"`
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
