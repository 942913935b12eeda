import type { Failure } from '../model/diagnosis.js'
import type { JobReport, NextStep } from '../model/report.js'
import { fence, heading, joined, list, md, paragraph, prose, type Block, type Inline } from '../sanitize/markdown.js'
import { firstLine } from './clip.js'
import type { Entry } from './entries.js'
import type { Links } from './links.js'
import { ICONS, dotted, name, names, sentence, some } from './phrases.js'
import {
  CAUSES,
  VERDICTS,
  causeExplanationOf,
  count,
  evidenceOf,
  hasCauseToTell,
  headlineOf,
  hindrancesOf,
  nextStepsOf,
  stepOf,
  suspectsOf,
} from './wording.js'

const LISTED = 3
const NEXT_STEPS = 4
/** Something to paste is shown whole or not at all: half a command may do harm. */
const PASTE_BYTES = 4000

/** The first screen: what failed and where, whether it failed again and whose fault it is, and what to do next. */
export function answers(entry: Entry, level: 2 | 3, links: Links): Block[] {
  const { lead } = entry
  return [
    ...whatFailed(entry, level, links),
    ...whetherAgain(lead, links),
    ...whoseFault(lead, links),
    ...nextStepsOf(lead).slice(0, NEXT_STEPS).flatMap(nextStep),
  ]
}

export function failureItem(failure: Failure, links: Links): Inline {
  return dotted([name(failure.test ?? firstLine(failure.message)), links.location(failure)])
}

function whatFailed({ lead, jobs }: Entry, level: 2 | 3, links: Links): Block[] {
  const { kind, subject } = headlineOf(lead)
  const [first, ...others] = lead.failures
  const step = stepOf(lead)
  const { exitCode } = lead.failedStep
  const otherJobs = jobs.length > 1 ? md` and ${prose(count(jobs.length - 1, 'other job'))}` : md``
  const where = [
    first && links.location(first),
    md`job ${links.job(lead)}${otherJobs}`,
    step === undefined ? undefined : md`step ${name(step)}`,
    exitCode === undefined ? undefined : md`exit code ${exitCode}`,
  ]
  const alsoFailed = [
    paragraph(md`
Also failed:
    `),
    list(some(others, LISTED, (failure) => failureItem(failure, links))),
  ]
  return [
    heading(level, md`${prose(kind)}: ${name(subject)}`),
    paragraph(dotted(where)),
    ...evidence(lead),
    ...(others.length > 0 ? alsoFailed : []),
  ]
}

function whetherAgain(job: JobReport, links: Links): Block[] {
  const other = job.details?.otherFailure
  const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : []
  return [
    paragraph(md`${ICONS[job.verdict]} **${prose(VERDICTS[job.verdict])}.** ${sentence(job.reason)}`),
    list([
      ...some(hindrancesOf(job), LISTED, sentence),
      ...some(unaccepted, LISTED, (risk) => dotted([name(risk.code), links.location(risk)])),
    ]),
    ...(other && job.verdict === 'different-failure' ? evidence(other) : []),
  ]
}

function whoseFault(job: JobReport, links: Links): Block[] {
  if (!hasCauseToTell(job)) return []
  const { kind, commit, subject, files = [] } = job.cause
  const culprit = commit === undefined ? [] : [links.commit(commit), ...(subject === undefined ? [] : [name(subject)])]
  const touched = files.length === 0 ? md`` : md`, which touched ${names(files, LISTED)}`
  return [
    paragraph(md`🔎 **${prose(CAUSES[kind])}.** ${sentence(causeExplanationOf(job))}`),
    list(culprit.length === 0 ? [] : [md`Commit ${joined(culprit, md``)}${touched}`]),
  ]
}

function nextStep({ text, paste }: NextStep, index: number): Block[] {
  const lead = paragraph(index === 0 ? md`👉 **Next.** ${sentence(text)}` : sentence(text))
  if (paste === undefined) return [lead]
  const fits = Buffer.byteLength(paste.code) <= PASTE_BYTES
  return [
    lead,
    fits
      ? fence(paste.language, paste.code.trimEnd())
      : paragraph(md`
It is in \`report.json\`.
        `),
  ]
}

function evidence(failed: Pick<JobReport, 'failures' | 'excerpt'>): Block[] {
  const text = evidenceOf(failed)
  return text === '' ? [] : [fence('text', text)]
}
