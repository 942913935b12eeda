import { ERROR_MARK } from '../log/runner-messages.js'
import type { Category, Diagnosis, Failure } from '../model/diagnosis.js'
import { guessCategory } from './category.js'
import { whereaboutsIn } from './directories.js'
import { excerptOf, type LocatedFinding } from './excerpt.js'
import { findingsIn, type ToolFinding } from './findings.js'
import { identify, signatureOf } from './identity.js'
import { Locator, type Repository } from './locate.js'
import { type Line, peel } from './peel.js'
import { blamesCode, platformFaultIn, type StepOutcome, timeLimitIn } from './platform.js'
import { NO_REASON, type Stretch } from './scan.js'
import { shorten } from './shorten.js'
import { tellingLines } from './telling-lines.js'

export interface DiagnosisInput extends StepOutcome, Repository {
  /** Already redacted. */
  readonly output: readonly string[]
  /** GitHub's own annotations on the job. For a lost runner, they are all there is. */
  readonly jobMessages?: readonly string[]
}

const MAX_FAILURES = 200
const MAX_MESSAGE_LENGTH = 1_000
const COMPLAINTS = 5

/** Says why one step failed, from its output in a log or in a replay. */
export function diagnose(input: DiagnosisInput): Diagnosis {
  const printed = peel(input.output)
  const lines = [...printed, ...unprintedMessages(input, printed)]
  const found = findingsIn(printed)
  const { fault, at: faultAt } = platformFaultIn(lines, found, input) ?? {}
  const isExplained = found.some(blamesCode)
  const telling = tellingLines(lines, passedOver(found, isExplained))
  const complaints = telling.slice(0, COMPLAINTS).map((at) => lines[at]?.text ?? '')
  const timeLimit = timeLimitIn(lines)

  const findings = located(found.slice(0, MAX_FAILURES), printed, input, fault !== undefined)
  const excerpt = excerptOf(lines, { findings, isExplained, telling, evidence: [faultAt, ...timeLimit] })
  const headline = lines[faultAt ?? -1]?.text ?? complaints[0] ?? lines.findLast(({ text }) => text.trim())?.text
  const identity = identify(printed, found, input)
  return {
    category: fault?.category ?? (timeLimit.length > 0 ? 'timeout' : categoryOf(found, complaints, input)),
    excerpt: excerpt.length > 0 ? excerpt : scriptExcerpt(input),
    failures:
      findings.length > 0 || !headline ? findings.map(failureOf) : [{ tool: 'output', message: headline.trim() }],
    ...(fault && { platformFault: { kind: fault.kind, explanation: fault.explanation, advice: fault.advice } }),
    ...identity,
    signature: signatureOf([...identity.identities, fault?.kind ?? '']),
  }
}

function located(
  findings: readonly ToolFinding[],
  lines: readonly Line[],
  input: DiagnosisInput,
  isPlatformFault: boolean,
): LocatedFinding[] {
  const locator = new Locator(
    input,
    lines.map(({ text }) => text),
  )
  const whereabouts = whereaboutsIn(lines, input.script ?? '')
  return findings.map((finding) => {
    // A build tool names the line that needed a download, and that line is not to blame when it fails.
    const isBlameless = isPlatformFault && (finding.rank === 'error' || finding.rank === 'install')
    return { ...finding, located: isBlameless ? {} : locator.locate(finding.places ?? [], whereabouts(finding.from)) }
  })
}

/** Complaints before a tool's report were survived, unless that report names a failure and gives no reason. */
function passedOver(findings: readonly ToolFinding[], isExplained: boolean): readonly Stretch[] {
  if (!isExplained) return findings.filter(({ highlights }) => highlights)
  if (findings.every(({ message }) => message === NO_REASON)) return findings
  return [{ from: 0, to: findings.reduce((last, { to }) => Math.max(last, to), 0) }]
}

function failureOf({ tool, message, test, located }: LocatedFinding): Failure {
  return { tool, message: shorten(message, MAX_MESSAGE_LENGTH), ...(test !== undefined && { test }), ...located }
}

function unprintedMessages({ jobMessages = [] }: DiagnosisInput, printed: readonly Line[]): Line[] {
  const known = new Set(printed.map(({ text }) => text))
  const messages = jobMessages.map((message) => ERROR_MARK + (message.split('\n', 1)[0] ?? ''))
  return peel(messages).filter(({ text }) => !known.has(text))
}

function categoryOf(findings: readonly ToolFinding[], complaints: readonly string[], step: StepOutcome): Category {
  const stated = findings[0]?.category ?? 'other'
  const said = [...findings.slice(0, 1).map(({ message }) => message), ...complaints]
  return stated === 'other' ? guessCategory(said, step.header) : stated
}

/** When a step printed nothing, its script is all that there is to show. */
function scriptExcerpt({ script }: StepOutcome): string[] {
  const lines = peel(script?.split('\n') ?? [])
  return excerptOf(lines, { findings: [], isExplained: false, evidence: [], telling: [] })
}
