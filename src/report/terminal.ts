import type { Failure } from '../model/diagnosis.js'
import { shortSha } from '../model/names.js'
import type { JobReport, NextStep, Report, Verdict } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import { deriveTerminalText, line, quoted, styled, type TerminalLine, type Style } from '../sanitize/terminal-lines.js'
import { clip, clipLines, firstLine } from '../text/clip.js'
import { count } from '../text/count.js'
import { foldersOf, shownFix, valuesText } from './inspection-results.js'
import { groupJobs, type JobGroup } from './job-groups.js'
import {
  causeExplanationOf,
  CAUSES,
  duration,
  evidenceOf,
  headlineOf,
  LINE_BYTES,
  locationOf,
  nextStepsOf,
  OUTCOMES,
  overviewOf,
  rateOf,
  replayProblemsOf,
  shouldShowCause,
  stepOf,
  suspectsOf,
  VERDICTS,
} from './wording.js'

const SHOWN_IN_FULL = 10
const LISTED = 5
const EXCERPT_LINES = 40

const STYLES: Readonly<Record<Verdict, Style>> = {
  reproduced: 'red',
  'failed-again': 'red',
  flaky: 'yellow',
  'partly-reproduced': 'yellow',
  'different-failure': 'yellow',
  blocked: 'yellow',
  'not-reproduced': 'green',
  'not-replayed': 'bold',
}

/** Renders the report for a terminal or a job's log, ending in a line feed. */
export function renderTerminal(report: Safe<Report>, options: { colour: boolean }): SafeText {
  return deriveTerminalText(report, options.colour, ({ jobs, warnings, run }) => {
    const groups = groupJobs(jobs)
    const folders = foldersOf(groups)
    const sections = [
      groups.length === 0 ? [line`No failed jobs.`] : [],
      groups.length > 1 ? [styled('bold', overviewOf(jobs.length, groups.length))] : [],
      ...groups
        .slice(0, SHOWN_IN_FULL)
        .flatMap((group) => [...mainSections(group), fix(group.lead, folders.get(group.lead)), details(group.lead)]),
      groups.slice(SHOWN_IN_FULL).map(({ lead }) => line`${headline(lead)} in ${short(lead.name)}: ${verdictOf(lead)}`),
      warnings.map((warning) => line`${styled('yellow', '!')} ${warning}`),
      run === undefined ? [] : [styled('dim', `View this run on GitHub: ${run.url}`)],
    ]
    return sections.flatMap((section) => (section.length === 0 ? [] : [line``, ...section])).slice(1)
  })
}

function mainSections(group: JobGroup): TerminalLine[][] {
  const { lead } = group
  const other = lead.verdict === 'different-failure' ? lead.details?.otherFailure : undefined
  return [
    [headline(lead), line`  ${styled('dim', locationText(group))}`],
    evidence(lead),
    values(lead),
    listed(lead.failures.slice(1).map(failureText)).map((text) => line`  ${styled('red', '✗')} ${text}`),
    [
      line`${verdictOf(lead)} ${lead.reason}`,
      ...listed([...replayProblemsOf(lead), ...unacceptedRisks(lead)]).map((text) => line`  - ${text}`),
      ...(other === undefined ? [] : evidence(other)),
      ...cause(lead),
    ],
    ...nextStepsOf(lead).map(nextStep),
  ]
}

function headline(job: JobReport): TerminalLine {
  const { kind, subject } = headlineOf(job)
  return line`${styled('red', '✗')} ${styled('bold', `${kind}: ${short(subject)}`)}`
}

function locationText({ lead, jobs }: JobGroup): string {
  const [first] = lead.failures
  const step = stepOf(lead)
  const { exitCode } = lead.failedStep
  const parts = [
    first?.test === undefined ? undefined : locationOf(first),
    `job ${short(lead.name)}${jobs.length > 1 ? ` and ${count(jobs.length - 1, 'other job')}` : ''}`,
    step && `step ${short(step)}`,
    exitCode === undefined ? undefined : `exit code ${exitCode}`,
  ]
  return parts.filter(Boolean).join(' · ')
}

/** A terminal cannot collapse text, so this shows the whole excerpt, and the message too if the excerpt lacks it. */
function evidence(failed: Pick<JobReport, 'failures' | 'excerpt'>): TerminalLine[] {
  const excerpt = clipLines(failed.excerpt.join('\n'), EXCERPT_LINES, 2 * LINE_BYTES)
  const isCovered = excerpt.includes(firstLine(failed.failures[0]?.message ?? ''))
  const text = [isCovered ? '' : evidenceOf(failed), excerpt].filter(Boolean).join('\n\n')
  return text === '' ? [] : quoted(text)
}

function values({ inspection }: JobReport): TerminalLine[] {
  if (!inspection?.values) return []
  const { finding = '' } = inspection.values
  const text = clipLines(valuesText(inspection.values), EXCERPT_LINES, LINE_BYTES)
  return [line`${styled('bold', 'Runtime values.')} ${finding}`, ...quoted(text)]
}

function fix({ inspection }: JobReport, folder: string | undefined): TerminalLine[] {
  if (!inspection?.fix) return []
  const { text, patch } = shownFix(inspection.fix, folder)
  if (patch === undefined) return [line`${text}`]
  return [line`${styled('bold', 'Verified fix.')} ${text}`, ...quoted(clipLines(patch, EXCERPT_LINES, LINE_BYTES))]
}

function failureText(failure: Failure): string {
  return [locationOf(failure), short(failure.test ?? failure.message)].filter(Boolean).join(' · ')
}

function verdictOf({ verdict }: JobReport): TerminalLine {
  return styled(STYLES[verdict], `${VERDICTS[verdict]}.`)
}

function unacceptedRisks({ verdict, risks }: JobReport): string[] {
  const unaccepted = verdict === 'blocked' ? risks.filter((risk) => risk.needsConfirmation) : []
  return unaccepted.map((risk) => `${short(risk.code)} · ${risk.path}:${risk.line}`)
}

function cause(job: JobReport): TerminalLine[] {
  if (!shouldShowCause(job)) return []
  const { kind, commit, subject = '', files = [] } = job.cause
  return [
    line`${styled('bold', `${CAUSES[kind]}.`)} ${causeExplanationOf(job)}`,
    ...(commit === undefined ? [] : [line`  ${styled('cyan', shortSha(commit))} ${short(subject)}`]),
    ...listed(files).map((file) => line`    ${styled('dim', file)}`),
    ...listed(suspectsOf(job)).map((change) => line`  - Changed since the last green run: ${change}`),
  ]
}

function nextStep({ text, paste }: NextStep, index: number): TerminalLine[] {
  const code = paste === undefined ? [] : ['', ...paste.code.trimEnd().split('\n')]
  return [
    index === 0 ? line`${styled('bold', 'Next.')} ${text}` : line`${text}`,
    ...code.map((content) => line`    ${styled('cyan', content)}`),
  ]
}

function details(job: JobReport): TerminalLine[] {
  const { environment = [], deniedHosts = [], emptySecrets = [], skippedSteps = [], notes = [] } = job.details ?? {}
  const replays = job.replays.map(
    ({ purpose, commit, variation, outcome, seconds }) =>
      `${purpose} at ${shortSha(commit)}${variation ? ` with ${variation}` : ''}: ${OUTCOMES[outcome]} in ${duration(seconds)}`,
  )
  const differences = environment.flatMap(({ subject, original, replay }) =>
    original === undefined || replay === undefined || original === replay ? [] : `${subject}: ${original} → ${replay}`,
  )
  const rows = Object.entries({
    Replays: replays,
    'Failure rate': job.repeats === undefined ? [] : [rateOf(job.repeats)],
    Differences: differences,
    'Denied hosts': deniedHosts,
    'Empty secrets': emptySecrets,
    'Skipped steps': skippedSteps.map(({ name, reason }) => `${short(name)}: ${reason}`),
    Notes: [...notes, ...(job.inspection?.notes ?? [])],
  })
  return rows.flatMap(([label, values]) =>
    listed(values).map((value, index) => styled('dim', (index === 0 ? label : '').padEnd(15) + value)),
  )
}

function listed(items: readonly string[]): readonly string[] {
  return items.length > LISTED + 1 ? [...items.slice(0, LISTED), `and ${items.length - LISTED} more`] : items
}

function short(text: string): string {
  return clip(firstLine(text), LINE_BYTES)
}
