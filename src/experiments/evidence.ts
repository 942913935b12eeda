import type { FailureOutcome } from '../model/diagnosis.js'
import type { ExperimentName } from '../settings/settings.js'
import { keyOf, type Lookup, type LookupAnswers, type RunExperiment, type Variation } from './experiment.js'
import type { SharedInput } from './shared-input.js'

// The evidence is a table with a row for each failure of the original run, and a column for each tree.

/** One row of the table. */
export interface SoughtFailure {
  readonly isTest: boolean
  /** Compilers and linters give the same answer each time, so their results need less confirming. */
  readonly isDeterministic: boolean
  /** The step's output suggests that the platform failed. */
  readonly suspectedFault?: string
  /** What the failed run shares with every replay, and could make this failure appear on any commit. */
  readonly sharedInput?: SharedInput
}

/** What one run of the failing steps showed about each failure. */
export interface Observation extends Omit<RunExperiment, 'kind' | 'cleanStart'> {
  /** A trial started from a checkpoint that was made on another tree, or that the failing step had already run in. */
  readonly source: 'replay' | 'trial'
  /** By the failure's index. */
  readonly outcomes: readonly FailureOutcome[]
  /** Whether the steps that ran all passed. */
  readonly stepsPassed: boolean
  readonly seconds: number
  /** Why the failing steps did not run, or were cut short. */
  readonly problem?: string
  /** Set when the problem is the sandbox's doing, so that another run would meet it too. */
  readonly isBlocked?: boolean
}

/** What GitHub's log of another run shows about each failure. */
export interface LoggedObservation {
  readonly commit: string
  readonly outcomes: readonly FailureOutcome[]
  /** Set when a later attempt of that run passed. */
  readonly passedOnRetry?: boolean
}

/** The commits that the tested one is compared with. */
export interface ReferenceCommits {
  readonly tested: string
  readonly parent?: string
  /** `isUpToDate` says that the head has the same tree as the tested merge. */
  readonly pullRequest?: { readonly base: string; readonly head: string; readonly isUpToDate?: boolean }
  /** The commit of the branch's previous run for the same event. */
  readonly previous?: string
  /** For a branch's first push, the nearest earlier commit that was pushed to another branch. */
  readonly branchStart?: string
  /** Where the job last passed: on this branch, or on a pull request's base branch. */
  readonly lastGreen?: string
  /** Set for a run that no push or pull request started, such as a scheduled one. */
  readonly hasNoChange?: boolean
  readonly isHistoryUnreadable?: boolean
}

/** What is known before any experiment. */
export interface ExperimentInputs extends ReferenceCommits {
  readonly failures: readonly SoughtFailure[]
  readonly logs: readonly LoggedObservation[]
  /** Another attempt of the same run, in which this job passed. */
  readonly passedInAttempt?: number
  readonly enabled: readonly ExperimentName[]
  /** The `attempts` setting. */
  readonly attempts?: number
  readonly factors: readonly Variation[]
  /** Whether the job installs with a package manager that can resolve as of a date. */
  readonly canResolveAsOf: boolean
}

/** Causes, verdicts and the next experiment are functions of this alone. */
export interface Evidence extends ExperimentInputs {
  readonly observations: readonly Observation[]
  /** By the lookup's key. */
  readonly answers: ReadonlyMap<string, LookupAnswers[Lookup['kind']]>
}

/** Undefined until the lookup has been made. */
export function answerTo<L extends Lookup>({ answers }: Evidence, lookup: L): LookupAnswers[L['kind']] | undefined {
  return answers.get(keyOf(lookup)) as LookupAnswers[L['kind']] | undefined
}
