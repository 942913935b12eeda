import type { Failure } from '../model/diagnosis.js'
import type { JobReport } from '../model/report.js'
import { line, quoted, styled, type TerminalLine } from '../sanitize/terminal-lines.js'
import { clip, clipLines, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { evidenceOf, findingOf } from './evidence.js'
import { failureLists, seenElsewhereOf, type FailureList } from './failure-lists.js'
import { valuesText } from './inspection-results.js'
import type { JobGroup } from './job-groups.js'
import { processLines } from './post-mortem.js'
import { exitCodeOf, headlineOf, LINE_BYTES, locationOf, stepOf } from './wording.js'

const LISTED = 5
const EXCERPT_LINES = 40

/** The first failure in full, and a list of those that stand as it does. */
export function whatFailed(group: JobGroup): TerminalLine[][] {
  const { lead } = group
  const { alike } = failureLists(lead, LISTED)
  return [
    [headline(lead), line`  ${styled('dim', locationText(group))}`],
    evidenceLines(lead),
    processes(lead),
    values(lead),
    alike ? [line`${alike.label}:`, ...items(alike)] : [],
  ]
}

/** The failures that have another cause than the first. */
export function failuresApart(job: JobReport): TerminalLine[][] {
  const { apart, unlisted } = failureLists(job, LISTED)
  return [
    apart.length > 0 ? [line`Other failures of this job:`] : [],
    ...apart.map((list) => [line`${styled('bold', `${list.label}.`)} ${list.note}`, ...items(list)]),
    unlisted > 0 ? [line`The job's log has ${count(unlisted, 'more failure')}.`] : [],
  ]
}

export function headline(job: JobReport): TerminalLine {
  const { kind, subject } = headlineOf(job)
  return line`${styled('red', '✗')} ${styled('bold', `${kind}: ${short(subject)}`)}`
}

/** A terminal cannot collapse text, so this shows the whole excerpt, and the message too if the excerpt lacks it. */
export function evidenceLines(failed: Pick<JobReport, 'failures' | 'excerpt'>): TerminalLine[] {
  const excerpt = clipLines(failed.excerpt.join('\n'), EXCERPT_LINES, 2 * LINE_BYTES)
  const isCovered = excerpt.includes(firstLine(failed.failures[0]?.message ?? ''))
  const text = [isCovered ? '' : evidenceOf(failed), excerpt].filter(Boolean).join('\n\n')
  return text === '' ? [] : quoted(text)
}

export function failureText(failure: Failure, showsPlace = true): string {
  return dotted([short(failure.test ?? failure.message), showsPlace ? locationOf(failure) : undefined])
}

export function listed(texts: readonly string[], max = LISTED): readonly string[] {
  return texts.length > max + 1 ? [...texts.slice(0, max), `and ${texts.length - max} more`] : texts
}

export function short(text: string): string {
  return clip(firstLine(text), LINE_BYTES)
}

function locationText({ lead, jobs }: JobGroup): string {
  const [first] = lead.failures
  const [step, exitCode] = [stepOf(lead), exitCodeOf(lead)]
  return dotted([
    first?.test === undefined ? undefined : locationOf(first),
    `job ${short(lead.name)}${jobs.length > 1 ? ` and ${count(jobs.length - 1, 'other job')}` : ''}`,
    step && `step ${short(step)}`,
    exitCode === undefined ? undefined : `exit code ${exitCode}`,
    first && seenElsewhereOf(first),
  ])
}

function processes({ postMortem }: JobReport): TerminalLine[] {
  const text = clipLines(processLines(postMortem).join('\n'), EXCERPT_LINES, LINE_BYTES)
  return text === '' ? [] : [line`${styled('bold', 'Where each process stood.')}`, ...quoted(text)]
}

function values(job: JobReport): TerminalLine[] {
  const [finding = '', text] = [findingOf(job), valuesText(job.inspection)]
  if (finding === '' && text === undefined) return []
  const shown = text === undefined ? [] : quoted(clipLines(text, EXCERPT_LINES, LINE_BYTES))
  return [line`${styled('bold', job.postMortem?.memory ? 'Memory.' : 'Runtime values.')} ${finding}`, ...shown]
}

function items({ shown, more }: FailureList): TerminalLine[] {
  const lines = shown.map(({ failure, showsPlace, step, note }) => {
    const text = dotted([
      failureText(failure, showsPlace),
      step && `step ${short(step)}`,
      seenElsewhereOf(failure),
      note,
    ])
    return line`  ${styled('red', '✗')} ${text}`
  })
  return more > 0 ? [...lines, line`  and ${more} more`] : lines
}

function dotted(parts: readonly (string | undefined)[]): string {
  return parts.filter(Boolean).join(' · ')
}
