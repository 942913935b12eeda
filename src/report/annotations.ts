import type { Failure } from '../model/diagnosis.js'
import type { Annotation } from '../model/publishing.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { deriveRecord } from '../sanitize/derive.js'
import { clip, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { containedPath } from '../text/paths.js'
import { groupJobs, type JobGroup } from './job-groups.js'
import { VERDICTS } from './wording.js'

// GitHub allows 255 characters in a title. A message may have 64 kB through the API, but 4,096 bytes in a workflow
// command.
const TITLE_BYTES = 250
const MESSAGE_BYTES = 3500
const JOB_NAME_BYTES = 200
const PATH_BYTES = 4096
const LAST_LINE = 2 ** 31 - 1

interface Candidate {
  readonly annotation: Annotation
  readonly identity: string
}

/** Picks up to `max` annotations. Each distinct failure gets its best annotation before any gets a second. */
export function rankAnnotations(
  report: Safe<Report>,
  max: number,
): { annotations: Safe<Annotation>[]; leftOut: number } {
  const seen = new Set<string>()
  const isNew = ({ identity }: Candidate): boolean => !seen.has(identity) && Boolean(seen.add(identity))
  const ranked = groupJobs(report.jobs)
    .flatMap((group) =>
      candidatesOf(group)
        .filter(isNew)
        .map(({ annotation }, rank) => ({ annotation, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
  const annotations = ranked.slice(0, Math.max(0, max)).map(({ annotation }) => deriveRecord(report, () => annotation))
  return { annotations, leftOut: ranked.length - annotations.length }
}

function candidatesOf(group: JobGroup): Candidate[] {
  // Matrix legs with the same failure may print it differently, so the first that has a location is used.
  const job = [group.lead, ...group.jobs].find(({ failures }) => failures.some(placeOf))
  return (job?.failures ?? []).flatMap((failure) => {
    const place = placeOf(failure)
    if (place === undefined) return []
    const title = clip(firstLine(failure.test ?? '') || failure.tool, TITLE_BYTES)
    const message = [clip(failure.message.trim(), MESSAGE_BYTES), footerOf(group)].filter(Boolean).join('\n\n')
    const identity = JSON.stringify([place, failure.test ?? failure.message])
    return [{ annotation: { ...place, title, message }, identity }]
  })
}

/** Returns only a location that GitHub accepts, because one invalid annotation fails its whole batch. */
function placeOf({ path = '', line }: Failure): Pick<Annotation, 'path' | 'line'> | undefined {
  const file = /\n/.test(path) || Buffer.byteLength(path) > PATH_BYTES ? undefined : containedPath(path)
  return file === undefined || file === '.' || line === undefined || line > LAST_LINE ? undefined : { path: file, line }
}

function footerOf({ lead, jobs }: JobGroup): string {
  const others = jobs.length > 1 ? ` and ${count(jobs.length - 1, 'other job')}` : ''
  return `Failed in ${clip(lead.name, JOB_NAME_BYTES)}${others}. ${VERDICTS[lead.verdict]}.`
}
