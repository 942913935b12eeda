import { shortSha } from '../model/names.js'
import type { Cause, JobReport, NextStep, Report, Verdict } from '../model/report.js'
import type { Safe, SafeText } from '../model/safe.js'
import { deriveTerminalText, line, quoted, styled, type TerminalLine, type Style } from '../sanitize/terminal-lines.js'
import { count } from '../text/count.js'
import {
  causeAnswer,
  nextStepsOf,
  replayProblemsOf,
  STATUSES,
  suspectsOf,
  verdictAnswer,
  type Answer,
} from './answers.js'
import { guiltyRanges, guiltyWording, isToldByPackages, shownPlace } from './guilty-lines.js'
import { shownFix } from './inspection-results.js'
import { groupJobs } from './job-groups.js'
import { ratesOf, replayRows } from './replay-rows.js'
import { evidenceLines, failuresApart, failureText, headline, listed, short, whatFailed } from './terminal-failures.js'
import { changeOf, extraFailuresLabel, locationOf, overviewOf, VERDICTS } from './wording.js'

const SHOWN_IN_FULL = 10
const REPLAY_ROWS = 12
/** A longer diff is left out, because half of one misleads. */
const DIFF_LINES = 100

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
  return deriveTerminalText(report, options.colour, ({ jobs, warnings, run, status }) => {
    const groups = groupJobs(jobs)
    const sections = [
      groups.length === 0 ? [line`No failed jobs.`] : [],
      groups.length > 1 ? [styled('bold', overviewOf(jobs.length, groups.length))] : [],
      ...groups
        .slice(0, SHOWN_IN_FULL)
        .flatMap((group) => [
          ...whatFailed(group),
          [...verdict(group.lead, status), ...cause(group.lead, status)],
          ...nextStepsOf(group.lead).map(nextStep),
          fix(group.lead),
          ...failuresApart(group.lead),
          details(group.lead),
        ]),
      groups
        .slice(SHOWN_IN_FULL)
        .map(({ lead }) => line`${headline(lead)} in ${short(lead.name)}: ${VERDICTS[lead.verdict]}.`),
      warnings.map((warning) => line`${styled('yellow', '!')} ${warning}`),
      // The end is what a terminal leaves in view.
      status === undefined ? [] : [answer(STATUSES[status], 'yellow')],
      run === undefined ? [] : [styled('dim', `View this run on GitHub: ${run.url}`)],
    ]
    return sections.flatMap((section) => (section.length === 0 ? [] : [line``, ...section])).slice(1)
  })
}

function verdict(job: JobReport, status: Report['status']): TerminalLine[] {
  const { otherFailure, extraFailures = [] } = job.details ?? {}
  const unaccepted = job.verdict === 'blocked' ? job.risks.filter((risk) => risk.needsConfirmation) : []
  return [
    answer(verdictAnswer(job, status), STYLES[job.verdict]),
    ...bullets([
      ...replayProblemsOf(job),
      ...unaccepted.map((risk) => `${short(risk.code)} · ${risk.path}:${risk.line}`),
    ]),
    ...(otherFailure && job.verdict === 'different-failure' ? evidenceLines(otherFailure) : []),
    ...(extraFailures.length > 0 ? [line`${extraFailuresLabel(extraFailures)}`] : []),
    ...bullets(extraFailures.map((failure) => failureText(failure))),
  ]
}

function cause(job: JobReport, status: Report['status']): TerminalLine[] {
  const { commit, subject = '', files = [], range, hunks, doubt } = job.cause
  const found = causeAnswer(job, status)
  const ends = range && `after ${shortSha(range.good)}, up to and including ${shortSha(range.bad)}`
  return [
    ...(found ? [answer(found)] : []),
    ...(commit === undefined ? [] : [line`  ${styled('cyan', shortSha(commit))} ${short(subject)}`]),
    ...listed(hunks ? [] : files).map((file) => line`    ${styled('dim', file)}`),
    ...bullets(commit === undefined && ends ? [`It came with one of the commits ${ends}`] : []),
    ...bullets(suspectsOf(job).map((change) => `Changed since the last green run: ${change}`)),
    ...guiltyLines(job.cause),
    ...(doubt === undefined ? [] : [answer({ label: 'Caveat', text: doubt }, 'yellow')]),
  ]
}

function guiltyLines(cause: Cause): TerminalLine[] {
  const ranges = guiltyRanges(cause)
  if (ranges.length === 0) return []
  const { label, finding } = guiltyWording(ranges, cause)
  return [
    answer({ label, text: finding }),
    ...ranges.flatMap((range) => [
      line`  ${styled('cyan', locationOf(shownPlace(range, cause)) ?? '')}`,
      ...(isToldByPackages(range, cause) ? [] : diff(range.diff)),
    ]),
    ...bullets((cause.packages ?? []).map(changeOf)),
  ]
}

function nextStep({ text, paste }: NextStep, index: number): TerminalLine[] {
  const code = paste === undefined ? [] : ['', ...paste.code.trimEnd().split('\n')]
  return [
    index === 0 ? answer({ label: 'Next', text }) : line`${text}`,
    ...code.map((content) => line`    ${styled('cyan', content)}`),
  ]
}

function fix({ inspection }: JobReport): TerminalLine[] {
  if (!inspection?.fix) return []
  const { text, patch, label = '', repeatsGuiltyLines } = shownFix(inspection.fix, '`refail apply` applies it.')
  return patch === undefined ? [line`${text}`] : [answer({ label, text }), ...(repeatsGuiltyLines ? [] : diff(patch))]
}

function details(job: JobReport): TerminalLine[] {
  const { environment = [], deniedHosts = [], emptySecrets = [], skippedSteps = [], notes = [] } = job.details ?? {}
  const replays = replayRows(job.replays).map(({ purpose, commits, scope, variation, outcomes, time }) => {
    const where = commits.length === 1 ? shortSha(commits.join()) : count(commits.length, 'commit')
    return `${purpose}${scope ? ` (${scope})` : ''} at ${where}${variation ? ` with ${variation}` : ''}: ${outcomes} in ${time}`
  })
  const differences = environment.flatMap(({ subject, original, replay }) =>
    original === undefined || replay === undefined || original === replay ? [] : `${subject}: ${original} → ${replay}`,
  )
  const rows = Object.entries({
    Replays: replays,
    'Failure rate': ratesOf(job).map(({ test, rate }) => (test === undefined ? rate : `${short(test)}: ${rate}`)),
    Differences: differences,
    'Denied hosts': deniedHosts,
    'Empty secrets': emptySecrets,
    'Skipped steps': skippedSteps.map(({ name, reason }) => `${short(name)}: ${reason}`),
    Notes: [...notes, ...(job.inspection?.notes ?? [])],
  })
  return rows.flatMap(([label, values]) =>
    listed(values, values === replays ? REPLAY_ROWS : undefined).map((value, index) =>
      styled('dim', (index === 0 ? label : '').padEnd(15) + value),
    ),
  )
}

function answer({ label, text }: Answer, style: Style = 'bold'): TerminalLine {
  return line`${styled(style, `${label}.`)} ${text}`
}

function bullets(texts: readonly string[]): TerminalLine[] {
  return listed(texts).map((text) => line`  - ${text}`)
}

function diff(text: string | undefined): TerminalLine[] {
  const lines = text === undefined ? [] : quoted(text.replace(/\r?\n$/, ''))
  return lines.length <= DIFF_LINES
    ? lines
    : [styled('dim', `  The diff has ${lines.length} lines. \`--json\` prints it.`)]
}
