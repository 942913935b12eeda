import { passedOnGitHub } from '../../experiments/flakiness.js'
import { isRefailError } from '../../model/errors.js'
import type { Blocker, JobPlan } from '../../model/plan.js'
import type { Job } from '../../model/run.js'
import { count } from '../../text/count.js'
import { notReplayed } from '../conclude/not-replayed.js'
import type { Context } from '../context.js'
import type { Case, Triage } from '../triage/triage.js'
import { replayAndInspect, type InspectedConclusion as Conclusion } from './replay-session.js'
import { readBackground, type Background } from './run-history.js'
import type { Allowance } from './study.js'
import { trustOf } from './trust.js'

const LEAST_FIRST_REPLAY_SECONDS = 600
const DEFAULT_JOB_MINUTES = 360
/** What is kept back from a job's own timeout, to clean up and publish in. */
const PUBLISHING_SECONDS = 45
/** How long a sandbox outlives its last experiment. It also bounds an image's pull. */
const CLOSING_SECONDS = 20
const SHORTEST_USEFUL_REPLAY_SECONDS = 5

function isReplayable(failure: Case): boolean {
  return !failure.lead.diagnosis.platformFault && failure.plan !== undefined && failure.blockers.length === 0
}

export function casesToReplay({ failures: cases }: Triage, { settings }: Context): Case[] {
  return cases.filter(isReplayable).slice(0, settings['max-replays'])
}

/** The second stage: one conclusion for each of the triage's cases. Replays run one at a time, as they share a machine. */
export async function replayCases(triage: Triage, context: Context): Promise<Map<Case, Conclusion>> {
  const { settings, now } = context
  const chosen = casesToReplay(triage, context)
  let budgetSeconds = settings['time-budget']
  const conclusions = new Map<Case, Conclusion>()
  for (const failure of triage.failures) {
    if (!chosen.includes(failure)) {
      conclusions.set(failure, await withoutReplay(failure, triage, context))
      continue
    }
    const share = budgetSeconds / (chosen.length - chosen.indexOf(failure))
    let experimentsBegan: number | undefined
    const takeShare = (): number => {
      experimentsBegan = now()
      return share
    }
    conclusions.set(failure, await withReplay(failure, triage, takeShare, context))
    budgetSeconds -= (now() - (experimentsBegan ?? now())) / 1000
  }
  return conclusions
}

/** All that can be said of a case that is not replayed here. */
export async function withoutReplay(failure: Case, triage: Triage, context: Context): Promise<Conclusion> {
  const limit = context.settings['max-replays']
  const overLimit = {
    code: 'max-replays',
    message: `Only ${count(limit, 'failure')} of a run may be replayed.`,
    setting: 'max-replays',
  }
  const conclusion = notReplayed(
    failure.lead.diagnosis.platformFault,
    isReplayable(failure) ? [overLimit] : failure.blockers,
  )
  // Each case's background costs requests, which a run with a great many failures cannot afford.
  const isWorthIt = !failure.lead.diagnosis.platformFault && triage.failures.indexOf(failure) < Math.max(limit, 1)
  return isWorthIt ? withBackground(conclusion, await readBackground(failure, triage, context)) : conclusion
}

function withBackground(conclusion: Conclusion, { lastGreen, passedInAttempt }: Background): Conclusion {
  if (passedInAttempt === undefined || conclusion.verdict === 'flaky') return { ...conclusion, lastGreen }
  const explanation = passedOnGitHub(passedInAttempt)
  return { ...conclusion, lastGreen, verdict: 'flaky', reason: explanation, cause: { kind: 'flaky', explanation } }
}

async function withReplay(
  failure: Case,
  triage: Triage,
  takeShare: () => number,
  context: Context,
): Promise<Conclusion> {
  const background = readBackground(failure, triage, context)
  const [conclusion] = await Promise.all([tryReplay(failure, triage, { background, takeShare }, context), background])
  return withBackground(conclusion, await background)
}

async function tryReplay(
  failure: Case,
  triage: Triage,
  { background, takeShare }: { background: Promise<Background>; takeShare: () => number },
  context: Context,
): Promise<Conclusion> {
  const { plan, source, lead } = failure
  if (!plan || !source) return notReplayed(undefined, failure.blockers)
  if (plan.risks.length > 0 && !(await context.ui.reviewRisks(plan))) return risksRefused(plan)

  const secondsLeft = (): number => (triage.ownJob ? secondsUntilTimeout(lead.job, plan, context.now()) : Infinity)
  const wanted =
    context.settings.timeout ?? Math.max(LEAST_FIRST_REPLAY_SECONDS, 2 * durationOf(lead.job, context.now()))
  if (secondsLeft() < SHORTEST_USEFUL_REPLAY_SECONDS) return notReplayed(undefined, [OUT_OF_TIME])
  const allowance: Allowance = {
    firstReplaySeconds: Math.min(wanted, secondsLeft()),
    experimentSeconds: () => Math.min(takeShare(), secondsLeft()),
  }

  const { run, pullRequest } = triage
  const trust = await trustOf(run, source, plan, context)
  const lifetimeSeconds =
    Math.min(allowance.firstReplaySeconds + context.settings['time-budget'], secondsLeft()) + CLOSING_SECONDS
  const subject = { run, pullRequest, source, plan, trust, lifetimeSeconds }
  try {
    return await replayAndInspect(failure, subject, { background, allowance }, context)
  } catch (error) {
    if (!isRefailError(error) || error.kind === 'interrupted') throw error
    return notReplayed(undefined, [
      { code: error.kind === 'no-engine' ? 'no-engine' : 'setup-failed', message: error.message },
    ])
  }
}

const OUT_OF_TIME: Blocker = {
  code: 'out-of-time',
  message: "The job's own timeout-minutes leaves no time for a replay.",
}

function risksRefused({ risks }: JobPlan): Conclusion {
  const unconfirmed = risks.filter(({ needsConfirmation }) => needsConfirmation)
  const [{ message, path, line } = { message: '', path: '', line: 0 }] = unconfirmed
  const reason = `The job has ${count(unconfirmed.length, 'risk')} that nobody has confirmed, the first at \`${path}:${line}\`. ${message} The \`accept-risks\` setting lifts that.`
  return { ...notReplayed(undefined), verdict: 'blocked', reason }
}

function durationOf({ startedAt, completedAt }: Job, now: number): number {
  return startedAt === undefined
    ? 0
    : ((completedAt === undefined ? now : Date.parse(completedAt)) - Date.parse(startedAt)) / 1000
}

function secondsUntilTimeout(job: Job, plan: JobPlan, now: number): number {
  return (plan.timeoutMinutes ?? DEFAULT_JOB_MINUTES) * 60 - durationOf(job, now) - PUBLISHING_SECONDS
}
