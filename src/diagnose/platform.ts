import type { ToolFinding } from './findings.js'
import type { Line } from './peel.js'
import { CANCELLED, FAULT_KINDS, type FaultKind, GATE, TIMEOUT } from './platform-faults.js'
import { coveredBy } from './scan.js'

export interface StepOutcome {
  readonly header: string
  readonly script?: string
  readonly exitCode?: number
  readonly jobName?: string
  readonly jobConclusion?: string
}

export interface FaultSighting {
  readonly fault: FaultKind
  /** The line that shows it, when one does. */
  readonly at?: number
}

/** Trouble further up was survived, unless a tool's own report quotes it. */
const CLOSING_LINES = 25
/** A failure of the job's own services is the job's, and a warning or a retry is no failure yet. */
const NOT_THE_PLATFORM =
  /localhost|127\.0\.0\.1|0\.0\.0\.0|::1\b|\bwarn(?:ing)?\b(?!.*total=0)|retrying in|will retry|^\++ /i
const LINES_OF_A_HANG = 4
const CODE = new Set(['test', 'compile', 'lint', 'typecheck'])

const RESULT = String.raw`["']?(?:success|failure|cancelled|skipped)["']?`
const COMPARES_RESULTS = new RegExp(String.raw`\b${RESULT} +(?:==?|!=) +${RESULT}|"result": *"(?:failure|cancelled)"`)
const BLAMES_OTHER_JOBS =
  /\b(?:one or more|some|required|dependent|upstream|needed)\b.{0,40}\bjobs?\b.{0,40}\b(?:fail|cancel|not succe)/i
const GATE_NAME = /\b(?:status|results?|conclusion|gate|required|success(?:ful)?|green|summary|complete|passed|ok)\b/i

/** The platform's fault, unless the code has failed as well: a test that says "timed out" is still a test failure. */
export function platformFaultIn(
  lines: readonly Line[],
  findings: readonly ToolFinding[],
  step: StepOutcome,
): FaultSighting | undefined {
  if (findings.some(blamesCode)) return undefined
  const suspects = suspectLines(lines, findings)
  for (const fault of FAULT_KINDS) {
    const at = suspects.find((index) => lines[index] && shows(fault, lines[index]))
    // The runner says "canceled" too when it stops a job at its time limit.
    if (at !== undefined)
      return { fault: fault === CANCELLED && step.jobConclusion === 'timed_out' ? TIMEOUT : fault, at }
    if (fault.exitCode !== undefined && fault.exitCode === step.exitCode) return { fault }
  }
  if (step.jobConclusion === 'timed_out') return { fault: TIMEOUT }
  if (step.jobConclusion === 'cancelled' && step.exitCode === undefined) return { fault: CANCELLED }
  return isGate(lines, step) ? { fault: GATE } : undefined
}

/** The line in which GitHub stopped a step at its time limit, and the last ones before it, which show where it hung. */
export function timeLimitIn(lines: readonly Line[]): number[] {
  const stoppedAt = lines.findLastIndex((line) => shows(TIMEOUT, line))
  return stoppedAt < 0 ? [] : nonBlank(lines.slice(0, stoppedAt + 1)).slice(-LINES_OF_A_HANG)
}

/** Go and NuGet report a failed download as a compiler error, and scripts mark one as runners mark a test. */
export function blamesCode({ rank, category, message }: ToolFinding): boolean {
  if (rank === 'test') return true
  const mayBePlatforms = rank === 'marked' || category === 'compile'
  if (mayBePlatforms && FAULT_KINDS.some(({ printed }) => printed?.test(message))) return false
  return (rank === 'error' || rank === 'marked') && CODE.has(category)
}

function suspectLines(lines: readonly Line[], findings: readonly ToolFinding[]): number[] {
  const said = nonBlank(lines)
  const closing = said.at(-CLOSING_LINES) ?? 0
  const isQuoted = coveredBy(findings, lines.length)
  return said.filter((at) => at >= closing || isQuoted(at) || lines[at]?.annotated).reverse()
}

function nonBlank(lines: readonly Line[]): number[] {
  return lines.flatMap(({ text }, at) => (text.trim() === '' ? [] : [at]))
}

function shows({ announced, printed }: FaultKind, { text, shown, annotated, level }: Line): boolean {
  if (annotated && announced?.test(text)) return true
  return level !== 'warning' && printed !== undefined && printed.test(text) && !NOT_THE_PLATFORM.test(shown)
}

function isGate(lines: readonly Line[], { header, script = header, jobName = '' }: StepOutcome): boolean {
  if (/\/alls-green@/.test(header)) return true
  const onlyReports = script.split(/\n|;|&&|\|\|/).every((command) => /^\s*(?:echo\b|exit\b|false$|#|$)/.test(command))
  if (onlyReports && GATE_NAME.test(jobName)) return true
  const isBrief = lines.length <= CLOSING_LINES
  return isBrief && (COMPARES_RESULTS.test(script) || lines.some(({ text }) => BLAMES_OTHER_JOBS.test(text)))
}
