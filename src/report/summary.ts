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
import { STATUSES, verdictAnswer } from './answers.js'
import { answer, dotted, firstItems, ICONS, name, sentence } from './inline.js'
import { foldersOf } from './inspection-results.js'
import { groupJobs, type JobGroup } from './job-groups.js'
import { Links } from './links.js'
import { cutTable, detailBlocks } from './summary-details.js'
import { mainBlocks } from './summary-main.js'
import { CAUSES, headlineOf, overviewOf } from './wording.js'

export interface SummaryOptions {
  /** The size limit, in bytes of UTF-8. */
  readonly maxBytes: number
  readonly serverUrl: string
  readonly annotationsLeftOut?: number
}

interface DetailLevel {
  /** How many failures are shown in full, and how many of those keep their collapsed sections. */
  readonly inFull: number
  readonly withDetails: number
  /** The greatest length of any list or table. */
  readonly listed: number
}

/** Levels of detail, from most to least. The first that fits the size limit is used. */
const DETAIL_LEVELS: readonly DetailLevel[] = [
  { inFull: 20, withDetails: 20, listed: 256 },
  { inFull: 10, withDetails: 10, listed: 50 },
  { inFull: 10, withDetails: 3, listed: 20 },
  { inFull: 10, withDetails: 1, listed: 10 },
  { inFull: 3, withDetails: 0, listed: 10 },
  { inFull: 1, withDetails: 0, listed: 3 },
]

/** More visible rows in the overview would push the first failure off the first screen. */
const OPEN_ROWS = 6

/** Renders the report as GitHub-flavoured Markdown, for the job summary, the check and the comment. */
export function renderSummary(safeReport: Safe<Report>, options: SummaryOptions): SafeText {
  return deriveMarkdown(safeReport, (report) => {
    const fits = (blocks: readonly Block[]): boolean => byteLength(blocks) <= options.maxBytes
    const shortened = paragraph(gfm`_Shortened to fit. \`report.json\` has everything._`)
    let blocks: Block[] = []
    for (const [index, detail] of DETAIL_LEVELS.entries()) {
      blocks = summaryBlocks(report, detail, options)
      const whole = index === 0 ? blocks : [...blocks, shortened]
      if (fits(whole)) return whole
    }
    const cuts = blocks.map((_, length) => [...blocks.slice(0, length), shortened])
    return cuts.findLast(fits) ?? []
  })
}

function summaryBlocks(report: Report, detail: DetailLevel, options: SummaryOptions): Block[] {
  const { status } = report
  const links = new Links(report.run, options.serverUrl)
  const groups = groupJobs(report.jobs)
  const folders = foldersOf(groups)
  const shown = groups
    .slice(0, detail.inFull)
    .flatMap((group, index) => [
      ...mainBlocks(group, { level: groups.length === 1 ? 2 : 3, links, status, folder: folders.get(group.lead) }),
      ...(index < detail.withDetails ? detailBlocks(group, detail.listed, links) : []),
    ])
  const omitted = groups.length - detail.inFull
  return [
    ...(status ? [paragraph(gfm`${status === 'in-progress' ? gfm`⏳` : gfm`⚠️`} ${answer(STATUSES[status])}`)] : []),
    ...(groups.length === 0 ? [heading(2, gfm`No failed jobs`)] : []),
    ...(groups.length > 1 ? overview(report, groups, detail.listed, links) : []),
    ...shown,
    ...(omitted > 0
      ? [paragraph(gfm`\`report.json\` has the details of ${prose(count(omitted, 'more failure'))}.`)]
      : []),
    ...firstItems(report.warnings, detail.listed, (warning) => gfm`⚠️ ${sentence(warning)}`).map(paragraph),
    paragraph(footer(report, options.annotationsLeftOut ?? 0, links)),
  ]
}

function overview(report: Report, groups: readonly JobGroup[], listed: number, links: Links): Block[] {
  const header = [gfm`What failed`, gfm`Jobs`, gfm`Replay`, gfm`Cause`]
  const row = ({ lead, jobs }: JobGroup): Inline[] => [
    name(headlineOf(lead).subject),
    jobs.length === 1 ? links.job(lead) : gfm`${links.job(lead)} +${jobs.length - 1}`,
    gfm`${ICONS[lead.verdict]} ${prose(verdictAnswer(lead, report.status).label)}`,
    lead.cause.kind === 'unknown' ? gfm`–` : prose(CAUSES[lead.cause.kind]),
  ]
  const rest = groups.slice(OPEN_ROWS)
  return [
    heading(2, prose(overviewOf(report.jobs.length, groups.length))),
    table(header, groups.slice(0, OPEN_ROWS).map(row)),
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
