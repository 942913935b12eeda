import type { Cause, GuiltyHunk, JobReport, Report } from '../model/report.js'
import { fence, folded, gfm, joined, list, paragraph, prose, type Block, type Inline } from '../sanitize/markdown.js'
import { causeAnswer, suspectsOf } from './answers.js'
import { guiltyRanges, guiltyWording, isToldByPackages, shownPlace } from './guilty-lines.js'
import { answer, firstItems, LISTED, name, names, sentence } from './inline.js'
import type { Links } from './links.js'
import { changeOf } from './wording.js'

const MAX_RANGES = 10
const MAX_PACKAGES = 10
/** A diff is shown whole or not at all. Those that would push the advice off the first screen are folded. */
const OPEN_DIFF_LINES = 20
const DIFF_BYTES = 16_000

/** Whose fault the first failure is: the guilty lines, the commit, and what is still in doubt. */
export function causeBlocks(job: JobReport, status: Report['status'], links: Links): Block[] {
  const { cause } = job
  const found = causeAnswer(job, status)
  const suspects = suspectsOf(job)
  const lastGreen = links.page(gfm`the last green run`, job.lastGreen?.url)
  return [
    ...(found ? [paragraph(gfm`🔎 ${answer(found)}`)] : []),
    list([
      ...commitItems(cause, links),
      ...(suspects.length === 0 ? [] : [gfm`Changed since ${lastGreen}: ${names(suspects, LISTED)}`]),
    ]),
    ...guiltyBlocks(cause, links),
    ...(cause.doubt === undefined ? [] : [paragraph(gfm`⚠️ **Caveat.** ${sentence(cause.doubt)}`)]),
  ]
}

function commitItems({ commit, subject, files = [], range, hunks }: Cause, links: Links): Inline[] {
  if (commit === undefined) {
    if (range === undefined) return []
    const ends = gfm`after ${links.commit(range.good)}, up to and including ${links.commit(range.bad)}`
    return [gfm`It came with one of ${links.comparison(gfm`the commits`, range)} ${ends}`]
  }
  const title = subject === undefined ? gfm`` : gfm` · ${name(subject)}`
  const touched = files.length === 0 || hunks !== undefined ? gfm`` : gfm`, which touched ${names(files, LISTED)}`
  return [gfm`Commit ${links.commit(commit)}${title}${touched}`]
}

function guiltyBlocks(cause: Cause, links: Links): Block[] {
  const ranges = guiltyRanges(cause)
  if (ranges.length === 0) return []
  const { label, finding } = guiltyWording(ranges, cause)
  const placeOf = (range: GuiltyHunk): Inline => links.location(shownPlace(range, cause)) ?? gfm``
  const places = joined(firstItems(ranges, MAX_RANGES, placeOf), gfm`, `)

  const diffs = ranges.slice(0, MAX_RANGES).flatMap((range) => {
    if (range.diff === undefined || isToldByPackages(range, cause)) return []
    return ranges.length > 1 ? `@@ ${range.path.replaceAll('\n', ' ')}:${range.line} @@\n${range.diff}` : range.diff
  })
  const text = diffs.join('\n')
  const diff = text !== '' && Buffer.byteLength(text) <= DIFF_BYTES ? [fence('diff', text)] : []
  return [
    paragraph(gfm`🎯 **${prose(label)}:** ${places}. ${prose(finding)}`),
    list(firstItems(cause.packages ?? [], MAX_PACKAGES, (change) => name(changeOf(change)))),
    ...(text.split('\n').length <= OPEN_DIFF_LINES ? diff : [folded`The diff`(...diff)]),
  ]
}
