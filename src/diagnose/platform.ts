import type { PlatformFault } from '../model/diagnosis.js'
import type { ShellCommand } from '../model/shell.js'
import { commandsOf } from '../shell/script.js'
import type { RankedFinding } from './findings.js'
import type { OutputLine } from './output-lines.js'
import { CANCELLED, FAULT_KINDS, GATE, TIMEOUT, type FaultKind } from './platform-faults.js'
import { coveredBy } from './scan.js'

export interface StepOutcome {
  readonly header: string
  readonly script?: string
  readonly exitCode?: number
  readonly jobName?: string
  readonly jobConclusion?: string
}

export interface DetectedFault {
  readonly fault: FaultKind
  /** The index of the line that shows the fault, if one does. */
  readonly at?: number
  /** Set when the only sign is one that the project's own code could have produced. */
  readonly suspected?: true
}

/** Only this many last lines are searched, plus those in a tool's report: the step survived earlier errors. */
const CLOSING_LINES = 25
/** A failed connection to the job's own services is not a platform fault, and neither is a warning or a retry. */
const NOT_THE_PLATFORM =
  /localhost|127\.0\.0\.1|0\.0\.0\.0|::1\b|\bwarn(?:ing)?\b(?!.*total=0)|retrying in|will retry|^\++ /i
const LINES_OF_A_HANG = 4
const CODE_CATEGORIES = new Set(['test', 'compile', 'lint', 'typecheck'])

const RESULT = String.raw`["']?(?:success|failure|cancelled|skipped)["']?`
const COMPARES_RESULTS = new RegExp(String.raw`\b${RESULT} +(?:==?|!=) +${RESULT}|"result": *"(?:failure|cancelled)"`)
const BLAMES_OTHER_JOBS =
  /\b(?:one or more|some|required|dependent|upstream|needed)(?: of the)?(?: (?:CI|test|build|matrix|previous))? jobs?\b.{0,40}\b(?:fail|cancel|not succe)/i
const GATE_NAME = /\b(?:status|results?|conclusion|gate|required|success(?:ful)?|green|summary|complete|passed|ok)\b/i

/** Finds a platform fault, unless the code failed as well: a test that prints "timed out" is still a test failure. */
export function platformFaultIn(
  lines: readonly OutputLine[],
  findings: readonly RankedFinding[],
  step: StepOutcome,
): DetectedFault | undefined {
  if (findings.some(blamesCode)) return undefined
  const suspects = suspectLines(lines, findings)
  const firstShown = (
    shows: (fault: FaultKind, line: OutputLine) => boolean,
    exitCode?: number,
  ): DetectedFault | undefined => {
    for (const fault of FAULT_KINDS) {
      const at = suspects.find((index) => lines[index] && shows(fault, lines[index]))
      if (at !== undefined || (exitCode !== undefined && fault.exitCode === exitCode)) return { fault, at }
    }
    return undefined
  }

  const announced = firstShown(isAnnounced)
  // The runner also prints "canceled" when it stops a job at its time limit.
  if (step.jobConclusion === 'timed_out' && (!announced || announced.fault === CANCELLED))
    return { fault: TIMEOUT, at: announced?.at }
  if (announced) return announced
  if (step.jobConclusion === 'cancelled' && step.exitCode === undefined) return { fault: CANCELLED }
  if (isGate(lines, step)) return { fault: GATE }

  const soundsLikeGate = lines.length <= CLOSING_LINES && lines.some(({ text }) => BLAMES_OTHER_JOBS.test(text))
  const suspicion = firstShown(isPrinted, step.exitCode) ?? (soundsLikeGate ? { fault: GATE } : undefined)
  return suspicion && { ...suspicion, suspected: true }
}

export function describeFault({ fault: { kind, explanation, advice }, suspected }: DetectedFault): PlatformFault {
  if (!suspected) return { kind, explanation, advice }
  const caveat = "Only the step's own output suggests this, so the code may be at fault instead."
  return { kind, explanation: `${explanation} ${caveat}`, advice, suspected }
}

/** Indexes of the line in which GitHub stopped a step at its time limit, and of the lines that show where it hung. */
export function timeLimitIn(lines: readonly OutputLine[]): number[] {
  const stoppedAt = lines.findLastIndex((line) => isAnnounced(TIMEOUT, line))
  return stoppedAt < 0 ? [] : nonBlank(lines.slice(0, stoppedAt + 1)).slice(-LINES_OF_A_HANG)
}

/**
 * Whether a finding blames the code and not the platform. Go and NuGet report a failed download as a compiler error,
 * and a script may mark one like a failed test, so those messages are checked for platform faults.
 */
export function blamesCode({ rank, category, message }: RankedFinding): boolean {
  if (rank === 'test') return true
  const mayBePlatformFault = rank === 'marked' || category === 'compile'
  if (mayBePlatformFault && FAULT_KINDS.some(({ printed }) => printed?.test(message))) return false
  return (rank === 'error' || rank === 'marked') && CODE_CATEGORIES.has(category)
}

function suspectLines(lines: readonly OutputLine[], findings: readonly RankedFinding[]): number[] {
  const nonBlankLines = nonBlank(lines)
  const closing = nonBlankLines.at(-CLOSING_LINES) ?? 0
  const isQuoted = coveredBy(findings, lines.length)
  return nonBlankLines.filter((at) => at >= closing || isQuoted(at) || lines[at]?.annotated).reverse()
}

function nonBlank(lines: readonly OutputLine[]): number[] {
  return lines.flatMap(({ text }, at) => (text.trim() === '' ? [] : [at]))
}

function isAnnounced({ announced }: FaultKind, { text, annotated }: OutputLine): boolean {
  return annotated && announced !== undefined && announced.test(text)
}

function isPrinted({ printed }: FaultKind, { text, shown, level }: OutputLine): boolean {
  return level !== 'warning' && printed !== undefined && printed.test(text) && !NOT_THE_PLATFORM.test(shown)
}

function isGate(lines: readonly OutputLine[], { header, script = header, jobName = '' }: StepOutcome): boolean {
  if (/\/alls-green@/.test(header)) return true
  const onlyReports = ({ program }: ShellCommand): boolean => ['echo', 'exit', 'false'].includes(program)
  if (GATE_NAME.test(jobName) && commandsOf(script).every(onlyReports)) return true
  return lines.length <= CLOSING_LINES && COMPARES_RESULTS.test(script)
}
