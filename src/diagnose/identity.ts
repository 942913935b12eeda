import { createHash } from 'node:crypto'
import type { Diagnosis } from '../model/diagnosis.js'
import { commandsOf } from '../shell/script.js'
import { identifyingText } from './error-lines.js'
import type { RankedFinding } from './findings.js'
import { normalise } from './normalise.js'
import type { OutputLine } from './output-lines.js'
import type { StepOutcome } from './platform.js'

type Identity = Pick<Diagnosis, 'inconclusive'> & { basis: 'tests' | 'errors' | 'text'; identities: string[] }

/** Matches messages that only say that another program failed, and so are the same for any cause. */
const RELAYS_A_FAILURE =
  /command (?:execution )?failed|non-zero exit|exit(?:ed with)? (?:code|status)|failing tests|test failures|custom build command/i

/** Chooses what identifies a failure: its failed tests, or else its errors, or else its text. */
export function identify(
  lines: readonly OutputLine[],
  findings: readonly RankedFinding[],
  step: StepOutcome,
): Identity {
  const isSpecific = ({ rank, message }: RankedFinding): boolean =>
    ['test', 'error', 'marked'].includes(rank) || (rank !== 'pointer' && !RELAYS_A_FAILURE.test(message))
  if (findings.some(isSpecific)) {
    const basis = findings.some(({ rank }) => rank === 'test' || rank === 'marked') ? 'tests' : 'errors'
    return { basis, identities: sortedSet(findings.map(({ identity }) => identity)) }
  }
  const text = identifyingText(lines)
  if (text.length > 0) return { basis: 'text', identities: sortedSet(text) }

  const commands = commandsOf(step.script ?? step.header).filter(
    ({ program, pipedFrom, isFallback, inSubstitution }) =>
      program !== 'set' && !pipedFrom && !isFallback && !inSubstitution,
  )
  return {
    basis: 'text',
    identities: [`${normalise(step.header)} printed nothing, and exited with ${step.exitCode ?? 'no code'}`],
    ...(commands.length > 1 && { inconclusive: true }),
  }
}

function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort()
}

export function signatureOf(parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16)
}
