import { changesBetween } from '../experiments/changes.js'
import { findHistory, findPassingAttempt, type GreenRun, type History } from '../experiments/history.js'
import { readLog } from '../log/read-log.js'
import { optional } from '../model/errors.js'
import type { LastGreen } from '../model/report.js'
import type { Context } from './context.js'
import type { Case, Triage } from './triage.js'

/** What GitHub's other runs and attempts say about a failure. It takes no replay, so it serves Windows and macOS too. */
export interface Background {
  readonly history: History
  readonly passedInAttempt?: number
  readonly lastGreen?: LastGreen
}

const CHANGES_TO_SHOW = 20

export async function readBackground(failure: Case, triage: Triage, context: Context): Promise<Background> {
  const { run, pullRequest, hasOtherAttempts } = triage
  const { runs, settings } = context
  const { job } = failure.lead
  const wants = (name: 'repeat' | 'base' | 'changes'): boolean => settings.experiments.includes(name)
  const [history = {}, passedInAttempt] = await Promise.all([
    wants('base') || wants('changes') ? optional(findHistory(run, job, pullRequest, runs)) : undefined,
    wants('repeat') && hasOtherAttempts ? optional(findPassingAttempt(run, job, runs)) : undefined,
  ])
  const green = wants('changes') ? history.lastGreen : undefined
  return { history, passedInAttempt, lastGreen: green && (await optional(since(green, failure, context))) }
}

async function since(
  green: GreenRun,
  { log, lead, source, plan }: Case,
  { runs, sources }: Context,
): Promise<LastGreen> {
  const { repository, headSha, url } = green.run
  const filesChanged = async (): Promise<string[]> =>
    source ? sources.changedFiles(await sources.fetch({ repository, revision: headSha }), source.tested) : []
  const [download, files = []] = await Promise.all([
    log && runs.log(green.run, green.job, readLog),
    optional(filesChanged()),
  ])

  const logs = log && download && 'log' in download ? { green: download.log, failed: log } : undefined
  const workflowPath = plan?.workflowPath ?? green.run.workflowPath
  const changes = changesBetween(logs, files, { workflowPath, excerpt: lead.diagnosis.excerpt })
  const changesLeftOut = Math.max(0, changes.length - CHANGES_TO_SHOW)
  return { url, commit: headSha, changes: changes.slice(0, CHANGES_TO_SHOW), changesLeftOut }
}
