import type { Report } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import { deriveText } from '../sanitize/derive.js'
import { clip, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { STATUSES } from './answers.js'
import { guiltyRanges, shownPlace } from './guilty-lines.js'
import { groupJobs } from './job-groups.js'
import { CAUSES, headlineOf, locationOf, VERDICTS } from './wording.js'

const SUBJECT_BYTES = 80

/** Renders the check's one-line title. GitHub often cuts off its end, so the verdict comes first. */
export function renderTitle(report: Safe<Report>): SafeText {
  return deriveText(report, ({ jobs, status }) => {
    const [first, ...others] = groupJobs(jobs)
    if (first === undefined) return 'No failed jobs'
    const { verdict, cause } = first.lead
    const { kind, subject } = headlineOf(first.lead)
    const [guilty, ...moreGuilty] = guiltyRanges(cause).map((range) =>
      short(locationOf(shownPlace(range, cause)) ?? ''),
    )
    const lines = guilty === undefined ? '' : ` at ${guilty}${moreGuilty.length > 0 ? ' and elsewhere' : ''}`
    const answers = [
      status && STATUSES[status].label,
      status && verdict === 'not-replayed' ? kind : VERDICTS[verdict],
      cause.kind === 'unknown' || cause.kind === verdict ? undefined : CAUSES[cause.kind],
    ].filter((label) => label !== undefined)
    const opening = answers.map((label, index) => (index === 0 ? label : label.toLowerCase())).join(', ')
    const more = others.length === 0 ? '' : ` (and ${count(others.length, 'other failure')})`
    return `${opening}${lines}: ${short(subject)}${more}`
  })
}

function short(text: string): string {
  return clip(firstLine(text), SUBJECT_BYTES)
}
