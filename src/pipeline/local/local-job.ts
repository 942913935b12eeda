import type { DiagnosedReplay } from '../../experiments/observation.js'
import type { WorkingTree } from '../../model/working-tree.js'
import { withPreparedJob, type PreparedJob, type SetUpReuse } from '../../replay/reuse-set-up.js'
import type { Context } from '../context.js'
import { diagnoseReplay } from '../investigate/diagnose-replay.js'
import { targetAt, type ReplayTarget } from '../investigate/replay-target.js'
import { replayEffects, replayRequest, type ReplayContext } from '../investigate/replays.js'
import { blockedBy, checkPlan, type NotRun } from './local-target.js'

/** Increase this when the saved state of a job changes its shape. */
const SAVED_STATE_FORMAT = 4

export interface LocalRequest extends Pick<SetUpReuse, 'isFresh' | 'isReadOnly'> {
  readonly inCi: ReplayTarget
  /** Runs the job on this tree, by its own workflow, in place of the commit that CI tested. */
  readonly tree?: WorkingTree
}

export interface LocalJob extends PreparedJob {
  readonly target: ReplayTarget
}

/** Runs a failed job up to its failing step, once its plan may run, and keeps it open for `work`. */
export async function withLocalJob<T>(
  { inCi, tree, ...options }: LocalRequest,
  context: ReplayContext,
  work: (job: LocalJob) => Promise<T>,
): Promise<T | NotRun> {
  const moved = tree ? await targetAt(tree.commit, inCi, context) : inCi
  if ('code' in moved) return blockedBy(moved)
  const files = tree?.entries.map(({ path }) => path) ?? inCi.source.files
  const target = { ...moved, source: { ...moved.source, files } }
  const notRun = await checkPlan(target.plan, context.ui)
  if (notRun) return notRun

  const effects = replayEffects({ ...context, sources: tree?.sources ?? context.sources })
  const reuse = {
    ...options,
    name: snapshotName(target, context),
    tested: inCi.source.tested,
    timeoutSeconds: target.timeoutSeconds,
  }
  return withPreparedJob(replayRequest(target, context), effects, reuse, (job) => work({ ...job, target }))
}

/** What the job has done so far. It is not timed, as the caller knows when it began. */
export function diagnosedResult({ runner, target }: LocalJob, context: ReplayContext): DiagnosedReplay {
  return diagnoseReplay({ ...runner.result(), start: 'job', seconds: 0 }, target.source, context.sanitizer)
}

/** Names the job's run, and the policy that its steps ran under. */
function snapshotName(
  { run, plan }: ReplayTarget,
  { settings, github, executor }: Pick<Context, 'settings' | 'github' | 'executor'>,
): string {
  const policy = [settings['allow-hosts'], settings.offline, settings.credentials, executor.capabilities]
  const job = [github.serverUrl, run.repository, run.id, plan.key, plan.contexts, plan.actionShas]
  return JSON.stringify([SAVED_STATE_FORMAT, job, policy])
}
