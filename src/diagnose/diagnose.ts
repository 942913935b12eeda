import { ERROR_MARK } from '../log/runner-messages.js'
import type { Category, DiagnosedFailure, Diagnosis, Failure } from '../model/diagnosis.js'
import { truncateMiddle } from '../text/clip.js'
import { guessCategory } from './category.js'
import { pathBasesIn } from './directories.js'
import { rankErrorLines } from './error-lines.js'
import { excerptOf, type LocatedFinding } from './excerpt.js'
import { findingsIn, type RankedFinding } from './findings.js'
import { identify, signatureOf } from './identity.js'
import { Locator, type CheckoutLayout } from './locations/locator.js'
import { normalise } from './normalise.js'
import { parseOutput, type OutputLine } from './output-lines.js'
import { blamesCode, platformFaultIn, timeLimitIn, type StepOutcome } from './platform.js'
import { NO_REASON, type LineRange } from './scan.js'

export interface DiagnosisInput extends StepOutcome, CheckoutLayout {
  /** The step's output, already redacted. */
  readonly output: readonly string[]
  /** GitHub's own annotations on the job. They are the only evidence when a runner was lost. */
  readonly jobMessages?: readonly string[]
  /** Set when the step passed. Its output is then read only for the tests that ran. */
  readonly passed?: boolean
}

const MAX_FAILURES = 200
const MAX_MESSAGE_LENGTH = 1_000
const CATEGORY_ERROR_LINES = 5

/** Diagnoses one failed step from its output, which may come from GitHub's log or from a replay. */
export function diagnose(input: DiagnosisInput): Diagnosis {
  if (input.passed) return { passed: true, category: 'other', excerpt: [], failures: [], signature: '' }
  const printed = parseOutput(input.output)
  const lines = [...printed, ...unprintedMessages(input, printed)]
  const found = findingsIn(printed)
  const { fault, at: faultAt } = platformFaultIn(lines, found, input) ?? {}
  const isExplained = found.some(blamesCode)
  const errorLines = rankErrorLines(lines, rangesToSkip(found, isExplained))
  const errorTexts = errorLines.slice(0, CATEGORY_ERROR_LINES).map((at) => lines[at]?.text ?? '')
  const timeLimit = timeLimitIn(lines)

  const findings = withLocations(found.slice(0, MAX_FAILURES), printed, input, fault !== undefined)
  const excerpt = excerptOf(lines, { findings, isExplained, errorLines, required: [faultAt, ...timeLimit] })
  const headline = lines[faultAt ?? -1]?.text ?? errorTexts[0] ?? lines.findLast(({ text }) => text.trim())?.text
  const { basis, identities, inconclusive } = identify(printed, found, input)
  const asText = { kind: 'text', identity: 'output', symptom: identities.join('\n') } as const
  const failures = findings.map((finding): DiagnosedFailure => ({
    ...failureOf(finding),
    ...(basis === 'text'
      ? asText
      : {
          kind: finding.test === undefined ? 'error' : 'test',
          identity: finding.identity,
          symptom: normalise(finding.message),
        }),
  }))
  return {
    category: fault?.category ?? (timeLimit.length > 0 ? 'timeout' : categoryOf(found, errorTexts, input)),
    excerpt: excerpt.length > 0 ? excerpt : scriptExcerpt(input),
    failures:
      failures.length > 0
        ? failures
        : [{ tool: 'output', message: headline?.trim() ?? 'The step printed nothing.', ...asText }],
    ...(found.length > MAX_FAILURES && { failureCount: found.length }),
    ...(fault && { platformFault: { kind: fault.kind, explanation: fault.explanation, advice: fault.advice } }),
    ...(inconclusive && { inconclusive }),
    signature: signatureOf([...identities, fault?.kind ?? '']),
  }
}

function withLocations(
  findings: readonly RankedFinding[],
  lines: readonly OutputLine[],
  input: DiagnosisInput,
  isPlatformFault: boolean,
): LocatedFinding[] {
  const locator = new Locator(
    input,
    lines.map(({ text }) => text),
  )
  const pathBaseAt = pathBasesIn(lines, input.script ?? '')
  return findings.map((finding) => {
    // When a download fails, a build tool names the line that declared the dependency. That line is not at fault.
    const isBlameless = isPlatformFault && (finding.rank === 'error' || finding.rank === 'install')
    return { ...finding, located: isBlameless ? {} : locator.locate(finding.places ?? [], pathBaseAt(finding.from)) }
  })
}

/**
 * The ranges to leave out of the search for error lines. The step survived any error that was printed before a tool's
 * report, so those are skipped too, unless the report gives no reason for its failures.
 */
function rangesToSkip(findings: readonly RankedFinding[], isExplained: boolean): readonly LineRange[] {
  if (!isExplained) return findings.filter(({ highlights }) => highlights)
  if (findings.every(({ message }) => message === NO_REASON)) return findings
  return [{ from: 0, to: findings.reduce((last, { to }) => Math.max(last, to), 0) }]
}

function failureOf({ tool, message, test, located }: LocatedFinding): Failure {
  return { tool, message: truncateMiddle(message, MAX_MESSAGE_LENGTH), ...(test !== undefined && { test }), ...located }
}

function unprintedMessages({ jobMessages = [] }: DiagnosisInput, printed: readonly OutputLine[]): OutputLine[] {
  const known = new Set(printed.map(({ text }) => text))
  const messages = jobMessages.map((message) => ERROR_MARK + (message.split('\n', 1)[0] ?? ''))
  return parseOutput(messages).filter(({ text }) => !known.has(text))
}

function categoryOf(findings: readonly RankedFinding[], errorTexts: readonly string[], step: StepOutcome): Category {
  const stated = findings[0]?.category ?? 'other'
  const texts = [...findings.slice(0, 1).map(({ message }) => message), ...errorTexts]
  return stated === 'other' ? guessCategory(texts, step.header) : stated
}

/** The excerpt for a step that printed nothing: its script. */
function scriptExcerpt({ script }: StepOutcome): string[] {
  const lines = parseOutput(script?.split('\n') ?? [])
  return excerptOf(lines, { findings: [], isExplained: false, required: [], errorLines: [] })
}
