import { createHash } from 'node:crypto'
import type { Diagnosis } from '../model/diagnosis.js'
import type { ToolFinding } from './findings.js'
import { normalise } from './normalise.js'
import type { Line } from './peel.js'
import type { StepOutcome } from './platform.js'
import { identifyingText } from './telling-lines.js'

type Identity = Pick<Diagnosis, 'basis' | 'identities' | 'inconclusive'>

/** Says that another program failed, and would say the same whatever went wrong in it. */
const RELAYS_A_FAILURE =
  /command (?:execution )?failed|non-zero exit|exit(?:ed with)? (?:code|status)|failing tests|test failures|custom build command/i

/** What makes a failure the same one again: its tests, else its errors, else its text. */
export function identify(lines: readonly Line[], findings: readonly ToolFinding[], step: StepOutcome): Identity {
  const isSpecific = ({ rank, message }: ToolFinding): boolean =>
    ['test', 'error', 'marked'].includes(rank) || (rank !== 'pointer' && !RELAYS_A_FAILURE.test(message))
  if (findings.some(isSpecific)) {
    const basis = findings.some(({ rank }) => rank === 'test' || rank === 'marked') ? 'tests' : 'errors'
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

function sortedSet(items: readonly string[]): string[] {
  return [...new Set(items)].sort()
}

export function signatureOf(parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16)
}
