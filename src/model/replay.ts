import type { Trust } from './egress.js'
import type { Variables } from './json.js'
import type { JobPlan } from './plan.js'
import type { PullRequest, Run } from './run.js'
import type { Obstacle, Receipt, Sandbox } from './sandbox.js'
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
  readonly serverUrl: string
  readonly apiUrl: string
  /** How long the job's sandboxes may live, over all its replays. */
  readonly lifetimeSeconds: number
}

export interface ReplayOptions {
  /** For all the steps that this replay has to run. */
  readonly timeoutSeconds: number
  /** Overrides the failing step's variables. */
  readonly env?: Variables
  readonly cpus?: number
  /** A script to run in place of the failing step, with its variables but from the workspace. No expression is evaluated. */
  readonly instead?: { readonly name: string; readonly script: string }
  /** A diff to apply right after the checkout. The job then runs from its start, and takes no checkpoint. */
  readonly patch?: string
  /** Set when no replay follows, so a checkpoint would be wasted. */
  readonly isLast?: boolean
  readonly collectors?: readonly StepCollector[]
}

/** Gathers something from the sandbox around the failing step. It is not called when the job does not get there. */
export interface StepCollector {
  /** Called before the step. Gives variables to add to the step's. */
  prepare?(step: StepContext): Promise<Variables>
  /** Called after the step, whether it passed or failed. */
  collect?(step: StepContext): Promise<void>
}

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

/** Replays one commit's job as often as asked: from a checkpoint before the failing step, or else from the start. */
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
  /** `passed` and `failed` refer to the failing step. `not-reached` means that it was skipped or could not be started. */
  readonly outcome: 'passed' | 'failed' | 'failed-earlier' | 'not-reached'
  /** The steps in order. The last one decided the outcome. */
  readonly steps: readonly StepRecord[]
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
