import { optional, type RefailError } from '../../model/errors.js'
import type { JobReport, Report } from '../../model/report.js'
import type { PullRequest } from '../../model/run.js'
import type { Safe } from '../../model/safe.js'
import { count } from '../../text/count.js'
import { nextSteps } from '../conclude/next-steps.js'
import { runFacts, sameFailureReport } from '../conclude/report.js'
import type { Context } from '../context.js'
import { concludePending } from '../publish/answers.js'
import { isAboutPullRequest } from '../triage/commits.js'
import { assignedJobs } from './fan-out.js'
import { mergeReplay } from './merge-replay.js'
import { readStageReports, type Stages } from './stage-reports.js'

type FanInContext = Pick<Context, 'runs' | 'sanitizer' | 'ui'>

interface MergedReport {
  readonly report: Safe<Report>
  readonly pullRequest?: PullRequest
}

/** The triage job's report, worded for the time while the replay jobs run. */
export async function diagnosisSoFar(stages: Stages, context: FanInContext): Promise<MergedReport> {
  const status = 'in-progress'
  const { triaged } = await readStageReports(stages, context.runs)
  const leads = assignedJobs(triaged).map((assigned) => ({ ...assigned, ...concludePending(status) }))
  return withLeads({ ...triaged, status }, leads, stages, context)
}

/** Merges the reports that the triage and replay jobs left. A replay job that was cancelled leaves a partial one. */
export async function fanIn(stages: Stages, context: FanInContext): Promise<MergedReport> {
  const { triaged, replayOf } = await readStageReports(stages, context.runs)
  const warnings = [...triaged.warnings]
  const leads: JobReport[] = []
  let status: Report['status']
  for (const assigned of assignedJobs(triaged)) {
    const replayed = await optional(replayOf(assigned.id), ({ message }) => warnings.push(message))
    const replay = replayed?.jobs.find(({ id }) => id === assigned.id)
    if (!replayed || !replay) continue
    // A forged warning could advise anything, so a replay job's warnings are counted and not quoted.
    const { length } = replayed.warnings.filter((warning) => !triaged.warnings.includes(warning))
    if (length > 0) {
      warnings.push(`The replay of "${assigned.name}" had ${count(length, 'warning')}. See the replay job's log.`)
    }
    if (replayed.status) status = 'interrupted'
    leads.push(mergeReplay(replay, assigned, stages.run))
  }
  return withLeads({ ...triaged, status, warnings }, leads, stages, context)
}

/** Untrusted code ran in the other jobs, so the report is sanitized again, and its run and pull request are the API's. */
async function withLeads(
  triaged: Report,
  leads: readonly JobReport[],
  { run }: Stages,
  { runs, sanitizer, ui }: FanInContext,
): Promise<MergedReport> {
  const warnings = new Set(triaged.warnings)
  const warn = ({ message }: RefailError): void => void warnings.add(message)
  const pullRequest = isAboutPullRequest(run)
    ? await optional(runs.pullRequest(run, triaged.run?.pullRequest), warn)
    : undefined
  const jobs = leads
    .map((lead) => ({ ...lead, nextSteps: nextSteps(lead, ui.settingStyle) }))
    .reduce(withLead, triaged.jobs)
  const report = { ...triaged, run: runFacts(run, pullRequest), jobs, warnings: [...warnings] }
  return { report: sanitizer.data(report), pullRequest }
}

/** A replay's result applies to the jobs that triage grouped with it, and to no others. */
function withLead(jobs: readonly JobReport[], lead: JobReport): readonly JobReport[] {
  return jobs.map((job) => {
    if (job.id === lead.id) return lead
    return lead.signature !== '' && job.signature === lead.signature ? sameFailureReport(lead, job) : job
  })
}
