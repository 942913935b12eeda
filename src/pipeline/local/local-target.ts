import type { Blocker, JobPlan } from '../../model/plan.js'
import type { ReplayRequest } from '../../model/replay.js'
import type { ReplayEffects } from '../../replay/effects.js'
import type { Context } from '../context.js'
import { replayEffects, type ReplayTarget } from '../investigate/replays.js'
import { trustOf } from '../investigate/trust.js'
import type { Case, Triage } from '../triage/triage.js'

// What `shell` and `rerun` share. Somebody is there to interrupt them, so their time is only bounded as a job's is.

const LONGEST_JOB_SECONDS = 6 * 3600
const LIFETIME_SECONDS = 2 * LONGEST_JOB_SECONDS

/** Why nothing was run. */
export interface NotRun {
  readonly verdict: 'blocked' | 'not-replayed'
  readonly reason: string
  readonly blocker?: Blocker
}

export interface Sitting {
  readonly request: ReplayRequest
  readonly effects: ReplayEffects
  readonly timeoutSeconds: number
}

/** The case as CI had it. It may run only once its plan, or the one that replaces it, has passed `vet`. */
export async function subjectOf(failure: Case, triage: Triage, context: Context): Promise<ReplayTarget | NotRun> {
  const { plan, source, blockers } = failure
  const { run, pullRequest } = triage
  if (!plan || !source) return refusalFor(blockers[0])
  const trust = await trustOf(run, source, plan, context)
  return { run, pullRequest, source, plan, trust, lifetimeSeconds: LIFETIME_SECONDS }
}

export async function vet(plan: JobPlan, { ui }: Context): Promise<NotRun | undefined> {
  if (plan.blockers.length > 0) return refusalFor(plan.blockers[0])
  if (plan.risks.length === 0 || (await ui.reviewRisks(plan))) return undefined
  return { verdict: 'blocked', reason: 'The job has risks that nobody has confirmed. --accept-risks lifts that.' }
}

export function refusalFor(blocker: Blocker | undefined): NotRun {
  return { verdict: 'not-replayed', reason: blocker?.message ?? 'The job cannot be replayed.', blocker }
}

export function sittingFor({ source, ...subject }: ReplayTarget, context: Context): Sitting {
  const { settings, github } = context
  return {
    request: { ...subject, ...github, commit: source.commit, image: settings.image },
    effects: replayEffects(context),
    timeoutSeconds: settings.timeout ?? LONGEST_JOB_SECONDS,
  }
}
