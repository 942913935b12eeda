import { shortSha } from '../model/names.js'
import type { JobReport, Report } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import { guiltyRanges } from '../report/guilty-lines.js'
import { groupJobs } from '../report/job-groups.js'
import { CAUSES, headlineOf, LINE_BYTES, locationOf, VERDICTS } from '../report/wording.js'
import { deriveTerminalText, line, quoted, styled, type TerminalLine } from '../sanitize/terminal-lines.js'
import { clip, clipLines, firstLine } from '../text/clip.js'

const SHOWN_JOBS = 10
const SHOWN_HUNKS = 5
const MESSAGE_LINES = 4

/** Returns a function that prints what a report adds to the ones before it, in a few lines. */
export function answerPrinter(print: (text: SafeText) => void, colour: boolean): (report: Safe<Report>) => void {
  const printed = new Map<string, string>()
  const isNews = (topic: string, lines: readonly TerminalLine[]): boolean => {
    const text = JSON.stringify(lines)
    if (printed.get(topic) === text) return false
    printed.set(topic, text)
    return true
  }
  return (report) => {
    const news = deriveTerminalText(report, colour, ({ jobs }) => {
      const groups = groupJobs(jobs).slice(0, SHOWN_JOBS)
      return groups.flatMap(({ lead }) => {
        const label = groups.length > 1 ? `${short(lead.name)}: ` : ''
        const answers = Object.entries({ failure: failureLines(lead), ...findingLines(lead, label) })
        return answers.flatMap(([topic, lines]) => (isNews(`${lead.id} ${topic}`, lines) ? lines : []))
      })
    })
    if (news !== '') print(news)
  }
}

function failureLines(job: JobReport): TerminalLine[] {
  const { kind, subject } = headlineOf(job)
  const [first] = job.failures
  const where = [first?.test === undefined ? undefined : locationOf(first), `job ${short(job.name)}`].filter(Boolean)
  return [
    line`${styled('red', '✗')} ${styled('bold', `${kind}: ${short(subject)}`)} ${styled('dim', `(${where.join(', ')})`)}`,
    ...(first?.message ? quoted(clipLines(first.message, MESSAGE_LINES, LINE_BYTES)) : []),
  ]
}

function findingLines({ verdict, cause }: JobReport, label: string): Record<string, TerminalLine[]> {
  const { kind, commit, subject = '', doubt } = cause
  const finding = (heading: string, detail = ''): TerminalLine[] => [
    line`${styled('cyan', '→')} ${label}${styled('bold', heading)} ${detail}`,
  ]
  const places = guiltyRanges(cause).map(
    ({ path, line: start, endLine }) => `${path}:${start}${endLine > start ? `-${endLine}` : ''}`,
  )
  const more = places.length > SHOWN_HUNKS ? ` and ${places.length - SHOWN_HUNKS} more` : ''
  return {
    verdict: verdict === 'not-replayed' ? [] : finding(`${VERDICTS[verdict]}.`),
    cause: kind === 'unknown' || kind === verdict ? [] : finding(`${CAUSES[kind]}.`),
    commit: commit === undefined ? [] : finding('Commit:', `${shortSha(commit)} ${short(subject)}`),
    hunks: places.length === 0 ? [] : finding('Guilty lines:', places.slice(0, SHOWN_HUNKS).join(', ') + more),
    doubt: doubt === undefined ? [] : finding('Not confirmed yet.', short(doubt)),
  }
}

function short(text: string): string {
  return clip(firstLine(text), LINE_BYTES)
}
