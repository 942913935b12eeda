import { isIncomplete } from '../../diagnose/result-files/completion.js'
import { Budget } from '../../experiments/budget.js'
import type { StepDiagnoses } from '../../experiments/original-failures.js'
import { hangLimitsOf, type Monitoring } from '../../inspect/post-mortem/monitoring.js'
import type { Trust } from '../../model/egress.js'
import { RefailError } from '../../model/errors.js'
import type { Blocker, JobPlan, Risk } from '../../model/plan.js'
import type { Job, PullRequest, Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import type { Settings } from '../../settings/settings.js'
import type { Conclusion } from '../conclude/conclusion.js'
import { concludeBlocked, concludeUnconfirmedRisks } from '../conclude/not-replayed.js'
import type { Context } from '../context.js'
import { laterStepsOf, originalsOf } from '../triage/failure-groups.js'
import type { FailedSource } from '../triage/planned-failures.js'
import { planAt } from '../triage/planning.js'
import { isReplayable, type ReplayableFailure } from '../triage/replayable.js'
import type { Triage } from '../triage/triage.js'
import { trustOf } from './trust.js'

/** A failure that has been cleared for replay. */
export interface ReplayTarget {
  readonly run: Run
  readonly pullRequest?: PullRequest
  readonly source: FailedSource
  readonly plan: JobPlan
  /** The diagnosis of each of the job's failed steps. All are undefined when its log could not be read. */
  readonly originals: StepDiagnoses
  /** The names of the steps that the job never got to. No replay runs them. */
  readonly laterSteps: readonly string[]
  readonly trust: Trust
  readonly linksTemporaryFolder?: boolean
  readonly monitoring?: Monitoring
  /** The step whose JUnit XML is read. With `namesTests`, its failures are the tests in those files. */
  readonly resultFiles?: { readonly ordinal: number; readonly namesTests: boolean }
  /** The limit on any one replay. */
  readonly timeoutSeconds: number
  /** How long any of its sandboxes may live. */
  readonly lifetimeSeconds: number
}

const MIN_TIMEOUT_SECONDS = 600
const DEFAULT_JOB_MINUTES = 360
/** Kept back from the job's own timeout, to clean up and publish in. */
const PUBLISHING_SECONDS = 45
/** How long a sandbox outlives its last experiment. This also bounds an image's pull. */
const CLOSING_SECONDS = 20
const SHORTEST_USEFUL_REPLAY_SECONDS = 5

const OUT_OF_TIME: Blocker = {
  code: 'out-of-time',
  message: "The job's own timeout-minutes leaves no time for a replay.",
}

export function failuresToReplay({ failures }: Triage, settings: Pick<Settings, 'max-replays'>): ReplayableFailure[] {
  return failures.filter(isReplayable).slice(0, settings['max-replays'])
}

/** As a step of the failed job, refail must end before that job's own `timeout-minutes`. */
export function timeLeftInJob({ lead, plan }: ReplayableFailure, { ownJob }: Triage, now: () => number): Budget {
  const limit = (plan.timeoutMinutes ?? DEFAULT_JOB_MINUTES) * 60
  return new Budget(ownJob ? limit - durationOf(lead.job, now()) - PUBLISHING_SECONDS : Infinity, now)
}

/** Has the plan's risks confirmed, and decides how far to trust the code and how long it may run. */
export async function approveReplay(
  failure: ReplayableFailure,
  { run, pullRequest }: Triage,
  { jobTime, monitoring }: { jobTime: Budget; monitoring?: Monitoring },
  context: Pick<Context, 'settings' | 'executor' | 'sources' | 'ui' | 'logger' | 'now'>,
): Promise<ReplayTarget | Conclusion> {
  const { plan, source, lead } = failure
  const { settings, ui, now } = context
  if (plan.risks.length > 0 && !(await ui.reviewRisks(plan))) return concludeUnconfirmedRisks(plan.risks)
  if (jobTime.secondsLeft < SHORTEST_USEFUL_REPLAY_SECONDS) return concludeBlocked([OUT_OF_TIME])

  const trust = await trustOf(run, source, plan, context)
  const wanted =
    settings.timeout ?? Math.max(MIN_TIMEOUT_SECONDS, 2 * usualDuration(durationOf(lead.job, now()), monitoring))
  const timeoutSeconds = Math.min(wanted, jobTime.secondsLeft)
  const lifetimeSeconds = Math.min(timeoutSeconds + settings['time-budget'], jobTime.secondsLeft) + CLOSING_SECONDS
  const originals = originalsOf(failure)
  const ordinal = originals.findIndex((original) => !original || isIncomplete(original))
  const resultFiles = ordinal < 0 || monitoring ? undefined : { ordinal, namesTests: false }
  return {
    run,
    pullRequest,
    source,
    plan,
    originals,
    laterSteps: laterStepsOf(lead),
    trust,
    timeoutSeconds,
    lifetimeSeconds,
    monitoring,
    resultFiles,
  }
}

/** A job that hung may have run for hours, which says nothing about how long a replay needs. */
function usualDuration(jobSeconds: number, monitoring: Monitoring | undefined): number {
  if (monitoring?.kind !== 'hang') return jobSeconds
  return Math.max(0, jobSeconds - monitoring.originalSeconds) + 2 * hangLimitsOf(monitoring).quietSeconds
}

/** The same job on another commit, by that commit's own workflow. */
export async function targetAt(
  commit: Commit,
  target: ReplayTarget,
  context: Pick<Context, 'executor' | 'github' | 'sources' | 'logger'>,
): Promise<ReplayTarget | Blocker> {
  const run = { ...target.run, headSha: commit.sha }
  const pullRequest = target.pullRequest && { ...target.pullRequest, headSha: commit.sha }
  const outcome = await planAt(
    { run, pullRequest, commit },
    { plan: target.plan, tested: target.source.tested },
    context,
  )
  if ('blocker' in outcome) return outcome.blocker
  return { ...target, run, pullRequest, plan: outcome.plan, source: { ...target.source, commit, tested: commit } }
}

/** Throws, with the reason, when the job cannot or may not be replayed on `commit`. */
export async function approvedTargetAt(
  commit: Commit,
  target: ReplayTarget,
  context: Pick<Context, 'settings' | 'executor' | 'github' | 'sources' | 'logger'>,
): Promise<ReplayTarget> {
  const other = await targetAt(commit, target, context)
  if ('code' in other) throw new RefailError('setup', other.message)
  const { blockers, risks } = other.plan
  if (blockers[0]) throw new RefailError('setup', blockers[0].message)

  // Whoever confirmed the tested commit's risks has not seen another commit's.
  const isNew = ({ code }: Risk): boolean => !target.plan.risks.some((seen) => seen.code === code)
  const unconfirmed = risks.find((risk) => risk.needsConfirmation && isNew(risk))
  if (!unconfirmed || context.settings['accept-risks']) return other
  throw new RefailError('setup', `Its workflow has a risk that nobody has confirmed. ${unconfirmed.message}`)
}

function durationOf({ startedAt, completedAt }: Job, now: number): number {
  if (startedAt === undefined) return 0
  return ((completedAt === undefined ? now : Date.parse(completedAt)) - Date.parse(startedAt)) / 1000
}
