import type { ReplaySummary } from '../model/report.js'
import type { Commit } from '../model/source.js'
import type { ExperimentName } from '../settings/settings.js'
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

export interface ListingExperiment {
  readonly kind: 'list-commits'
  readonly from: string
  readonly to: string
}

export type Experiment = ReplayExperiment | ListingExperiment

export interface Listing extends Omit<ListingExperiment, 'kind'> {
  /** The first-parent commits that `to` has and `from` lacks, oldest first. None if they could not be listed. */
  readonly commits: readonly Pick<Commit, 'sha' | 'parents'>[]
}

export interface Trial extends Omit<ReplayExperiment, 'kind'> {
  readonly outcome: Outcome
  /** The same tests failed, but perhaps for another reason. */
  readonly inDoubt?: boolean
  /** Why the job could not be replayed. */
  readonly reason?: string
}

/** Commits that are worth a replay beside the tested one. */
export interface ReferenceCommits {
  readonly tested: string
  readonly parent?: string
  readonly pullRequest?: { readonly base: string; readonly head: string }
  /** The branch's tip before this push. */
  readonly previous?: string
  /** Where the job last passed: on this branch, or on a pull request's base branch. */
  readonly lastGreen?: string
  readonly isHistoryUnreadable?: boolean
}

/** What is known about one failure before any replay. */
export interface ExperimentInputs extends ReferenceCommits {
  readonly enabled: readonly ExperimentName[]
  /** How often to replay the tested commit. */
  readonly attempts: number
  /** Compilers and linters answer alike each time, so their results need less confirming. */
  readonly deterministic: boolean
  /** Whether there is a log of the failure to compare replays with. */
  readonly hasOriginal: boolean
  /** The job takes in something of the failed run's own, which other commits' replays get as well. */
  readonly dependsOnRun: boolean
  /** Another attempt of the same run, in which this job passed. */
  readonly passedInAttempt?: number
  /** False when services rule out a snapshot. Background processes do too, but only a replay shows those. */
  readonly canSnapshot: boolean
  readonly factors: readonly Factor[]
  /** Whether the job installs with a package manager that can resolve as of a date. */
  readonly canResolveAsOf: boolean
}

/** The policy and the verdict are functions of this alone. */
export interface Evidence extends ExperimentInputs {
  readonly trials: readonly Trial[]
  readonly listings: readonly Listing[]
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
export function plainTrials({ trials }: Evidence, commit: string): Trial[] {
  return trials.filter((trial) => trial.commit === commit && trial.purpose !== 'factor' && trial.purpose !== 'as-of')
}

export function asOfTrials({ trials }: Evidence): Trial[] {
  return trials.filter(({ purpose }) => purpose === 'as-of')
}

export function factorTrials({ trials }: Evidence, factor: Factor): Trial[] {
  return trials.filter((trial) => trial.factor?.label === factor.label)
}

export function stateOf(trials: readonly Trial[]): State {
  if (trials.length === 0) return 'untried'
  if (!trials.some(passed)) return trials.some((trial) => failedThisWay(trial) && !trial.inDoubt) ? 'bad' : 'unusable'
  if (trials.some((trial) => failedThisWay(trial) || trial.outcome === 'partly-same-failure')) return 'mixed'
  return 'good'
}

export function commitState(evidence: Evidence, commit: string): State {
  return stateOf(plainTrials(evidence, commit))
}
