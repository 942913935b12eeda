import type { Failure } from '../model/diagnosis.js'
import type { Annotation } from '../model/publishing.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { deriveRecord } from '../sanitize/derive.js'
import { clip, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { containedPath } from '../text/paths.js'
import { entriesOf, type Entry } from './entries.js'
import { VERDICTS } from './wording.js'

// GitHub takes 255 for a title, and of a message 64 kB through the API but 4,096 through a workflow command.
const TITLE_BYTES = 250
const MESSAGE_BYTES = 3500
const JOB_NAME_BYTES = 200
const PATH_BYTES = 4096
const LAST_LINE = 2 ** 31 - 1

interface Candidate {
  readonly annotation: Annotation
  readonly identity: string
}

/** The most telling annotations first: each distinct failure gets its best one before any gets a second. */
export function rankAnnotations(
  report: Safe<Report>,
  max: number,
): { annotations: Safe<Annotation>[]; leftOut: number } {
  const seen = new Set<string>()
  const isNew = ({ identity }: Candidate): boolean => !seen.has(identity) && Boolean(seen.add(identity))
  const ranked = entriesOf(report.jobs)
    .flatMap((entry) =>
      candidatesOf(entry)
        .filter(isNew)
        .map(({ annotation }, rank) => ({ annotation, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
  const annotations = ranked.slice(0, Math.max(0, max)).map(({ annotation }) => deriveRecord(report, () => annotation))
  return { annotations, leftOut: ranked.length - annotations.length }
}

function candidatesOf(entry: Entry): Candidate[] {
  // Legs of one failure word it differently, and only some may know its place.
  const job = [entry.lead, ...entry.jobs].find(({ failures }) => failures.some(placeOf))
  return (job?.failures ?? []).flatMap((failure) => {
    const place = placeOf(failure)
    if (place === undefined) return []
    const title = clip(firstLine(failure.test ?? '') || failure.tool, TITLE_BYTES)
    const message = [clip(failure.message.trim(), MESSAGE_BYTES), footerOf(entry)].filter(Boolean).join('\n\n')
    const identity = JSON.stringify([place, failure.test ?? failure.message])
    return [{ annotation: { ...place, title, message }, identity }]
  })
}

/** One place that GitHub refuses would lose its whole batch. */
function placeOf({ path = '', line }: Failure): Pick<Annotation, 'path' | 'line'> | undefined {
  const file = /\n/.test(path) || Buffer.byteLength(path) > PATH_BYTES ? undefined : containedPath(path)
  return file === undefined || file === '.' || line === undefined || line > LAST_LINE ? undefined : { path: file, line }
}

function footerOf({ lead, jobs }: Entry): string {
  const others = jobs.length > 1 ? ` and ${count(jobs.length - 1, 'other job')}` : ''
  return `Failed in ${clip(lead.name, JOB_NAME_BYTES)}${others}. ${VERDICTS[lead.verdict]}.`
}
