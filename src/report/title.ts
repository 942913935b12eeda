import type { Report } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import { deriveText } from '../sanitize/derive.js'
import { clip, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { groupJobs } from './job-groups.js'
import { CAUSES, headlineOf, VERDICTS } from './wording.js'

const SUBJECT_BYTES = 80

/** Renders the check's one-line title. GitHub often cuts off its end, so the verdict comes first. */
export function renderTitle(report: Safe<Report>): SafeText {
  return deriveText(report, ({ jobs }) => {
    const [first, ...others] = groupJobs(jobs)
    if (first === undefined) return 'No failed jobs'
    const { verdict, cause } = first.lead
    const blame = cause.kind === 'unknown' || cause.kind === verdict ? '' : `, ${CAUSES[cause.kind].toLowerCase()}`
    const subject = clip(firstLine(headlineOf(first.lead).subject), SUBJECT_BYTES)
    const more = others.length === 0 ? '' : ` (and ${count(others.length, 'other failure')})`
    return `${VERDICTS[verdict]}${blame}: ${subject}${more}`
  })
}
