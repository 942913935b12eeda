import { verdictSchema, type JobReport } from '../model/report.js'

/** Jobs that failed in one way. */
export interface Entry {
  /** The job that speaks for them: the one whose own replay showed the most. */
  readonly lead: JobReport
  readonly jobs: readonly JobReport[]
}

/** In the verdicts' order of precedence, and then with the most jobs first. */
export function entriesOf(jobs: readonly JobReport[]): Entry[] {
  const entries = new Map<string | JobReport, { lead: JobReport; jobs: JobReport[] }>()
  for (const job of jobs) {
    const key = job.signature === '' ? job : job.signature
    const entry = entries.get(key) ?? { lead: job, jobs: [] }
    entry.jobs.push(job)
    if ((precedence(job) - precedence(entry.lead) || borrows(job) - borrows(entry.lead)) < 0) entry.lead = job
    entries.set(key, entry)
  }
  return [...entries.values()].sort((a, b) => precedence(a.lead) - precedence(b.lead) || b.jobs.length - a.jobs.length)
}

function precedence(job: JobReport): number {
  return verdictSchema.options.indexOf(job.verdict)
}

function borrows(job: JobReport): number {
  return job.replayedAs === undefined ? 0 : 1
}
