import type { Failure } from '../model/diagnosis.js'
import type { JobReport } from '../model/report.js'
import { fence, gfm, heading, list, paragraph, prose, type Block, type Inline } from '../sanitize/markdown.js'
import { firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { evidenceOf, findingOf } from './evidence.js'
import { failureLists, seenElsewhereOf, type FailureList, type ListedFailure } from './failure-lists.js'
import { answer, dotted, LISTED, name, sentence } from './inline.js'
import type { JobGroup } from './job-groups.js'
import type { Links } from './links.js'
import { exitCodeOf, headlineOf, stepOf } from './wording.js'

/** However many steps a forged report names, a list stays this short. */
const MAX_ITEMS = 20

/** The first failure in full, and a list of those that stand as it does. */
export function whatFailed({ lead, jobs }: JobGroup, level: 2 | 3, links: Links): Block[] {
  const { kind, subject } = headlineOf(lead)
  const [first] = lead.failures
  const [step, exitCode, finding] = [stepOf(lead), exitCodeOf(lead), findingOf(lead)]
  const otherJobs = jobs.length > 1 ? gfm` and ${prose(count(jobs.length - 1, 'other job'))}` : gfm``
  const location = first && links.location(first)
  const seen = first && seenElsewhereOf(first)
  const isNamedByLocation = location !== undefined && first?.test === undefined
  const where = [
    isNamedByLocation ? undefined : location,
    gfm`job ${links.job(lead)}${otherJobs}`,
    step === undefined || step === subject ? undefined : gfm`step ${name(step)}`,
    exitCode === undefined ? undefined : gfm`exit code ${exitCode}`,
    seen === undefined ? undefined : prose(seen),
  ]
  const { alike } = failureLists(lead, LISTED)
  return [
    heading(level, gfm`${prose(kind)}: ${isNamedByLocation ? location : name(subject)}`),
    paragraph(dotted(where)),
    ...evidenceBlocks(lead),
    ...(finding === undefined ? [] : [paragraph(gfm`💡 ${sentence(finding)}`)]),
    ...(alike ? [paragraph(gfm`${prose(alike.label)}:`), items(alike, links)] : []),
  ]
}

/** The failures that have another cause than the first. */
export function failuresApart(job: JobReport, links: Links): Block[] {
  const { apart, unlisted } = failureLists(job, LISTED)
  return [
    ...(apart.length > 0 ? [heading(4, gfm`Other failures of this job`)] : []),
    ...apart.flatMap((each) => [paragraph(answer({ label: each.label, text: each.note })), items(each, links)]),
    ...(unlisted > 0 ? [paragraph(gfm`The job's log has ${prose(count(unlisted, 'more failure'))}.`)] : []),
  ]
}

export function failureItem(failure: Failure, links: Links): Inline {
  return dotted([nameOf(failure), links.location(failure)])
}

export function evidenceBlocks(failed: Pick<JobReport, 'failures' | 'excerpt'>): Block[] {
  const text = evidenceOf(failed)
  return text === '' ? [] : [fence('text', text)]
}

function items({ shown, more }: FailureList, links: Links): Block {
  const rest = more + Math.max(0, shown.length - MAX_ITEMS)
  const lines = shown.slice(0, MAX_ITEMS).map((each) => item(each, links))
  return list(rest > 0 ? [...lines, gfm`and ${rest} more`] : lines)
}

function item({ failure, showsPlace, step, note }: ListedFailure, links: Links): Inline {
  const seen = seenElsewhereOf(failure)
  return dotted([
    nameOf(failure),
    showsPlace ? links.location(failure) : undefined,
    step === undefined ? undefined : gfm`step ${name(step)}`,
    seen === undefined ? undefined : prose(seen),
    note === '' ? undefined : sentence(note),
  ])
}

function nameOf({ test, message }: Failure): Inline {
  return name(test ?? firstLine(message))
}
