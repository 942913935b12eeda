import type { ReplaySummary } from '../model/report.js'
import type { ExperimentName } from '../model/settings.js'
import type { Factor } from './factors.js'

export type Outcome = ReplaySummary['outcome']

export type Purpose =
  | 'reproduce'
  | 'repeat'
  | 'base'
  | 'head'
  | 'previous'
  | 'last-green'
  | 'parent'
  | 'bisect'
  | 'confirm'
  | 'factor'
  | 'as-of'

export interface ReplayExperiment {
  readonly kind: 'replay'
  readonly purpose: Purpose
  readonly commit: string
  readonly factor?: Factor
}

export type Experiment =
  ReplayExperiment | { readonly kind: 'list-commits'; readonly from: string; readonly to: string }

export interface Trial extends Omit<ReplayExperiment, 'kind'> {
  readonly outcome: Outcome
  readonly seconds: number
}

/** Commits that are worth a replay beside the tested one. */
export interface Landmarks {
  readonly tested: string
  readonly parent?: string
  readonly pullRequest?: { readonly base: string; readonly head: string }
  /** The branch's tip before this push. */
  readonly previous?: string
  /** Where the job last passed: on this branch, or on a pull request's base branch. */
  readonly lastGreen?: string
}

/** All that is known about one failure. The policy and the verdict are functions of this alone. */
export interface Evidence extends Landmarks {
  readonly enabled: readonly ExperimentName[]
  /** How often to replay the tested commit. */
  readonly attempts: number
  /** Compilers and linters answer alike each time, so their results need less confirming. */
  readonly deterministic: boolean
  /** Without the original log, a failure in the sandbox may be the sandbox's own. */
  readonly hasOriginal: boolean
  /** Another attempt of the same run, in which this job passed. */
  readonly passedInAttempt?: number
  readonly factors: readonly Factor[]
  /** Whether the job installs with a package manager that can resolve as of a date. */
  readonly canResolveAsOf: boolean
  readonly trials: readonly Trial[]
  /** First-parent history by its newest commit, oldest first. Empty when it could not be listed. */
  readonly lines: Readonly<Record<string, readonly string[]>>
}

/** `unusable`: it failed in another way, or could not be replayed. */
export type State = 'untried' | 'good' | 'bad' | 'mixed' | 'unusable'

export function failedThisWay({ outcome }: Pick<Trial, 'outcome'>): boolean {
  return outcome === 'same-failure' || outcome === 'failed'
}

export function passed({ outcome }: Pick<Trial, 'outcome'>): boolean {
  return outcome === 'passed'
}

/** The commit's replays under the job's own conditions. */
export function plainTrials({ trials }: Pick<Evidence, 'trials'>, commit: string): Trial[] {
  return trials.filter((trial) => trial.commit === commit && trial.purpose !== 'factor' && trial.purpose !== 'as-of')
}

export function stateOf(trials: readonly Trial[]): State {
  if (trials.length === 0) return 'untried'
  if (!trials.some(passed)) return trials.some(failedThisWay) ? 'bad' : 'unusable'
  if (trials.some((trial) => failedThisWay(trial) || trial.outcome === 'partly-same-failure')) return 'mixed'
  return 'good'
}

export function commitState(evidence: Evidence, commit: string): State {
  return stateOf(plainTrials(evidence, commit))
}
