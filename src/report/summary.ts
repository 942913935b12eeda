import type { Report } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import {
  byteLength,
  deriveMarkdown,
  folded,
  gfm,
  heading,
  paragraph,
  prose,
  table,
  type Block,
  type Inline,
} from '../sanitize/markdown.js'
import { count } from '../text/count.js'
import { answers } from './answers.js'
import { entriesOf, type Entry } from './entries.js'
import { cutTable, folds } from './folds.js'
import { foldersOf } from './inspected.js'
import { Links } from './links.js'
import { dotted, ICONS, name, sentence, some } from './phrases.js'
import { CAUSES, headlineOf, overviewOf, VERDICTS } from './wording.js'

export interface SummaryOptions {
  /** Of UTF-8. */
  readonly maxBytes: number
  readonly serverUrl: string
  readonly annotationsLeftOut?: number
}

interface Detail {
  /** How many entries are told in full, and how many of those keep their folded details. */
  readonly told: number
  readonly withFolds: number
  /** The length of any list or table. */
  readonly listed: number
}

/** The first that fits is used. */
const DETAIL: readonly Detail[] = [
  { told: 20, withFolds: 20, listed: 256 },
  { told: 10, withFolds: 10, listed: 50 },
  { told: 10, withFolds: 3, listed: 20 },
  { told: 10, withFolds: 1, listed: 10 },
  { told: 3, withFolds: 0, listed: 10 },
  { told: 1, withFolds: 0, listed: 3 },
]

/** More rows would push the first entry off the first screen. */
const OPEN_ROWS = 6

/** The report as GitHub-flavoured Markdown, for the job summary, the check and the comment. */
export function renderSummary(safeReport: Safe<Report>, options: SummaryOptions): SafeText {
  return deriveMarkdown(safeReport, (report) => {
    const fits = (blocks: readonly Block[]): boolean => byteLength(blocks) <= options.maxBytes
    const shortened = paragraph(gfm`_Shortened to fit. \`report.json\` has everything._`)
    let blocks: Block[] = []
    for (const [index, detail] of DETAIL.entries()) {
      blocks = summaryBlocks(report, detail, options)
      const whole = index === 0 ? blocks : [...blocks, shortened]
      if (fits(whole)) return whole
    }
    const cuts = blocks.map((_, length) => [...blocks.slice(0, length), shortened])
    return cuts.findLast(fits) ?? []
  })
}

function summaryBlocks(report: Report, detail: Detail, options: SummaryOptions): Block[] {
  const links = new Links(report.run, options.serverUrl)
  const entries = entriesOf(report.jobs)
  const folders = foldersOf(entries)
  const told = entries
    .slice(0, detail.told)
    .flatMap((entry, index) => [
      ...answers(entry, entries.length === 1 ? 2 : 3, links, folders.get(entry.lead)),
      ...(index < detail.withFolds ? folds(entry, detail.listed, links) : []),
    ])
  const untold = entries.length - detail.told
  return [
    ...(entries.length === 0 ? [heading(2, gfm`No failed jobs`)] : []),
    ...(entries.length > 1 ? overview(report, entries, detail.listed, links) : []),
    ...told,
    ...(untold > 0
      ? [paragraph(gfm`\`report.json\` has the details of ${prose(count(untold, 'more failure'))}.`)]
      : []),
    ...some(report.warnings, detail.listed, (warning) => gfm`⚠️ ${sentence(warning)}`).map(paragraph),
    paragraph(footer(report, options.annotationsLeftOut ?? 0, links)),
  ]
}

function overview(report: Report, entries: readonly Entry[], listed: number, links: Links): Block[] {
  const header = [gfm`What failed`, gfm`Jobs`, gfm`Replay`, gfm`Cause`]
  const row = ({ lead, jobs }: Entry): Inline[] => [
    name(headlineOf(lead).subject),
    jobs.length === 1 ? links.job(lead) : gfm`${links.job(lead)} +${jobs.length - 1}`,
    gfm`${ICONS[lead.verdict]} ${prose(VERDICTS[lead.verdict])}`,
    lead.cause.kind === 'unknown' ? gfm`–` : prose(CAUSES[lead.cause.kind]),
  ]
  const rest = entries.slice(OPEN_ROWS)
  return [
    heading(2, prose(overviewOf(report.jobs.length, entries.length))),
    table(header, entries.slice(0, OPEN_ROWS).map(row)),
    folded`${rest.length} more`(...cutTable(header, rest, listed, row)),
  ]
}

function footer({ run }: Report, annotationsLeftOut: number, links: Links): Inline {
  const parts = [
    gfm`refail`,
    run && gfm`${links.page(gfm`run ${run.id}`, run.url)} of ${name(run.workflow)}`,
    run && run.attempt > 1 ? gfm`attempt ${run.attempt}` : undefined,
    run && gfm`commit ${links.commit(run.headSha)}`,
    annotationsLeftOut > 0 ? gfm`${prose(count(annotationsLeftOut, 'annotation'))} left out` : undefined,
  ]
  return gfm`<sub>${dotted(parts)}</sub>`
}
