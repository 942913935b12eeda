import type { Blocker, JobPlan } from '../../model/plan.js'
import type { Context, UserInterface } from '../context.js'
import type { ReplayTarget } from '../investigate/replay-target.js'
import { trustOf } from '../investigate/trust.js'
import { laterStepsOf, originalsOf } from '../triage/failure-groups.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import type { Triage } from '../triage/triage.js'

// What `shell`, `exec` and `rerun` share. The user can interrupt them, so they get as long as GitHub gives a job.

const LONGEST_JOB_SECONDS = 6 * 3600
export const LIFETIME_SECONDS = 2 * LONGEST_JOB_SECONDS

/** Why nothing was run. */
export interface NotRun {
  readonly verdict: 'blocked' | 'not-replayed'
  readonly reason: string
  readonly blocker?: Blocker
}

/** The failed job as CI had it. Its plan, or the one that replaces it, must pass `checkPlan` before it runs. */
export async function localTarget(
  failure: PlannedFailure,
  { run, pullRequest }: Triage,
  context: Pick<Context, 'settings' | 'executor' | 'sources' | 'logger'>,
): Promise<ReplayTarget | NotRun> {
  const { plan, source, blockers } = failure
  if (!plan || !source) return blockedBy(blockers[0])
  return {
    run,
    pullRequest,
    source,
    plan,
    originals: originalsOf(failure),
    laterSteps: laterStepsOf(failure.lead),
    trust: await trustOf(run, source, plan, context),
    timeoutSeconds: context.settings.timeout ?? LONGEST_JOB_SECONDS,
    lifetimeSeconds: LIFETIME_SECONDS,
  }
}

/** Undefined when the plan may run. */
export async function checkPlan(plan: JobPlan, ui: UserInterface): Promise<NotRun | undefined> {
  if (plan.blockers.length > 0) return blockedBy(plan.blockers[0])
  if (plan.risks.length === 0 || (await ui.reviewRisks(plan))) return undefined
  return {
    verdict: 'blocked',
    reason: 'The job has risks that nobody has confirmed. Pass --accept-risks to run it anyway.',
  }
}

export function blockedBy(blocker: Blocker | undefined): NotRun {
  return { verdict: 'not-replayed', reason: blocker?.message ?? 'The job cannot be replayed.', blocker }
}
