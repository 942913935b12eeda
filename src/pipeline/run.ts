import { Budget } from '../experiments/budget.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { concludeInvestigation, type Conclusion } from './conclude/conclusion.js'
import { concludeSetupFailure, concludeWithoutReplay, withCausesFromLogs } from './conclude/not-replayed.js'
import { buildReport } from './conclude/report.js'
import type { Context } from './context.js'
import { completeFailures } from './investigate/complete-failures.js'
import { findCauses, type Investigation } from './investigate/find-cause.js'
import { inspectFailure, secondsForFix } from './investigate/inspection.js'
import { monitoringFor } from './investigate/monitored-step.js'
import { approveReplay, failuresToReplay, timeLeftInJob } from './investigate/replay-target.js'
import { startReplays } from './investigate/replays.js'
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
    const record = (conclusion: Conclusion): void => answers.record(failure, conclusion)
    // GitHub's other runs are read while the first replay runs.
    const reading = readRunHistory(failure, triage, context)
    const task = { failure, triage, reading, budget, sharers: toReplay.length - index, record }
    const [history, obstacle] = await Promise.all([reading, investigate(task, context).catch(concludeSetupFailure)])
    if (obstacle) record(await withCausesFromLogs(obstacle, { failure, triage, history }, context))
  }
}

interface InvestigationTask {
  readonly failure: ReplayableFailure
  readonly triage: Triage
  readonly reading: Promise<RunHistory>
  readonly budget: Budget
  /** How many failures the budget still has to cover, this one included. */
  readonly sharers: number
  /** Takes the conclusion so far, whenever the evidence has grown. It returns at once. */
  readonly record: (conclusion: Conclusion) => void
}

/** Replays one failed job, finds whose fault it is, and looks inside it. Gives a conclusion only if it may not start. */
async function investigate(task: InvestigationTask, context: Context): Promise<Conclusion | undefined> {
  const { failure, triage, reading, budget, sharers, record } = task
  const jobTime = timeLeftInJob(failure, triage, context.now)
  const monitoring = await budget.excluding(() => monitoringFor(failure, reading))
  const approved = await budget.excluding(() => approveReplay(failure, triage, { jobTime, monitoring }, context))
  if ('verdict' in approved) return approved

  const started = await budget.excluding(() => startReplays(approved, context))
  const { replayer } = started
  try {
    const history = await budget.excluding(() => reading)
    const share = budget.share(sharers).atMost(jobTime.secondsLeft)
    const { target, first } = await completeFailures(started, share, context)
    const conclude = (sofar: Investigation): Conclusion => concludeInvestigation(sofar, { failure, target, history })

    const search = {
      failure,
      target,
      replayer,
      first,
      history,
      budget: share.reserve(secondsForFix(share, first, context.settings)),
    }
    const investigation = await findCauses({ ...search, onProgress: (sofar) => record(conclude(sofar)) }, context)
    const conclusion = conclude(investigation)
    record(conclusion)

    record({
      ...conclusion,
      inspection: await inspectFailure({ target, replayer, investigation, budget: share }, context),
    })
    return undefined
  } finally {
    await replayer.close()
  }
}

/** A report from the logs alone. */
export function explainRun(triage: Triage, { sanitizer, ui }: Pick<Context, 'sanitizer' | 'ui'>): Safe<Report> {
  return sanitizer.data(buildReport(triage, new Map(), ui.settingStyle))
}
