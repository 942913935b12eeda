import type { Failure } from '../model/diagnosis.js'
import type { Annotation } from '../model/publishing.js'
import type { Report } from '../model/report.js'
import type { Safe } from '../model/safe.js'
import { deriveRecord } from '../sanitize/derive.js'
import { clip, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { containedPath } from '../text/paths.js'
import { guiltyRanges, isOneLine, isToldByPackages } from './guilty-lines.js'
import { groupJobs, type JobGroup } from './job-groups.js'
import { changeOf, headlineOf } from './wording.js'

// An annotation is posted early and can never be changed, so it holds only what was seen, and no verdict.

// GitHub allows 255 characters in a title. A message may have 64 kB through the API, but 4,096 bytes in a workflow
// command.
const TITLE_BYTES = 250
const MESSAGE_BYTES = 2400
const NAME_BYTES = 200
const NAMED = 4
const PATH_BYTES = 4096
const LAST_LINE = 2 ** 31 - 1

type Place = Pick<Annotation, 'path' | 'line'>

/**
 * Picks up to `max` annotations, one for a line. The guilty lines come first. Then each distinct failure gets its best
 * annotation before any gets a second.
 */
export function rankAnnotations(
  report: Safe<Report>,
  max: number,
): { annotations: Safe<Annotation>[]; leftOut: number } {
  const taken = new Set<string>()
  const isNew = (place: Place): boolean => !taken.has(keyOf(place)) && Boolean(taken.add(keyOf(place)))
  const groups = groupJobs(report.jobs)
  const guilty = groups.flatMap(onGuiltyLines).filter(isNew)
  const others = groups
    .flatMap((group) =>
      onFailures(group)
        .filter(isNew)
        .map((annotation, rank) => ({ annotation, rank })),
    )
    .sort((a, b) => a.rank - b.rank)
  const ranked = [...guilty, ...others.map(({ annotation }) => annotation)]
  const annotations = ranked.slice(0, Math.max(0, max)).map((annotation) => deriveRecord(report, () => annotation))
  return { annotations, leftOut: ranked.length - annotations.length }
}

function onGuiltyLines(group: JobGroup): Annotation[] {
  const { lead } = group
  const ranges = guiltyRanges(lead.cause)
  const subject = short(headlineOf(lead).subject)
  return ranges.flatMap((range) => {
    const place = placeOf(range)
    if (place === undefined) return []
    const packages = isToldByPackages(range, lead.cause) ? (lead.cause.packages ?? []).map(changeOf) : []
    const what = packages.length > 0 ? 'this file was' : isOneLine([range]) ? 'this line was' : 'these lines were'
    const along = ranges.length > 1 ? `, along with ${count(ranges.length - 1, 'other place')}` : ''
    const finding = `The failure went away when ${what} reverted${along}.`
    return {
      ...place,
      endLine: Math.min(LAST_LINE, Math.max(range.line, range.endLine)),
      title: clip(`Breaks ${subject}`, TITLE_BYTES),
      message: paragraphs([finding, named(packages), messageOf(lead.failures[0]), footerOf(group)]),
    }
  })
}

function onFailures(group: JobGroup): Annotation[] {
  // Matrix legs with the same failure may print it differently, so the first that has a location is used.
  const job = [group.lead, ...group.jobs].find(({ failures }) => failures.some(placeOf))
  const byLine = new Map<string, { place: Place; first: Failure; others: Set<string> }>()
  for (const failure of job?.failures ?? []) {
    const place = placeOf(failure)
    if (place === undefined) continue
    const known = byLine.get(keyOf(place))
    if (!known) byLine.set(keyOf(place), { place, first: failure, others: new Set() })
    else if (nameOf(failure) !== nameOf(known.first)) known.others.add(nameOf(failure))
  }
  return [...byLine.values()].map(({ place, first, others }) => ({
    ...place,
    title: clip(firstLine(first.test ?? '') || first.tool, TITLE_BYTES),
    message: paragraphs([
      messageOf(first),
      others.size > 0 ? `Also failed here:\n${named([...others])}` : '',
      footerOf(group),
    ]),
  }))
}

/** Returns only a location that GitHub accepts, because one invalid annotation fails its whole batch. */
function placeOf({ path = '', line }: Pick<Failure, 'path' | 'line'>): Place | undefined {
  const file = /\n/.test(path) || Buffer.byteLength(path) > PATH_BYTES ? undefined : containedPath(path)
  return file === undefined || file === '.' || line === undefined || line > LAST_LINE ? undefined : { path: file, line }
}

function keyOf({ path, line }: Place): string {
  return `${path}:${line}`
}

function nameOf({ test, message }: Failure): string {
  return test ?? message
}

function messageOf(failure: Failure | undefined): string {
  return clip(failure?.message.trim() ?? '', MESSAGE_BYTES)
}

function footerOf({ lead, jobs }: JobGroup): string {
  const others = jobs.length > 1 ? ` and ${count(jobs.length - 1, 'other job')}` : ''
  return `Failed in ${short(lead.name)}${others}.`
}

function named(names: readonly string[]): string {
  const more = names.length > NAMED ? [`and ${names.length - NAMED} more`] : []
  return [...names.slice(0, NAMED).map(short), ...more].join('\n')
}

function paragraphs(texts: readonly string[]): string {
  return texts.filter(Boolean).join('\n\n')
}

function short(text: string): string {
  return clip(firstLine(text), NAME_BYTES)
}
