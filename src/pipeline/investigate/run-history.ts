import { changesBetween } from '../../experiments/changes.js'
import { findGreenOfPullRequest, findHistory, type BranchHistory, type GreenRun } from '../../experiments/history.js'
import { COMPARING } from '../../experiments/policy.js'
import { readLog } from '../../log/read-log.js'
import { optional, type RefailError } from '../../model/errors.js'
import type { LastGreen } from '../../model/report.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import type { Triage } from '../triage/triage.js'

/** What GitHub's other runs and attempts say about a failure. It takes no replay, so it works for Windows and macOS too. */
export interface RunHistory {
  readonly branch: BranchHistory
  readonly passedInAttempt?: number
  readonly lastGreen?: LastGreen
  /** What could not be read. */
  readonly warnings: readonly string[]
}

const CHANGES_TO_SHOW = 20

export async function readRunHistory(
  failure: PlannedFailure,
  { run, pullRequest }: Triage,
  context: Pick<Context, 'settings' | 'runs' | 'sources' | 'logger'>,
): Promise<RunHistory> {
  const { runs, settings } = context
  const { lead, passedInAttempt } = failure
  const warnings: string[] = []
  const warn = ({ message }: RefailError): void => void warnings.push(`Earlier runs could not be read. ${message}`)

  const needsHistory = settings.experiments.some((name) => name === 'changes' || COMPARING.includes(name))
  const found = needsHistory ? await optional(findHistory(run, lead.job, pullRequest, runs), warn) : {}
  const branch = found ?? { isUnreadable: true }
  if (!found || !settings.experiments.includes('changes')) return { branch, passedInAttempt, warnings }

  const green = found.lastGreen ?? (pullRequest && (await optional(findGreenOfPullRequest(run, lead.job, runs), warn)))
  // A pull request's own green run is known by its head, so it is compared with this head and not with the merge.
  const failedAt = (found.lastGreen && failure.source?.tested.sha) ?? run.headSha
  const lastGreen = green && (await changesSince(green, failedAt, failure, context))
  return { branch, passedInAttempt, lastGreen, warnings }
}

async function changesSince(
  green: GreenRun,
  failedAt: string,
  { log, lead, plan, source }: PlannedFailure,
  { runs, sources, logger }: Pick<Context, 'runs' | 'sources' | 'logger'>,
): Promise<LastGreen> {
  const { repository, headSha, url } = green.run
  const warn = ({ message }: RefailError): void =>
    logger.warn(`The comparison with the last green run is incomplete. ${message}`)
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository, revision })
  const changedFiles = async (): Promise<string[]> => sources.changedFiles(await fetch(headSha), await fetch(failedAt))
  const [download, files = []] = await Promise.all([
    log && optional(runs.log(green.run, green.job, readLog), warn),
    source && optional(changedFiles(), warn),
  ])

  const logs = log && download && 'log' in download ? { green: download.log, failed: log } : undefined
  const workflowPath = plan?.workflowPath ?? green.run.workflowPath
  const changes = changesBetween(logs, files, { workflowPath, excerpt: lead.diagnosis.excerpt })
  const changesLeftOut = Math.max(0, changes.length - CHANGES_TO_SHOW)
  return { url, commit: headSha, changes: changes.slice(0, CHANGES_TO_SHOW), changesLeftOut }
}
