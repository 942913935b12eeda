import { COMPARING } from '../../experiments/experiment.js'
import {
  findFailedElsewhere,
  findGreenOfPullRequest,
  findHistory,
  type BranchHistory,
  type OtherJob,
} from '../../experiments/history/branch-history.js'
import { changesBetween } from '../../experiments/history/changes.js'
import { baseOf } from '../../experiments/history/reference-commits.js'
import type { StepDiagnoses } from '../../experiments/original-failures.js'
import { optional, type RefailError } from '../../model/errors.js'
import type { LastGreen } from '../../model/report.js'
import type { Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import { readStepsElsewhere, type StepsElsewhere } from '../triage/other-runs.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import { workingDirectoriesOf } from '../triage/planning.js'
import type { Triage } from '../triage/triage.js'
import { findBranchStart } from './branch-start.js'

/** What GitHub's other runs say about a failed job. It takes no replay, so it works for Windows and macOS too. */
export interface RunHistory {
  readonly branch: BranchHistory
  /** The job's failed steps in the runs that the branch's history points to. */
  readonly logs: readonly LoggedRun[]
  /** The same steps in recent failed runs of other branches. */
  readonly elsewhere: readonly StepDiagnoses[]
  readonly lastGreen?: LastGreen
  /** What could not be read. */
  readonly warnings: readonly string[]
}

interface LoggedRun {
  readonly run: Run
  readonly steps: StepDiagnoses
  readonly passedOnRetry?: boolean
}

type HistoryContext = Pick<Context, 'settings' | 'runs' | 'sources' | 'sanitizer' | 'logger'>

export const NO_HISTORY: RunHistory = { branch: {}, logs: [], elsewhere: [], warnings: [] }
const CHANGES_TO_SHOW = 20

export async function readRunHistory(
  failure: PlannedFailure,
  triage: Triage,
  context: HistoryContext,
): Promise<RunHistory> {
  const { runs, settings } = context
  if (!settings.experiments.some((name) => name === 'changes' || COMPARING.includes(name))) return NO_HISTORY
  const { run, pullRequest } = triage
  const { lead, plan, source } = failure
  const warnings: string[] = []
  const warn = ({ message }: RefailError): void => void warnings.push(`Earlier runs could not be read. ${message}`)

  const base = pullRequest && { baseRef: pullRequest.baseRef, baseSha: baseOf(run, pullRequest, source?.commit) }
  const branch = await optional(findHistory(run, lead.job, base, runs), warn)
  if (!branch) return { ...NO_HISTORY, branch: { isUnreadable: true }, warnings }

  const tree = { files: source?.files, workingDirectories: plan && workingDirectoriesOf(plan) }
  const read = async (other: OtherJob): Promise<OtherJob & StepsElsewhere> => ({
    ...other,
    ...((await optional(readStepsElsewhere(lead, other, tree, context), warn)) ?? { steps: [] }),
  })
  const { withoutChange, retried } = branch
  const showsChanges = settings.experiments.includes('changes')
  const ownGreen =
    showsChanges && pullRequest && !branch.lastGreen
      ? await optional(findGreenOfPullRequest(run, lead.job, runs), warn)
      : undefined
  const green = branch.lastGreen ?? ownGreen
  const greenLog = green && (await read(green))
  const others = [withoutChange?.job.id === green?.job.id ? undefined : withoutChange, retried].filter(
    (each) => each !== undefined,
  )
  const logs = [...(await Promise.all(others.map(read))), ...(branch.lastGreen && greenLog ? [greenLog] : [])]

  // Other branches cost the most requests, so they are read for the run's first failure only.
  const failedElsewhere =
    triage.failures[0] === failure ? await optional(findFailedElsewhere(run, lead.job, runs), warn) : []
  const elsewhere = await Promise.all(
    (failedElsewhere ?? []).map(async (other) => logs.find(({ job }) => job.id === other.job.id) ?? read(other)),
  )

  // A pull request's own green run is known by its head, so it is compared with this head and not with the merge.
  const failedAt = (branch.lastGreen && source?.tested.sha) ?? run.headSha
  const isNewBranch = run.event === 'push' && !branch.previous && source?.tested.sha === run.headSha
  const warnOfStart = ({ message }: RefailError): void =>
    void warnings.push(`The branch's starting point could not be found. ${message}`)
  const start = isNewBranch ? await optional(findBranchStart(run, source.tested, context), warnOfStart) : undefined
  return {
    branch: { ...branch, start },
    logs: logs.map((each) => ({ run: each.run, steps: each.steps, passedOnRetry: each.job === retried?.job })),
    elsewhere: elsewhere.map(({ steps }) => steps),
    lastGreen: showsChanges && greenLog ? await changesSince(greenLog, failedAt, failure, context) : undefined,
    warnings,
  }
}

async function changesSince(
  green: OtherJob & StepsElsewhere,
  failedAt: string,
  { log, lead, plan, source }: PlannedFailure,
  { sources, logger }: HistoryContext,
): Promise<LastGreen> {
  const { repository, headSha, url } = green.run
  const warn = ({ message }: RefailError): void =>
    logger.warn(`The comparison with the last green run is incomplete. ${message}`)
  const fetch = (revision: string): Promise<Commit> => sources.fetch({ repository, revision })
  const changedFiles = async (): Promise<string[]> => sources.changedFiles(await fetch(headSha), await fetch(failedAt))
  const files = (source && (await optional(changedFiles(), warn))) ?? []

  const logs = log && green.log && { green: green.log, failed: log }
  const workflowPath = plan?.workflowPath ?? green.run.workflowPath
  const changes = changesBetween(logs, files, { workflowPath, excerpt: lead.diagnosis.excerpt })
  const changesLeftOut = Math.max(0, changes.length - CHANGES_TO_SHOW)
  return { url, commit: headSha, changes: changes.slice(0, CHANGES_TO_SHOW), changesLeftOut }
}
