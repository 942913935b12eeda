import { compare } from '../diagnose/compare.js'
import { normalise } from '../diagnose/normalise.js'
import { ERROR_MARK } from '../log/runner-messages.js'
import type { Diagnosis } from '../model/diagnosis.js'
import type { ReplayResult } from '../model/replay.js'
import type { Obstacle } from '../model/sandbox.js'
import type { Outcome, Trial } from './evidence.js'
import type { Versions } from './versions.js'

export interface DiagnosedReplay extends ReplayResult {
  /** The diagnosis of the step that failed, if one did. */
  readonly diagnosis?: Diagnosis
  /** What was installed after the failing step, if that was asked for. */
  readonly packages?: Versions
}

const LIMITS: readonly Obstacle['kind'][] = ['memory', 'processes', 'disk', 'output', 'time']

export function isLimit({ kind }: Obstacle): boolean {
  return LIMITS.includes(kind)
}

export function compareReplay(
  replay: DiagnosedReplay,
  sought: Diagnosis | undefined,
): Pick<Trial, 'outcome' | 'inDoubt'> {
  const outcome = outcomeOf(replay, sought)
  const inDoubt = outcome === 'same-failure' && sought !== undefined && mayHaveOtherReason(replay, sought)
  return { outcome, inDoubt }
}

function outcomeOf(replay: DiagnosedReplay, sought: Diagnosis | undefined): Outcome {
  const { diagnosis } = replay
  const hitLimit = replay.obstacles.some(isLimit)
  const otherwise = wasHindered(replay) ? 'blocked' : 'other-failure'
  switch (replay.outcome) {
    case 'not-reached':
      return 'blocked'
    case 'passed':
      // A pipeline whose first command was killed still exits with 0.
      return hitLimit ? 'blocked' : 'passed'
    case 'failed-earlier':
      return otherwise
    case 'failed': {
      if (!sought || !diagnosis) return wasHindered(replay) ? 'blocked' : 'failed'
      const match = compare(sought, diagnosis)
      if (match === 'same') return 'same-failure'
      return match === 'partial' && !hitLimit ? 'partly-same-failure' : otherwise
    }
  }
}

function wasHindered({ obstacles }: ReplayResult): boolean {
  return obstacles.length > 0
}

/**
 * Tests are matched by name. One also fails when the sandbox refuses it a host, or on a commit that breaks every test.
 * Where either may be so, only the same message shows the same reason, and a step that prints nothing shows none.
 */
function mayHaveOtherReason(replay: DiagnosedReplay, sought: Diagnosis): boolean {
  const { diagnosis } = replay
  if (sought.failures[0]?.kind === 'text') return wasHindered(replay) && printedNothing(replay)
  if (!sought.failures.some(({ kind }) => kind === 'test') || !diagnosis) return false
  if (!wasHindered(replay) && diagnosis.failures.length <= sought.failures.length) return false
  const complaints = ({ failures }: Diagnosis): string[] =>
    failures.map(({ test, message }) => normalise(`${test ?? ''} ${message.split('\n', 1).join()}`))
  const original = new Set(complaints(sought))
  return !complaints(diagnosis).some((complaint) => original.has(complaint))
}

function printedNothing({ steps }: ReplayResult): boolean {
  return steps.at(-1)?.output.every((line) => line.trim() === '' || line.startsWith(ERROR_MARK)) ?? true
}
