import type { Blocker } from '../../model/plan.js'
import type { JobReport, Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import type { Conclusion } from '../conclude/conclusion.js'
import { notReplayed } from '../conclude/not-replayed.js'
import { buildReport } from '../conclude/report.js'
import type { Context } from '../context.js'
import { casesToReplay, withoutReplay } from '../investigate/investigate.js'
import type { Case, Triage } from '../triage/triage.js'

/** One entry of the replay jobs' matrix. */
export interface Assignment {
  readonly job: string
  readonly runner: string
}

/** A job's labels are a stranger's to choose, and could name a self-hosted runner. Only these are followed. */
const HOSTED_LINUX = [
  'ubuntu-latest',
  'ubuntu-22.04',
  'ubuntu-24.04',
  'ubuntu-26.04',
  'ubuntu-22.04-arm',
  'ubuntu-24.04-arm',
  'ubuntu-26.04-arm',
]

const REPLAY_LOST: Blocker = {
  code: 'replay-lost',
  message: 'The job that was to replay it left no report. Run that job again to fill this in.',
}

/** Assigns each distinct failure to a job of its own. The report is what stands if none of them comes back. */
export async function fanOut(
  triage: Triage,
  context: Context,
): Promise<{ assignments: Assignment[]; report: Safe<Report> }> {
  const chosen = casesToReplay(triage, context)
  const conclusions = new Map<Case, Conclusion>()
  for (const failure of triage.failures) {
    const conclusion = chosen.includes(failure)
      ? notReplayed(undefined, [REPLAY_LOST])
      : await withoutReplay(failure, triage, context)
    conclusions.set(failure, conclusion)
  }
  return {
    assignments: chosen.map(assignment),
    report: context.sanitizer.data(buildReport(triage, conclusions, context)),
  }
}

function assignment({ lead: { job }, log }: Case): Assignment {
  const fallback = log?.facts.architecture === 'arm64' ? 'ubuntu-24.04-arm' : 'ubuntu-latest'
  return { job: String(job.id), runner: HOSTED_LINUX.find((label) => job.labels.includes(label)) ?? fallback }
}

/** The jobs of the triage's report that were assigned: of each group that waits for a replay, the first. */
export function assignedJobs({ jobs }: Report): (JobReport & { id: number })[] {
  const isLead = ({ signature }: JobReport, index: number): boolean =>
    signature === '' || jobs[index - 1]?.signature !== signature
  return jobs.filter(isLead).flatMap(({ id, ...job }) => {
    return id !== undefined && job.blockers.some(({ code }) => code === REPLAY_LOST.code) ? { id, ...job } : []
  })
}
