import type { Trust } from './egress.js'
import type { Variables } from './json.js'
import type { JobPlan } from './plan.js'
import type { PullRequest, Run } from './run.js'
import type { Command, Obstacle, Receipt, Sandbox } from './sandbox.js'
import type { Commit } from './source.js'

export interface ReplayRequest {
  readonly plan: JobPlan
  readonly run: Run
  readonly pullRequest?: PullRequest
  /** What `GITHUB_SHA` is, and what a checkout with no `ref` gets. */
  readonly commit: Commit
  readonly trust: Trust
  /** The operator's `image` setting. A job's own `container` comes first. */
  readonly image?: string
  /** See `SandboxSpec.linksTemporaryFolder`. */
  readonly linksTemporaryFolder?: boolean
  readonly serverUrl: string
  readonly apiUrl: string
  /** How long the job's sandboxes may live, over all its replays. */
  readonly lifetimeSeconds: number
}

export interface ReplayOptions {
  /** The time limit for all the steps that this replay has to run. */
  readonly timeoutSeconds: number
  /** The job on another tree, with that tree's own commit and plan. Defaults to the replayer's own request. */
  readonly at?: ReplayRequest
  /** Use nothing that another tree, or an earlier run of a failed step, has made. */
  readonly cleanStart?: boolean
  /**
   * The `failedOrdinal` of the one failed step that matters. Earlier ones run as part of the job, without `env` and
   * `collectors`, and the replay stops after this one.
   */
  readonly only?: number
  /** Overrides the failed steps' variables. */
  readonly env?: Variables
  readonly cpus?: number
  readonly instead?: Substitute
  /** A diff to apply right after the checkout. The job then runs from its start, and takes no checkpoint. */
  readonly patch?: string
  /** Set when no replay follows, so a checkpoint would be wasted. */
  readonly isLast?: boolean
  readonly collectors?: readonly StepCollector[]
}

/**
 * A script to run in place of a failed step, with its variables but from the workspace. No expression is evaluated,
 * and no other failed step runs.
 */
export interface Substitute {
  readonly name: string
  readonly script: string
  /** Defaults to the first failed step. */
  readonly failedOrdinal?: number
  /** Allows a start from what the tested commit's failed steps left behind, such as their build output. */
  readonly warm?: boolean
}

/** Gathers something from the sandbox around each failed step. It is not called when the job does not get there. */
export interface StepCollector {
  /** The `failedOrdinal` of the one step that it is for. */
  readonly only?: number
  /** Called before the step. Gives variables to add to the step's. */
  prepare?(step: StepContext): Promise<Variables>
  /** Gives a program to run in place of each of the step's, such as a debugger that starts it. */
  launch?(program: StepProgram, step: StepContext): Promise<StepProgram>
  /** Called after the step, whether it passed or failed. */
  collect?(step: StepContext): Promise<void>
}

export type StepProgram = Pick<Command, 'argv' | 'cwd' | 'env' | 'timeoutSeconds'>

/** Where and how the failing step runs. */
export interface StepContext {
  readonly sandbox: Sandbox
  readonly workspace: string
  /** Where the commit is checked out, if it is. */
  readonly checkout?: string
  readonly cwd: string
  readonly env: Variables
  /** A run step's script, with expressions evaluated. */
  readonly script?: string
}

/** Replays one job on any tree, as often as asked, and repeats as little of it as is sound. One replay runs at a time. */
export interface Replayer {
  replay(options: ReplayOptions): Promise<ReplayResult>
  close(): Promise<void>
}

export interface StepRecord {
  readonly index: number
  readonly name: string
  /** The step's title, as the runner prints it after "Run ". */
  readonly header: string
  /** A run step's script, with expressions evaluated. Not yet redacted. */
  readonly script?: string
  /** `skipped` means that the step's `if` was false. `left-out` means that refail omitted it, and `note` says why. */
  readonly outcome: 'success' | 'failure' | 'skipped' | 'left-out'
  readonly note?: string
  readonly exitCode?: number
  readonly seconds: number
  readonly outputs: Variables
  /** The lines as a job log would hold them, not yet redacted. A huge output loses its middle. */
  readonly output: readonly string[]
  /** For each line that a process printed, the seconds since its start. */
  readonly outputSeconds?: readonly number[]
  /** The command that ran a run step's script, with `{0}` for the script's file. */
  readonly shell?: readonly string[]
  /** What the workflow set for a run step, and those of the runner's variables that its script names. Not yet redacted. */
  readonly variables?: Variables
  /** Where a run step ran, relative to the workspace. */
  readonly workingDirectory?: string
  /** A composite action's steps. When one failed, its `output`, `exitCode` and `workingDirectory` are this record's too. */
  readonly children?: readonly StepRecord[]
}

export interface ReplayResult {
  /**
   * `failed` means that a failed step failed again, and `passed` that all of them passed. `not-reached` means that none
   * failed, but one was skipped or could not be started.
   */
  readonly outcome: 'passed' | 'failed' | 'failed-earlier' | 'not-reached'
  /** The steps in order, up to the last failed step or the one that stopped the job. */
  readonly steps: readonly StepRecord[]
  /** The record of each originally failed step, by `failedOrdinal`. Undefined for one that neither passed nor failed. */
  readonly failedSteps: readonly (StepRecord | undefined)[]
  /**
   * Where the replay began: at the job's start, at a checkpoint that this very request made from the start, or (`trial`)
   * in a state that another tree or a failed step has had a part in.
   */
  readonly start: 'job' | 'checkpoint' | 'trial'
  readonly obstacles: readonly Obstacle[]
  readonly deniedHosts: readonly string[]
  readonly emptySecrets: readonly string[]
  readonly notes: readonly string[]
  readonly workspace: string
  /** The commit that the job checked out. */
  readonly checkedOutSha?: string
  /** Whether the `patch` option was applied. */
  readonly patched?: boolean
  readonly machine: Machine
  readonly receipt: Receipt
  readonly seconds: number
}

/** The part of a replay's result that does not depend on where the replay began. */
export type JobResult = Omit<ReplayResult, 'start' | 'seconds'>

/** What the replay ran on, in the terms of `LogFacts`. */
export interface Machine {
  readonly osRelease?: string
  readonly architecture?: string
  /** The container image, or this machine's hosted image with its version. */
  readonly image?: string
  readonly toolVersions: Variables
}

export type ReplayEvent =
  | { readonly kind: 'step-started'; readonly name: string }
  | { readonly kind: 'step-ended'; readonly step: StepRecord }
  /** A step asked for a value to be masked. */
  | { readonly kind: 'secret'; readonly value: string }
