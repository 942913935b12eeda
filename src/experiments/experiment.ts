import type { Variables } from '../model/json.js'
import type { Cause, Change } from '../model/report.js'
import type { Commit, DiffHunk } from '../model/source.js'
import type { NarrowCommand } from '../narrow/narrow-commands.js'
import type { ExperimentName } from '../settings/settings.js'

/** A bisection needs its two ends, and drift the last green commit, so each of these settings brings those replays. */
export const COMPARING: readonly ExperimentName[] = ['base', 'bisect', 'lines', 'drift']

/** Why a replay or trial runs. These words are in the report. */
export type Purpose =
  | 'reproduce'
  | 'repeat'
  | 'narrow'
  | 'base'
  | 'head'
  | 'previous'
  | 'last-green'
  | 'parent'
  | 'bisect'
  | 'revert'
  | 'confirm'
  | 'factor'
  | 'as-of'

/** One way in which an experiment differs from the failed job. Results are compared only within one variation. */
export interface Variation {
  readonly label: string
  readonly env?: Variables
  readonly cpus?: number
}

/** The commit runs for the event of its own run on GitHub, and not for the failed run's. */
export const OWN_EVENT: Variation = { label: 'its own event' }
/** Packages are resolved as of the last green run. */
export const AS_OF_GREEN: Variation = { label: 'packages as of its run' }

/** A commit, or the tested commit with some hunks of the change reverted. */
export type Tree = string | { readonly since: string; readonly reverted: readonly number[] }

export interface RunExperiment {
  readonly kind: 'run'
  readonly purpose: Purpose
  readonly tree: Tree
  readonly variation?: Variation
  /** Runs one of a failure's narrow commands in place of the failing steps. Both are indexes. */
  readonly narrow?: { readonly failure: number; readonly command: number }
  /** Forbids starting from a checkpoint that another tree made. */
  readonly cleanStart?: boolean
}

/** A question for git or for the project's files. It takes no sandbox. */
export type Lookup =
  | { readonly kind: 'commits'; readonly from: string; readonly to: string }
  | { readonly kind: 'ancestors'; readonly of: string }
  | { readonly kind: 'narrow-commands'; readonly failure: number }
  | { readonly kind: 'hunks'; readonly since: string; readonly failure: number }
  | { readonly kind: 'authors'; readonly since: string; readonly hunks: readonly number[] }
  | { readonly kind: 'commit'; readonly sha: string }

export interface LookupAnswers {
  /** The first-parent commits that `to` has and `from` lacks, oldest first. */
  readonly commits: readonly Pick<Commit, 'sha' | 'parents'>[]
  /** The nearest first-parent ancestors, newest first. */
  readonly ancestors: readonly string[]
  readonly 'narrow-commands': readonly NarrowCommand[]
  readonly hunks: ChangeHunks
  /** The commits that wrote the hunks, newest first, and the packages that the hunks change in lock files. */
  readonly authors: { readonly commits: readonly string[]; readonly packages: readonly Change[] }
  readonly commit: Pick<Cause, 'subject' | 'files'>
}

/** The change, as one failure sees it. */
export interface ChangeHunks {
  /** With lines of the head commit. */
  readonly hunks: readonly DiffHunk[]
  /** Indexes of the hunks that may be reverted, most suspicious first. The first `hints` are named by the failure. */
  readonly candidates: readonly number[]
  readonly hints: number
  /** Whether any hunk is in a file that the failure, its test or its step's script names. */
  readonly isNear: boolean
}

export type Experiment = RunExperiment | Lookup

export function keyOf(value: Tree | Lookup): string {
  return typeof value === 'string' ? value : JSON.stringify(value, Object.keys(value).sort())
}
