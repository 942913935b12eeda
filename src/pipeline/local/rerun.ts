import { observe } from '../../experiments/observation.js'
import type { Diagnosis, Failure } from '../../model/diagnosis.js'
import type { Blocker } from '../../model/plan.js'
import type { ReplayResult } from '../../model/replay.js'
import type { Obstacle } from '../../model/sandbox.js'
import type { WorkingTree } from '../../model/working-tree.js'
import { attemptResuming } from '../../replay/resumable.js'
import { countSetUpSteps, setUpInputs } from '../../replay/set-up-steps.js'
import { count } from '../../text/count.js'
import type { Context } from '../context.js'
import { diagnoseAttempt, type ReplayTarget } from '../investigate/replays.js'
import { planAt } from '../triage/planning.js'
import { refusalFor, sittingFor, vet, type NotRun } from './local-target.js'

/** Raised when what is kept between runs changes its shape. */
const KEPT_FORMAT = 1
const NO_WORKFLOW: Blocker = { code: 'no-workflow-file', message: 'The working tree has no workflow for this run.' }

export interface Rerun {
  readonly verdict: 'fixed' | 'not-reproduced' | 'still-failing' | 'failing-differently' | 'blocked'
  readonly reason: string
  /** Against the commit that CI tested. */
  readonly changedFiles: readonly string[]
  /** The steps whose work was taken over from an earlier rerun. */
  readonly reusedSteps: readonly string[]
  readonly failures: readonly Failure[]
  readonly excerpt: readonly string[]
  readonly obstacles: readonly Obstacle[]
  readonly notes: readonly string[]
  readonly seconds: number
}

/** Runs the failed job as the working tree has it, workflow included, and sets the outcome beside the original. */
export async function rerun(
  { subject: tested, original, tree }: { subject: ReplayTarget; original?: Diagnosis; tree: WorkingTree },
  context: Context,
): Promise<Rerun | NotRun> {
  const subject = await movedTo(tree, tested, context)
  if ('verdict' in subject) return subject
  const refusal = await vet(subject.plan, context)
  if (refusal) return refusal

  const setUp = subject.plan.steps.slice(0, countSetUpSteps(subject.plan))
  const { request, effects, timeoutSeconds } = sittingFor(subject, { ...context, sources: tree.sources })
  const name = nameOfSetUp({ ...subject, plan: { ...subject.plan, steps: setUp } }, tree, context)
  const attempt = await attemptResuming(request, effects, { setUpSteps: setUp.length, name, timeoutSeconds })
  const changedFiles = await context.sources.changedFiles(tested.source.tested, tree.commit)
  const diagnosis = diagnoseAttempt(attempt, subject, context)
  const sawTree = attempt.checkedOutSha === tree.commit.sha
  return {
    ...judge(attempt, { original, diagnosis, changes: sawTree ? changedFiles.length : 0 }),
    changedFiles,
    reusedSteps: attempt.reused ? setUp.map((step) => step.name) : [],
    failures: diagnosis?.failures ?? [],
    excerpt: diagnosis?.excerpt ?? [],
    obstacles: attempt.obstacles,
    notes: [...tree.notes, ...(sawTree ? [] : ['The job did not check out the working tree.']), ...attempt.notes],
    seconds: attempt.seconds,
  }
}

async function movedTo(
  { commit, entries }: WorkingTree,
  subject: ReplayTarget,
  context: Context,
): Promise<ReplayTarget | NotRun> {
  const run = { ...subject.run, headSha: commit.sha }
  const pullRequest = subject.pullRequest && { ...subject.pullRequest, headSha: commit.sha }
  const original = { plan: subject.plan, tested: subject.source.tested }
  const outcome = (await planAt({ run, pullRequest, commit }, original, context)) ?? { blocker: NO_WORKFLOW }
  if ('blocker' in outcome) return refusalFor(outcome.blocker)
  const source = { commit, tested: commit, files: entries.map(({ path }) => path) }
  return { ...subject, run, pullRequest, source, plan: outcome.plan }
}

/** All that the set-up steps' work depends on, and all that decided what they were let do. */
function nameOfSetUp(
  { run, plan, trust }: ReplayTarget,
  { entries }: WorkingTree,
  { settings, github }: Context,
): string {
  const { key, contexts, env, defaults, container, actionShas } = plan
  const steps = plan.steps.map(({ step, treatment }) => [step, treatment])
  const policy = [
    settings['allow-hosts'],
    settings.offline,
    settings.credentials,
    settings['allow-docker-socket'],
    trust,
  ]
  const job = [github.serverUrl, run.repository, run.id, key, contexts, env, defaults, container, actionShas, steps]
  // A line added above the job moves its steps, and changes nothing that they do.
  const withoutLines = (name: string, value: unknown): unknown =>
    typeof value === 'number' && /line$/i.test(name) ? undefined : value
  return JSON.stringify([KEPT_FORMAT, job, policy, setUpInputs(plan.steps, entries)], withoutLines)
}

function judge(
  attempt: ReplayResult,
  { original, diagnosis, changes }: { original?: Diagnosis; diagnosis?: Diagnosis; changes: number },
): Pick<Rerun, 'verdict' | 'reason'> {
  const step = `"${attempt.steps.at(-1)?.name ?? ''}"`
  switch (observe({ attempt, diagnosis }, original).outcome) {
    case 'passed':
      return changes > 0
        ? { verdict: 'fixed', reason: `${step} passes with your changes to ${count(changes, 'file')}.` }
        : { verdict: 'not-reproduced', reason: `${step} passes here, but on the very files that it failed on in CI.` }
    case 'same-failure':
      return { verdict: 'still-failing', reason: `${step} fails as it did in CI.` }
    case 'failed':
      return { verdict: 'still-failing', reason: `${step} fails. There is no log from CI to compare with.` }
    case 'partly-same-failure':
      if (diagnosis?.inconclusive) {
        return {
          verdict: 'still-failing',
          reason: `${step} fails silently, as in CI, though perhaps in another command.`,
        }
      }
      return { verdict: 'failing-differently', reason: `${step} has some of the failures that it had in CI, not all.` }
    case 'other-failure': {
      const how = attempt.outcome === 'failed' ? 'but not as it did in CI' : 'before the step that failed in CI'
      return { verdict: 'failing-differently', reason: `${step} fails, ${how}.` }
    }
    default:
      return { verdict: 'blocked', reason: attempt.obstacles[0]?.detail ?? 'The step that failed in CI did not run.' }
  }
}
