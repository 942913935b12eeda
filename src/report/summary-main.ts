import type { JobReport, NextStep, Report } from '../model/report.js'
import { fence, folded, gfm, list, paragraph, prose, type Block } from '../sanitize/markdown.js'
import { nextStepsOf, replayProblemsOf, verdictAnswer } from './answers.js'
import { answer, dotted, firstItems, ICONS, LISTED, name, sentence } from './inline.js'
import { shownFix } from './inspection-results.js'
import type { JobGroup } from './job-groups.js'
import type { Links } from './links.js'
import { causeBlocks } from './summary-cause.js'
import { evidenceBlocks, failureItem, failuresApart, whatFailed } from './summary-failures.js'
import { extraFailuresLabel } from './wording.js'

const NEXT_STEPS = 4
/** A snippet to paste is shown whole or not at all, because a truncated command may do harm. */
const PASTE_BYTES = 4000
const PATCH_BYTES = 20_000
const OPEN_PATCH_LINES = 25

interface Setting {
  readonly level: 2 | 3
  readonly links: Links
  readonly status: Report['status']
  /** The artifact's folder for this failure. */
  readonly folder?: string
}

/** The top of a failure's summary: what failed and where, the verdict, the cause, and what to do next. */
export function mainBlocks(group: JobGroup, { level, links, status, folder }: Setting): Block[] {
  const { lead } = group
  return [
    ...whatFailed(group, level, links),
    ...verdictBlocks(lead, status, links),
    ...causeBlocks(lead, status, links),
    ...nextStepsOf(lead).slice(0, NEXT_STEPS).flatMap(nextStep),
    ...fix(lead, folder),
    ...failuresApart(lead, links),
  ]
}

function verdictBlocks(job: JobReport, status: Report['status'], links: Links): Block[] {
  const { otherFailure, extraFailures = [] } = job.details ?? {}
  const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : []
  return [
    paragraph(gfm`${ICONS[job.verdict]} ${answer(verdictAnswer(job, status))}`),
    list([
      ...firstItems(replayProblemsOf(job), LISTED, sentence),
      ...firstItems(unaccepted, LISTED, (risk) => dotted([name(risk.code), links.location(risk)])),
    ]),
    ...(otherFailure && job.verdict === 'different-failure' ? evidenceBlocks(otherFailure) : []),
    ...(extraFailures.length > 0 ? [paragraph(prose(extraFailuresLabel(extraFailures)))] : []),
    list(firstItems(extraFailures, LISTED, (failure) => failureItem(failure, links))),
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

function fix({ inspection }: JobReport, folder = ''): Block[] {
  if (!inspection?.fix) return []
  const saved = `It is the artifact's \`${folder}fix.patch\`, which \`refail apply\` applies.`
  const { text, patch, label = '', repeatsGuiltyLines } = shownFix(inspection.fix, saved)
  if (patch === undefined) return [paragraph(sentence(text))]
  const isShown = !repeatsGuiltyLines && Buffer.byteLength(patch) <= PATCH_BYTES
  const diff = isShown ? [fence('diff', patch.replace(/\r?\n$/, ''))] : []
  const isShort = patch.split('\n').length <= OPEN_PATCH_LINES
  return [paragraph(gfm`🔧 ${answer({ label, text })}`), ...(isShort ? diff : [folded`The patch`(...diff)])]
}
