import { verdictSchema, type JobReport, type Report } from '../model/report.js'
import { rankOf } from './failure-lists.js'

/** Jobs that failed in the same way. */
export interface JobGroup {
  /** The job that represents the group: the one with the highest-ranking verdict, preferably from its own replay. */
  readonly lead: JobReport
  readonly jobs: readonly JobReport[]
}

/** Groups jobs by signature, and sorts the groups by verdict, then with the change's own first, and then by size. Tolerated jobs go last. */
export function groupJobs(jobs: readonly JobReport[]): JobGroup[] {
  const groups = new Map<string | JobReport, { lead: JobReport; jobs: JobReport[] }>()
  for (const job of jobs) {
    const key = job.signature === '' ? job : job.signature
    const group = groups.get(key) ?? { lead: job, jobs: [] }
    group.jobs.push(job)
    if ((precedence(job) - precedence(group.lead) || sharesReplay(job) - sharesReplay(group.lead)) < 0) group.lead = job
    groups.set(key, group)
  }
  return [...groups.values()].sort(
    (a, b) =>
      Number(a.lead.tolerated ?? false) - Number(b.lead.tolerated ?? false) ||
      precedence(a.lead) - precedence(b.lead) ||
      rankOf(a.lead.cause) - rankOf(b.lead.cause) ||
      b.jobs.length - a.jobs.length,
  )
}

function precedence(job: JobReport): number {
  return verdictSchema.options.indexOf(job.verdict)
}

function sharesReplay(job: JobReport): number {
  return job.replayedAs === undefined ? 0 : 1
}

/** The job that decides the outputs and the exit code. It is the one that the summary shows first. */
export function leadingJob({ jobs }: Report): JobReport | undefined {
  return groupJobs(jobs)[0]?.lead
}
