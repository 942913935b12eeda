import type { Blocker } from '../../model/plan.js'
import type { JobReport, Report } from '../../model/report.js'
import type { Safe } from '../../model/safe.js'
import type { Conclusion } from '../conclude/conclusion.js'
import { concludeBlocked, concludeWithoutReplay } from '../conclude/not-replayed.js'
import { buildReport } from '../conclude/report.js'
import type { Context } from '../context.js'
import { failuresToReplay } from '../investigate/replay-target.js'
import type { PlannedFailure } from '../triage/planned-failures.js'
import type { Triage } from '../triage/triage.js'
import type { Handoff } from './handoff.js'

/** One entry of the replay jobs' matrix. */
export interface Assignment {
  readonly job: string
  readonly runner: string
}

/** A fork chooses its job's labels, and could name a self-hosted runner. Only these labels are followed. */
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

/** Assigns each distinct failure to a job of its own. The report is used for any of those jobs that leaves none of its own. */
export async function fanOut(
  triage: Triage,
  context: Pick<Context, 'settings' | 'machine' | 'runs' | 'sources' | 'sanitizer' | 'logger' | 'ui'>,
): Promise<{ assignments: Assignment[]; passingAttempts: Handoff['passingAttempts']; report: Safe<Report> }> {
  const toReplay: readonly PlannedFailure[] = failuresToReplay(triage, context.settings)
  const conclusions = new Map<PlannedFailure, Conclusion>()
  for (const failure of triage.failures) {
    const conclusion = toReplay.includes(failure)
      ? concludeBlocked([REPLAY_LOST])
      : await concludeWithoutReplay(failure, triage, context)
    conclusions.set(failure, conclusion)
  }
  return {
    assignments: toReplay.map(assignment),
    passingAttempts: new Map(
      toReplay.flatMap(({ lead, passedInAttempt }) => (passedInAttempt ? [[lead.job.id, passedInAttempt]] : [])),
    ),
    report: context.sanitizer.data(buildReport(triage, conclusions, context.ui.settingStyle)),
  }
}

function assignment({ lead: { job }, log }: PlannedFailure): Assignment {
  const fallback = log?.facts.architecture === 'arm64' ? 'ubuntu-24.04-arm' : 'ubuntu-latest'
  return { job: String(job.id), runner: HOSTED_LINUX.find((label) => job.labels.includes(label)) ?? fallback }
}

/** The jobs in the triage's report that were assigned: the first of each group that waits for a replay. */
export function assignedJobs({ jobs }: Report): (JobReport & { id: number })[] {
  const isLead = ({ signature }: JobReport, index: number): boolean =>
    signature === '' || jobs[index - 1]?.signature !== signature
  return jobs.filter(isLead).flatMap(({ id, ...job }) => {
    return id !== undefined && job.blockers.some(({ code }) => code === REPLAY_LOST.code) ? { id, ...job } : []
  })
}
