import { Budget } from '../experiments/budget.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { concludeExperiments, withHistory, type Conclusion } from './conclude/conclusion.js'
import { concludeSetupFailure, concludeWithoutReplay } from './conclude/not-replayed.js'
import { buildReport } from './conclude/report.js'
import type { Context } from './context.js'
import { findCause, firstReplay } from './investigate/find-cause.js'
import { inspectFailure, secondsForInspection } from './investigate/inspection.js'
import { approveReplay, failuresToReplay, timeLeftInJob } from './investigate/replay-target.js'
import { openReplayer } from './investigate/replays.js'
import { readRunHistory, type RunHistory } from './investigate/run-history.js'
import { Answers, type ReportReceiver } from './publish/answers.js'
import type { FailedRun } from './triage/failed-run.js'
import type { ReplayableFailure } from './triage/replayable.js'
import { triageRun, type Triage } from './triage/triage.js'

/** What the action and the CLI each do in their own way. */
export interface PipelineHooks extends ReportReceiver {
  /** Narrows or adjusts the failures to investigate. */
  select?(triage: Triage): Promise<Triage>
}

/** From a failed run to a delivered report. When it is cut short, it delivers what is known before it throws. */
export async function runPipeline(failedRun: FailedRun, hooks: PipelineHooks, context: Context): Promise<Safe<Report>> {
  const found = await triageRun(failedRun, context)
  const triage = (await hooks.select?.(found)) ?? found
  const answers = new Answers(triage, hooks, context)
  return answers.deliverAfter(investigateAll(triage, answers, context))
}

async function investigateAll(triage: Triage, answers: Answers, context: Context): Promise<void> {
  const toReplay = failuresToReplay(triage, context.settings)
  if (toReplay.length > 0) await answers.publishDiagnosis(toReplay)

  for (const failure of triage.failures.filter((each) => !toReplay.some((chosen) => chosen === each))) {
    answers.record(failure, await concludeWithoutReplay(failure, triage, context))
  }

  // Replays share one machine, so they run one at a time.
  const budget = new Budget(context.settings['time-budget'], context.now)
  for (const [index, failure] of toReplay.entries()) {
    const reading = readRunHistory(failure, triage, context)
    const onConclusion = (conclusion: Conclusion): void =>
      answers.record(failure, withHistory(conclusion, { passedInAttempt: failure.passedInAttempt, warnings: [] }))
    const sharers = toReplay.length - index
    const investigating = investigate({ failure, triage, reading, budget, sharers, onConclusion }, context)
    const [history, conclusion] = await Promise.all([reading, investigating.catch(concludeSetupFailure)])
    answers.record(failure, withHistory(conclusion, history))
  }
}

interface Investigation {
  readonly failure: ReplayableFailure
  readonly triage: Triage
  /** GitHub's other runs are read while the first replay runs. */
  readonly reading: Promise<RunHistory>
  readonly budget: Budget
  /** How many failures the budget still has to cover, this one included. */
  readonly sharers: number
  /** Takes the conclusion so far, whenever the evidence has grown. It returns at once. */
  readonly onConclusion: (conclusion: Conclusion) => void
}

/** One failure: replay it, find whose fault it is, and look inside it. */
async function investigate(investigation: Investigation, context: Context): Promise<Conclusion> {
  const { failure, triage, reading, budget, sharers, onConclusion } = investigation
  const { settings } = context
  const jobTime = timeLeftInJob(failure, triage, context.now)
  const target = await budget.excluding(() => approveReplay(failure, triage, jobTime, context))
  if ('verdict' in target) return target

  const replayer = openReplayer(target, context)
  try {
    const first = await budget.excluding(() => firstReplay(replayer, target, context))
    const history = await budget.excluding(() => reading)

    const share = budget.share(sharers).atMost(jobTime.secondsLeft)
    const experimentBudget = share.reserve(secondsForInspection(share, first, settings))
    const experiments = await findCause({ target, replayer, first, history, budget: experimentBudget }, context)
    const conclusion = await concludeExperiments(experiments, failure, target, context)
    onConclusion(conclusion)

    const inspection = await inspectFailure({ target, replayer, experiments, budget: share }, context)
    return { ...conclusion, inspection }
  } finally {
    await replayer.close()
  }
}

/** A report from the logs alone. */
export function explainRun(triage: Triage, { sanitizer, ui }: Pick<Context, 'sanitizer' | 'ui'>): Safe<Report> {
  return sanitizer.data(buildReport(triage, new Map(), ui.settingStyle))
}
