import type { Failure } from '../model/diagnosis.js'
import type { JobReport, NextStep } from '../model/report.js'
import {
  fence,
  folded,
  gfm,
  heading,
  joined,
  list,
  paragraph,
  prose,
  type Block,
  type Inline,
} from '../sanitize/markdown.js'
import { firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { dotted, firstItems, ICONS, name, names, sentence } from './inline.js'
import { shownFix } from './inspection-results.js'
import type { JobGroup } from './job-groups.js'
import type { Links } from './links.js'
import {
  causeExplanationOf,
  CAUSES,
  evidenceOf,
  headlineOf,
  nextStepsOf,
  replayProblemsOf,
  shouldShowCause,
  stepOf,
  suspectsOf,
  VERDICTS,
} from './wording.js'

export const LISTED = 3
const NEXT_STEPS = 4
/** A snippet to paste is shown whole or not at all, because a truncated command may do harm. */
const PASTE_BYTES = 4000
const PATCH_BYTES = 20_000
const OPEN_PATCH_LINES = 25

/** The top of a failure's summary: what failed and where, the verdict, the cause, and what to do next. */
export function mainBlocks(group: JobGroup, level: 2 | 3, links: Links, folder?: string): Block[] {
  const { lead } = group
  return [
    ...whatFailed(group, level, links),
    ...verdictBlocks(lead, links),
    ...causeBlocks(lead, links),
    ...nextStepsOf(lead).slice(0, NEXT_STEPS).flatMap(nextStep),
    ...fix(lead, folder),
  ]
}

export function failureItem(failure: Failure, links: Links): Inline {
  return dotted([links.location(failure), name(failure.test ?? firstLine(failure.message))])
}

function whatFailed({ lead, jobs }: JobGroup, level: 2 | 3, links: Links): Block[] {
  const { kind, subject } = headlineOf(lead)
  const [first, ...others] = lead.failures
  const step = stepOf(lead)
  const finding = lead.inspection?.values?.finding
  const { exitCode } = lead.failedStep
  const otherJobs = jobs.length > 1 ? gfm` and ${prose(count(jobs.length - 1, 'other job'))}` : gfm``
  const location = first && links.location(first)
  const isNamedByLocation = location !== undefined && first?.test === undefined
  const where = [
    isNamedByLocation ? undefined : location,
    gfm`job ${links.job(lead)}${otherJobs}`,
    step === undefined ? undefined : gfm`step ${name(step)}`,
    exitCode === undefined ? undefined : gfm`exit code ${exitCode}`,
  ]
  const alsoFailed = [
    paragraph(gfm`Also failed:`),
    list(firstItems(others, LISTED, (failure) => failureItem(failure, links))),
  ]
  return [
    heading(level, gfm`${prose(kind)}: ${isNamedByLocation ? location : name(subject)}`),
    paragraph(dotted(where)),
    ...evidence(lead),
    ...(finding === undefined ? [] : [paragraph(gfm`💡 ${sentence(finding)}`)]),
    ...(others.length > 0 ? alsoFailed : []),
  ]
}

function verdictBlocks(job: JobReport, links: Links): Block[] {
  const other = job.details?.otherFailure
  const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : []
  return [
    paragraph(gfm`${ICONS[job.verdict]} **${prose(VERDICTS[job.verdict])}.** ${sentence(job.reason)}`),
    list([
      ...firstItems(replayProblemsOf(job), LISTED, sentence),
      ...firstItems(unaccepted, LISTED, (risk) => dotted([name(risk.code), links.location(risk)])),
    ]),
    ...(other && job.verdict === 'different-failure' ? evidence(other) : []),
  ]
}

function causeBlocks(job: JobReport, links: Links): Block[] {
  if (!shouldShowCause(job)) return []
  const { kind, commit, subject, files = [] } = job.cause
  const culprit = commit === undefined ? [] : [links.commit(commit), ...(subject === undefined ? [] : [name(subject)])]
  const suspects = suspectsOf(job)
  const lastGreen = links.page(gfm`the last green run`, job.lastGreen?.url)
  const touched = files.length === 0 ? gfm`` : gfm`, which touched ${names(files, LISTED)}`
  return [
    paragraph(gfm`🔎 **${prose(CAUSES[kind])}.** ${sentence(causeExplanationOf(job))}`),
    list([
      ...(culprit.length === 0 ? [] : [gfm`Commit ${joined(culprit, gfm` · `)}${touched}`]),
      ...(suspects.length === 0 ? [] : [gfm`Changed since ${lastGreen}: ${names(suspects, LISTED)}`]),
    ]),
  ]
}

function nextStep({ text, paste }: NextStep, index: number): Block[] {
  const lead = paragraph(index === 0 ? gfm`👉 **Next.** ${sentence(text)}` : sentence(text))
  if (paste === undefined) return [lead]
  const fits = Buffer.byteLength(paste.code) <= PASTE_BYTES
  return [
    lead,
    fits
      ? fence(paste.language, paste.code.trimEnd())
      : paragraph(gfm`The snippet is too long to show here. It is in \`report.json\`.`),
  ]
}

function fix({ inspection }: JobReport, folder: string | undefined): Block[] {
  if (!inspection?.fix) return []
  const { text, patch } = shownFix(inspection.fix, folder)
  if (patch === undefined) return [paragraph(sentence(text))]
  const diff = Buffer.byteLength(patch) <= PATCH_BYTES ? [fence('diff', patch.replace(/\n$/, ''))] : []
  const isShort = patch.split('\n').length <= OPEN_PATCH_LINES
  return [paragraph(gfm`🔧 **Verified fix.** ${sentence(text)}`), ...(isShort ? diff : [folded`The patch`(...diff)])]
}

function evidence(failed: Pick<JobReport, 'failures' | 'excerpt'>): Block[] {
  const text = evidenceOf(failed)
  return text === '' ? [] : [fence('text', text)]
}
