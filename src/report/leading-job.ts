import type { JobReport, Report } from '../model/report.js'
import { entriesOf } from './entries.js'

/** The job that the outputs and the exit code follow: the one that the summary tells of first. */
export function leadingJob({ jobs }: Report): JobReport | undefined {
  return entriesOf(jobs)[0]?.lead
}
