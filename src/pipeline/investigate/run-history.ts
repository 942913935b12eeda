import { changesBetween } from '../../experiments/changes.js'
import {
  findGreenOfPullRequest,
  findHistory,
  findPassingAttempt,
  type GreenRun,
  type History,
} from '../../experiments/history.js'
import { COMPARING } from '../../experiments/policy.js'
import { readLog } from '../../log/read-log.js'
import { optional } from '../../model/errors.js'
import type { LastGreen } from '../../model/report.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import type { Case, Triage } from '../triage/triage.js'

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
  const needsHistory = settings.experiments.some((name) => name === 'changes' || COMPARING.includes(name))
  const [history = {}, passedInAttempt] = await Promise.all([
    needsHistory ? optional(findHistory(run, job, pullRequest, runs)) : undefined,
    hasOtherAttempts
      ? optional(findPassingAttempt(run, [job, ...failure.others.map((other) => other.job)], runs))
      : undefined,
  ])
  if (!settings.experiments.includes('changes')) return { history, passedInAttempt }

  const green = history.lastGreen ?? (pullRequest && (await optional(findGreenOfPullRequest(run, job, runs))))
  // A pull request's own green run is known by its head, so it is compared with this head and not with the merge.
  const failedAt = history.lastGreen ? failure.source?.tested.sha : undefined
  return {
    history,
    passedInAttempt,
    lastGreen: green && (await since(green, failedAt ?? run.headSha, failure, context)),
  }
}

async function since(green: GreenRun, failedAt: string, failure: Case, context: Context): Promise<LastGreen> {
  const { log, lead, plan } = failure
  const { runs, sources } = context
  const { repository, headSha, url } = green.run
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository, revision })
  const filesChanged = async (): Promise<string[]> => sources.changedFiles(await fetch(headSha), await fetch(failedAt))
  const [download, files = []] = await Promise.all([
    log && optional(runs.log(green.run, green.job, readLog)),
    failure.source && optional(filesChanged()),
  ])

  const logs = log && download && 'log' in download ? { green: download.log, failed: log } : undefined
  const workflowPath = plan?.workflowPath ?? green.run.workflowPath
  const changes = changesBetween(logs, files, { workflowPath, excerpt: lead.diagnosis.excerpt })
  const changesLeftOut = Math.max(0, changes.length - CHANGES_TO_SHOW)
  return { url, commit: headSha, changes: changes.slice(0, CHANGES_TO_SHOW), changesLeftOut }
}
