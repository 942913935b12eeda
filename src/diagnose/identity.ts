import { createHash } from 'node:crypto'
import type { DiagnosedFailure, Failure, FailureDetails, Scope } from '../model/diagnosis.js'
import { firstLine } from '../text/clip.js'
import type { RankedFinding } from './findings.js'
import { withoutWorkspace } from './locations/machine-paths.js'
import type { ScopeReader } from './locations/scopes.js'
import { normalise, normaliseName } from './normalise.js'
import { matches } from './scan.js'
import { saysNothing } from './text-identity.js'

/** The part of a failure by which another run recognises it. */
export type FailureIdentity = Omit<DiagnosedFailure, keyof Failure>

export interface IdentifiedFinding extends RankedFinding {
  readonly id: FailureIdentity
}

/** Matches messages that only say that another program failed, and so are the same for any cause. */
const RELAYS_A_FAILURE =
  /command (?:execution )?failed|non-zero exit|exit(?:ed with)? (?:code|status)|failing tests|test failures|custom build command/i
const QUOTED_SOURCE = /^\s*(?:>\s*)?(?<line>\d+) ?[|│:] (?<code>.*\S)/

/** Whether a finding tells this failure from another. If none does, the step's text has to. */
export function isSpecific({ rank, message }: RankedFinding): boolean {
  return ['test', 'error', 'marked'].includes(rank) || (rank !== 'pointer' && !RELAYS_A_FAILURE.test(message))
}

/** Identifies each finding, and drops the repeats that retries and summaries print. */
export function identify(
  findings: readonly RankedFinding[],
  lines: readonly string[],
  scopes: ScopeReader,
): IdentifiedFinding[] {
  const kept = new Map<string, IdentifiedFinding>()
  for (const finding of findings) {
    const id = identityOf(finding, lines, scopes)
    const key = `${id.identity}\n${occurrenceOf(finding, id, lines)}`
    const earlier = kept.get(key)
    if (!earlier || (finding.places?.length && !earlier.places?.length)) kept.set(key, { ...finding, id })
  }
  return numbered([...kept.values()])
}

/** A digest of failures that does not depend on their order. */
export function signatureOfFailures(failures: readonly FailureIdentity[], faultKind = ''): string {
  const parts = new Set(failures.map(({ identity, symptom }) => `${identity}\n${symptom}`))
  return signatureOf([...[...parts].sort(), faultKind])
}

export function signatureOf(parts: readonly string[]): string {
  return createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16)
}

/** An identity has no line number, so that a failure still matches on a neighbouring commit. */
function identityOf(finding: RankedFinding, lines: readonly string[], scopes: ScopeReader): FailureIdentity {
  const { test, rank, category, from, places = [] } = finding
  const portable = (text: string): string => withoutWorkspace(text, scopes.workspace)
  const reason = portable(finding.symptom ?? finding.wholeMessage)
  const raisedAt = places.find((place) => scopes.isInRepository(place))
  const isTest = test !== undefined
  const symptom = normalise(reason)
  const headline = (): string => (reason.includes('\n') ? normalise(firstLine(reason)) : symptom)
  const name = isTest ? normaliseName(portable(finding.name ?? test)) : headline()
  const scope = scopes.at(
    from,
    isTest ? finding.scope : { file: (raisedAt ?? (rank === 'error' ? places[0] : undefined))?.path },
  )
  const statement = (finding.statement ?? quotedSource(finding, lines))?.replace(/\s+/g, '')
  const details: FailureDetails = {
    raisedIn: isTest && raisedAt?.line ? scopes.portable(raisedAt.path) : undefined,
    // Some reporters cut a long line to the terminal's width.
    statement: statement?.includes('…') ? undefined : statement,
    diff: finding.diff && normalise(portable(finding.diff)),
  }
  return {
    kind: isTest ? 'test' : 'error',
    identity: [...partsOf(scope), name].filter(Boolean).join(' › '),
    symptom,
    name,
    scope,
    details,
    ...(rank === 'error' && { reportedBy: category === 'lint' || category === 'typecheck' ? 'checker' : 'compiler' }),
    ...(rank !== 'error' && !details.statement && saysNothing(reason) && { unexplained: true }),
  }
}

function partsOf({ task, package: owner, file, suite }: Scope): (string | undefined)[] {
  return [task, owner, file?.replace(/^\//, ''), suite]
}

function quotedSource({ from, to, places = [] }: RankedFinding, lines: readonly string[]): string | undefined {
  const quoted = matches(lines.slice(from, to), QUOTED_SOURCE).map(({ groups }) => groups)
  const failing = places.find(({ line }) => line !== undefined)?.line
  // A Rust backtrace numbers its frames as a code frame numbers its lines.
  return quoted.find(({ line, code = '' }) => Number(line) === failing && !/^\S*::/.test(code))?.code
}

/** What tells two failures with one identity from one failure that was printed twice. */
function occurrenceOf(finding: RankedFinding, { kind, symptom }: FailureIdentity, lines: readonly string[]): string {
  const line = finding.places?.[0]?.line
  if (kind === 'test') return finding.namesMayRepeat ? `${line} ${symptom}` : ''
  const position = finding.category === 'lint' ? /\b\d+:\d+\b/.exec(lines[finding.from] ?? '')?.[0] : undefined
  return position ?? String(line)
}

function numbered(findings: readonly IdentifiedFinding[]): IdentifiedFinding[] {
  const seen = new Map<string, number>()
  return findings.map((finding) => {
    const { identity } = finding.id
    const count = (seen.get(identity) ?? 0) + 1
    seen.set(identity, count)
    return count === 1 ? finding : { ...finding, id: { ...finding.id, identity: `${identity} #${count}` } }
  })
}
