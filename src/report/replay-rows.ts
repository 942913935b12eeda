import { groupsOf, type Group } from '../model/collections.js'
import type { JobReport, ReplaySummary } from '../model/report.js'
import { duration, rateOf } from './wording.js'

const OUTCOMES: Readonly<Record<ReplaySummary['outcome'], string>> = {
  passed: 'passed',
  'same-failure': 'same failure',
  'partly-same-failure': 'partly the same failure',
  'other-failure': 'another failure',
  failed: 'failed',
  blocked: 'blocked',
}

/** Runs with one purpose share a row when they would otherwise take more rows than this. */
const ROWS_FOR_A_PURPOSE = 4

export interface ReplayRow extends Pick<ReplaySummary, 'purpose' | 'scope' | 'variation'> {
  readonly commits: readonly string[]
  /** Such as `same failure (3), passed`. */
  readonly outcomes: string
  readonly time: string
}

/** A search makes dozens of runs, so those that differ only in their outcome are one row. */
export function replayRows(replays: readonly ReplaySummary[]): ReplayRow[] {
  return groupsOf(replays, ({ purpose, scope }) => [purpose, scope].join()).flatMap((alike) => {
    const rows = groupsOf(alike, ({ commit, variation }) => [commit, variation].join())
    // A replay does not say which hunks it reverted, so a row for each would tell nothing.
    return (rows.length > ROWS_FOR_A_PURPOSE || alike[0].purpose === 'revert' ? [alike] : rows).map(rowOf)
  })
}

function rowOf(runs: Group<ReplaySummary>): ReplayRow {
  const [{ purpose, scope, variation }] = runs
  const outcomes = groupsOf(runs, ({ outcome }) => outcome).map(
    ({ 0: { outcome }, length }) => OUTCOMES[outcome] + (runs.length > 1 ? ` (${length})` : ''),
  )
  return {
    purpose,
    scope,
    variation: runs.every((run) => run.variation === variation) ? variation : undefined,
    commits: [...new Set(runs.map(({ commit }) => commit))],
    outcomes: outcomes.join(', '),
    time: duration(runs.reduce((sum, { seconds }) => sum + seconds, 0)),
  }
}

/** The failure rates worth an interval: those of failures that did not come back every time. */
export function ratesOf({ repeats, failures }: JobReport): { test?: string; rate: string }[] {
  if (repeats === undefined) return []
  const others = repeats.tests.filter(({ test, failed }) => test !== failures[0]?.test && failed > 0)
  return [{ ...repeats, test: failures[0]?.test }, ...others]
    .filter(({ failed, total }) => failed < total)
    .map((each) => ({ test: each.test, rate: rateOf(each) }))
}
