import { ERROR_MARK } from '../log/runner-messages.js'
import type { Category, DiagnosedFailure, Diagnosis, Failure, StepActivity } from '../model/diagnosis.js'
import { truncateMiddle } from '../text/clip.js'
import { guessCategory, isFailedConnection } from './category.js'
import { rankErrorLines } from './error-lines.js'
import { excerptOf, type LocatedFinding } from './excerpt.js'
import { findingsIn, type RankedFinding } from './findings.js'
import { headlineOf } from './headline.js'
import { identify, isSpecific, signatureOfFailures, type IdentifiedFinding } from './identity.js'
import { lastLinesOf } from './last-lines.js'
import { MAX_FAILURES, MAX_MESSAGE_LENGTH } from './limits.js'
import { Locator, type CheckoutLayout } from './locations/locator.js'
import { ScopeReader } from './locations/scopes.js'
import { parseOutput, type OutputLine } from './output-lines.js'
import { blamesCode, describeFault, platformFaultIn, timeLimitIn, type StepOutcome } from './platform.js'
import { activityIn } from './results/activity.js'
import { NO_REASON, type OutputRange } from './scan.js'
import { identifyText, portableLines } from './text-identity.js'

export interface DiagnosisInput extends StepOutcome, CheckoutLayout {
  /** The step's output, already redacted. */
  readonly output: readonly string[]
  /** GitHub's own annotations on the job. They are the only evidence when a runner was lost. */
  readonly jobMessages?: readonly string[]
  /** Set when the step passed. Its output is then not searched for a reason. */
  readonly passed?: boolean
}

/** Logs and replays keep this much of an output's end, and only parts of what came before it. */
const HUGE_OUTPUT = { lines: 20_000, characters: 2_000_000 }
const CATEGORY_ERROR_LINES = 5

/** Diagnoses one step from its output, which may come from GitHub's log or from a replay. */
export function diagnose(input: DiagnosisInput): Diagnosis {
  const printed = parseOutput(input.output)
  const texts = printed.map(({ text }) => text)
  const scopes = new ScopeReader(printed, input)
  const found = identify(findingsIn(printed, input.script ?? input.header), texts, scopes)
  const activity = activityIn({
    lines: texts,
    scopes,
    command: input.script ?? input.header,
    isAbridged: mayBeAbridged(input.output),
    ignoredFailures: input.passed ? found.map((finding) => ({ ...failureOf(finding), ...finding.id })) : [],
  })
  if (!input.passed) return diagnoseFailure(input, { printed, found, scopes, activity })
  const passingOutput = portableLines(printed, input.workspace)
  return { passed: true, category: 'other', excerpt: [], failures: [], activity, passingOutput, signature: '' }
}

interface ParsedStep {
  readonly printed: readonly OutputLine[]
  readonly found: readonly IdentifiedFinding[]
  readonly scopes: ScopeReader
  readonly activity: StepActivity
}

function diagnoseFailure(input: DiagnosisInput, parsed: ParsedStep): Diagnosis {
  const { printed, found, activity } = parsed
  const lines = [...printed, ...unprintedMessages(input, printed)]
  const detected = platformFaultIn(lines, found, input)
  const { fault, at: faultAt } = detected ?? {}
  const isExplained = found.some(blamesCode)
  const errorLines = rankErrorLines(lines, rangesToSkip(found, isExplained))
  const errorTexts = errorLines.slice(0, CATEGORY_ERROR_LINES).map((at) => lines[at]?.text ?? '')
  const timeLimit = timeLimitIn(lines)

  const located = withLocations(parsed, input, fault !== undefined).filter((finding) => !isUnconfirmedPointer(finding))
  const findings = located.slice(0, MAX_FAILURES)
  const excerpt = excerptOf(lines, { findings, isExplained, errorLines, required: [faultAt, ...timeLimit] })
  const headline = lines[faultAt ?? -1]?.text ?? headlineOf(lines, errorLines, input.exitCode)
  const asText = found.some(isSpecific) ? undefined : identifyText(printed, found, input)
  // Every step in a log has a header, so an empty one means that the log does not have the step.
  const noOutputMessage = input.header === '' ? "The step's output could not be read." : 'The step printed nothing.'
  const failures: DiagnosedFailure[] =
    asText && located.length === 0
      ? [{ tool: 'output', message: headline?.trim() ?? noOutputMessage, ...asText.id }]
      : located.map((finding) => ({ ...failureOf(finding), ...finding.located, ...(asText ?? finding).id }))
  const failureCount = Math.max(failures.length, activity.output === 'abridged' ? failedTestsIn(activity) : 0)
  return {
    category: fault?.category ?? (timeLimit.length > 0 ? 'timeout' : categoryOf(found, errorTexts, input)),
    excerpt: excerpt.length > 0 ? excerpt : scriptExcerpt(input),
    failures: failures.slice(0, MAX_FAILURES),
    ...(failureCount > Math.min(failures.length, MAX_FAILURES) && { failureCount }),
    ...(failures.length > MAX_FAILURES && { unlistedFailures: failures.slice(MAX_FAILURES) }),
    ...(detected && { platformFault: describeFault(detected) }),
    ...(asText?.isInconclusive && { inconclusive: true }),
    ...(asText && { errorReport: asText.errorReport }),
    activity,
    lastLines: lastLinesOf(printed),
    signature: signatureOfFailures(failures, fault?.kind),
  }
}

/** Whether a finding rests only on a word that looked like a path, but is no file of the repository. */
function isUnconfirmedPointer({ rank, places = [], located }: LocatedFinding): boolean {
  return rank === 'pointer' && located.path === undefined && places.every(({ speculative }) => speculative)
}

function withLocations(
  { printed, found, scopes }: ParsedStep,
  input: DiagnosisInput,
  isPlatformFault: boolean,
): (IdentifiedFinding & LocatedFinding)[] {
  const texts = printed.map(({ text }) => text)
  // Searching the output for a file's full path is slow, so that is done only for the failures that are shown.
  const [thorough, quick] = [new Locator(input, texts), new Locator(input)]
  return found.map((finding, index) => {
    // When a download fails, a build tool names the line that declared the dependency. That line is not at fault.
    const isBlameless = isPlatformFault && (finding.rank === 'error' || finding.rank === 'install')
    const locator = index < MAX_FAILURES ? thorough : quick
    const places = isBlameless ? [] : (finding.places ?? [])
    return { ...finding, located: locator.locate(places, scopes.pathBaseAt(finding.from)) }
  })
}

function mayBeAbridged(output: readonly string[]): boolean {
  const characters = output.reduce((sum, line) => sum + line.length, 0)
  return output.length >= HUGE_OUTPUT.lines || characters >= HUGE_OUTPUT.characters
}

/** The runner's own count, which includes the failures whose reports were dropped from a huge output. */
function failedTestsIn({ testResults }: StepActivity): number {
  return Math.max(0, ...testResults.map(({ counts }) => counts?.failed ?? 0))
}

/**
 * The ranges to leave out of the search for error lines. The step survived any error that was printed before a tool's
 * report, so those are skipped too, unless the report gives no reason for its failures.
 */
function rangesToSkip(findings: readonly RankedFinding[], isExplained: boolean): readonly OutputRange[] {
  if (!isExplained) return findings.filter(({ highlights }) => highlights)
  if (findings.every(({ message }) => message === NO_REASON)) return findings
  return [{ from: 0, to: findings.reduce((last, { to }) => Math.max(last, to), 0) }]
}

function failureOf({ tool, message, test }: RankedFinding): Failure {
  return { tool, message: truncateMiddle(message, MAX_MESSAGE_LENGTH), ...(test !== undefined && { test }) }
}

function unprintedMessages({ jobMessages = [] }: DiagnosisInput, printed: readonly OutputLine[]): OutputLine[] {
  const known = new Set(printed.map(({ text }) => text))
  const messages = jobMessages.map((message) => ERROR_MARK + (message.split('\n', 1)[0] ?? ''))
  return parseOutput(messages).filter(({ text }) => !known.has(text))
}

function categoryOf(findings: readonly RankedFinding[], errorTexts: readonly string[], step: StepOutcome): Category {
  const [first] = findings
  if (first?.rank === 'test' && isFailedConnection(first.wholeMessage)) return 'network'
  const stated = first?.category ?? 'other'
  const texts = [...findings.slice(0, 1).map(({ message }) => message), ...errorTexts]
  return stated === 'other' ? guessCategory(texts, step) : stated
}

/** The excerpt for a step that printed nothing: its script. */
function scriptExcerpt({ script }: StepOutcome): string[] {
  const lines = parseOutput(script?.split('\n') ?? [])
  return excerptOf(lines, { findings: [], isExplained: false, required: [], errorLines: [] })
}
