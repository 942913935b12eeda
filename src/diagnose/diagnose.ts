import { createHash } from 'node:crypto'
import { ERROR_MARK } from '../log/runner-messages.js'
import type { Category, Diagnosis, Failure } from '../model/diagnosis.js'
import { guessCategory } from './category.js'
import { whereaboutsIn } from './directories.js'
import { excerptOf } from './excerpt.js'
import { findingsIn, type ToolFinding } from './findings.js'
import { Locator, type Repository } from './locate.js'
import { normalise } from './normalise.js'
import { type Line, peel, shorten } from './peel.js'
import { blamesCode, platformFaultIn, type StepOutcome, timeLimitIn } from './platform.js'
import { identifyingText, tellingLines } from './telling-lines.js'

export interface DiagnosisInput extends StepOutcome, Repository {
  /** Already redacted. */
  readonly output: readonly string[]
  /** GitHub's own annotations on the job. For a lost runner, they are all there is. */
  readonly jobMessages?: readonly string[]
}

type Identity = Pick<Diagnosis, 'basis' | 'identities' | 'inconclusive'>

const MAX_FAILURES = 200
const MAX_MESSAGE_LENGTH = 1_000
const COMPLAINTS = 5
/** Says that another program failed, and would say the same whatever went wrong in it. */
const RELAYS_A_FAILURE =
  /command (?:execution )?failed|non-zero exit|exit(?:ed with)? (?:code|status)|failing tests|test failures|custom build command/i

/** Says why one step failed, from its output in a log or in a replay. */
export function diagnose(input: DiagnosisInput): Diagnosis {
  const printed = peel(input.output)
  const found = findingsIn(printed)
  const lines = [...printed, ...unprintedMessages(input, printed)]
  const sighting = platformFaultIn(lines, found, input)

  const locator = new Locator(input)
  const whereabouts = whereaboutsIn(printed, input.script ?? '')
  const findings = found.slice(0, MAX_FAILURES).map((finding) => ({
    ...finding,
    located: locator.locate(finding.places ?? [], whereabouts(finding.from)),
  }))
  const areConclusive = found.some(blamesCode)
  const complaints = (areConclusive ? [] : tellingLines(lines).slice(0, COMPLAINTS)).flatMap((at) => lines[at] ?? [])
  const timedOutAt = timeLimitIn(lines)
  // What a step printed last before its time ran out shows where it hung.
  const hungAt = timedOutAt && lines.slice(0, timedOutAt).findLastIndex(({ text }) => text.trim())
  const evidence = [sighting?.at, timedOutAt, hungAt].filter((at) => at !== undefined)
  const excerpt = excerptOf(lines, { findings, evidence, areConclusive })

  // No line of code is to blame for a download that failed.
  const failures = findings.map(({ tool, message, test, located, rank }): Failure => ({
    tool,
    message: shorten(message, MAX_MESSAGE_LENGTH),
    ...(test !== undefined && { test }),
    ...(!(sighting && (rank === 'error' || rank === 'install')) && located),
  }))
  const headline = lines[sighting?.at ?? -1] ?? complaints[0] ?? lines.findLast(({ text }) => text.trim())
  const identity = identify(printed, found, input)
  return {
    category: sighting?.fault.category ?? (timedOutAt === undefined ? categoryOf(found, complaints, input) : 'timeout'),
    excerpt: excerpt.length > 0 ? excerpt : scriptLines(input),
    failures: failures.length > 0 || !headline ? failures : [{ tool: 'output', message: headline.text.trim() }],
    ...(sighting && {
      platformFault: {
        kind: sighting.fault.kind,
        explanation: sighting.fault.explanation,
        advice: sighting.fault.advice,
      },
    }),
    ...identity,
    signature: digest([...identity.identities, sighting?.fault.kind ?? '']),
  }
}

function unprintedMessages({ jobMessages = [] }: DiagnosisInput, printed: readonly Line[]): Line[] {
  const known = new Set(printed.map(({ text }) => text))
  const messages = jobMessages.map((message) => ERROR_MARK + (message.split('\n', 1)[0] ?? ''))
  return peel(messages).filter(({ text }) => !known.has(text))
}

function categoryOf(findings: readonly ToolFinding[], complaints: readonly Line[], step: StepOutcome): Category {
  const stated = findings[0]?.category ?? 'other'
  const said = [...findings.slice(0, 1).map(({ message }) => message), ...complaints.map(({ text }) => text)]
  return stated === 'other' ? guessCategory(said, step.header) : stated
}

function identify(lines: readonly Line[], findings: readonly ToolFinding[], step: StepOutcome): Identity {
  const isSpecific = ({ rank, message }: ToolFinding): boolean =>
    rank === 'test' || rank === 'error' || (rank !== 'pointer' && !RELAYS_A_FAILURE.test(message))
  if (findings.some(isSpecific)) {
    const basis = findings.some(({ rank }) => rank === 'test') ? 'tests' : 'errors'
    return { basis, identities: sortedSet(findings.map(({ identity }) => identity)) }
  }
  const text = identifyingText(lines)
  if (text.length > 0) return { basis: 'text', identities: sortedSet(text) }

  const commands = (step.script ?? step.header).split(/(?<!\\)\n|;|&&/).filter((part) => /^\s*(?!#|set -)\S/.test(part))
  return {
    basis: 'text',
    identities: [`${normalise(step.header)} printed nothing, and exited with ${step.exitCode ?? 'no code'}`],
    ...(commands.length > 1 && { inconclusive: true }),
  }
}

/** When a step printed nothing, its script is all that there is to show. */
function scriptLines({ script }: StepOutcome): string[] {
  const lines = peel(script?.split('\n') ?? [])
  return excerptOf(lines, { findings: [], evidence: [], areConclusive: false })
}

function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort()
}

function digest(parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16)
}
