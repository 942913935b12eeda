import type { Diagnosis } from '../model/diagnosis.js'
import type { Verdict } from '../model/report.js'
import { count } from '../text/count.js'
import {
  factorTrials,
  failedThisWay,
  passed,
  plainTrials,
  type Evidence,
  type Outcome,
  type Trial,
} from './evidence.js'
import { flakiness } from './flakiness.js'
import type { ExperimentResult, Experiments } from './lab.js'
import { isLimit } from './observation.js'
import { suspectFactor } from './only-in-ci.js'

export interface Judgement {
  readonly verdict: Verdict
  readonly reason: string
}

const INCONCLUSIVE =
  'The step failed again with the same exit code. It runs several commands and printed nothing, so nothing shows that the same one failed.'
const HOSTS_TO_NAME = 3
const MOST_TELLING_FIRST: readonly Outcome[] = [
  'same-failure',
  'failed',
  'partly-same-failure',
  'other-failure',
  'passed',
  'blocked',
]

/** The tested commit's replays, and the one among them that the report describes. A study always has one. */
export function testedResults({ results }: Experiments): { all: ExperimentResult[]; main: ExperimentResult } {
  const all = results.filter(({ purpose }) => purpose === 'reproduce' || purpose === 'repeat')
  const rank = ({ outcome }: ExperimentResult): number => MOST_TELLING_FIRST.indexOf(outcome)
  return { all, main: all.reduce((best, other) => (rank(other) < rank(best) ? other : best)) }
}

export function judge(evidence: Evidence, main: ExperimentResult, original: Diagnosis | undefined): Judgement {
  const trials = plainTrials(evidence, evidence.tested)
  const [failures, passes] = [tally(trials, failedThisWay), tally(trials, passed)]
  const flaky = flakiness(evidence)
  if (flaky) {
    const here = trials.some(failedThisWay) ? `failed in ${failures}` : trials.some(passed) && `passed in ${passes}`
    return { verdict: 'flaky', reason: here ? `The step ${here}. ${flaky}` : flaky }
  }

  const step = `"${main.replay.steps.at(-1)?.name ?? ''}"`
  switch (main.outcome) {
    case 'same-failure':
      return { verdict: 'reproduced', reason: `${sameness(original)} in ${failures}.` }
    case 'failed':
      return { verdict: 'failed-again', reason: `${step} failed in ${failures} too. There was no log to compare with.` }
    case 'partly-same-failure':
      if (original?.inconclusive) return { verdict: 'partly-reproduced', reason: INCONCLUSIVE }
      return { verdict: 'partly-reproduced', reason: 'Only some of the original failures came back in the replay.' }
    case 'other-failure': {
      const isEarlier = main.replay.outcome === 'failed-earlier'
      const reason = isEarlier ? `An earlier step, ${step}, failed in the replay.` : `${step} failed in another way.`
      return { verdict: 'different-failure', reason }
    }
    case 'passed': {
      const factor = suspectFactor(evidence)
      if (!factor) return { verdict: 'not-reproduced', reason: `${step} passed in ${passes}.` }
      const flips = tally(factorTrials(evidence, factor), failedThisWay)
      const reason = `${sameness(original)} in ${flips} with ${factor.label}. Without, ${step} passed in ${passes}.`
      return { verdict: 'reproduced', reason }
    }
    case 'blocked':
      return { verdict: 'blocked', reason: hindrance(main) }
  }
}

function tally(trials: readonly Trial[], counts: (trial: Trial) => boolean): string {
  return trials.length === 1 ? 'the replay' : `${trials.filter(counts).length} of ${count(trials.length, 'replay')}`
}

function sameness(original: Diagnosis | undefined): string {
  const several =
    original && original.failures.length > 1 ? `${original.failureCount ?? original.failures.length} ` : ''
  const plural = several && 's'
  if (original?.failures.some(({ kind }) => kind === 'test')) return `The same ${several}test${plural} failed`
  if (original?.failures[0]?.kind === 'error') return `The same ${several}error${plural} came back`
  return 'The step failed with the same output'
}

function hindrance({ replay }: ExperimentResult): string {
  const obstacle = replay.obstacles.find(isLimit) ?? replay.obstacles.find(({ kind }) => kind === 'denied-host')
  if (obstacle?.kind === 'denied-host') {
    return `The sandbox refused ${replay.deniedHosts.slice(0, HOSTS_TO_NAME).join(', ')}. The allow-hosts setting lifts that.`
  }
  const { kind, detail, setting = kind === 'time' ? 'timeout' : undefined } = obstacle ?? replay.obstacles.at(-1) ?? {}
  if (detail === undefined) return 'The replay did not reach the failing step.'
  return setting === undefined || detail.includes(`\`${setting}\``)
    ? detail
    : `${detail} The ${setting} setting lifts that.`
}
