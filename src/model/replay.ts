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
  /** How long the replay may stay open, with all its attempts. */
  readonly lifetimeSeconds: number
}

export interface ReplayOptions {
  /** For all that the attempt has to run, earlier steps included. */
  readonly timeoutSeconds: number
  /** Laid over the failing step's environment. */
  readonly env?: Variables
  /** The same, for variables that build on the step's own. */
  readonly envFor?: (scene: StepContext) => Variables
  readonly cpus?: number
  /** Runs in place of the failing step: in its environment, but from the workspace, and with no expression evaluated. */
  readonly instead?: { readonly name: string; readonly script: string }
  /** A diff to apply right after the checkout. The job then runs from its start, and keeps no snapshot. */
  readonly patch?: string
  /** No attempt follows, so a snapshot would be wasted. */
  readonly isLast?: boolean
  /** Called just before and just after the failing step, in the attempt's own sandbox. Not when it is not reached. */
  readonly beforehand?: (scene: StepContext) => Promise<void>
  readonly afterwards?: (scene: StepContext) => Promise<void>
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

/** A job in the sandbox. Each attempt runs the failing step afresh, from a snapshot or else from the start. */
export interface Replayer {
  replay(options: ReplayOptions): Promise<ReplayResult>
  close(): Promise<void>
}

export interface StepRecord {
  readonly index: number
  readonly name: string
  /** As the runner would print it after "Run ". */
  readonly header: string
  /** A run step's script, with expressions evaluated. Not yet redacted. */
  readonly script?: string
  /** `skipped` is by the step's own `if`; `left-out` is refail's doing, and has a `note`. */
  readonly outcome: 'success' | 'failure' | 'skipped' | 'left-out'
  readonly note?: string
  readonly exitCode?: number
  readonly seconds: number
  readonly outputs: Variables
  /** As a job log would hold it, `::error::` as `##[error]`. Not yet redacted. Of a huge step, the head and the end. */
  readonly output: readonly string[]
  /** For each line that a process printed, the seconds since its start. */
  readonly outputSeconds?: readonly number[]
  /** What ran a run step's script, which `{0}` stands for. */
  readonly shell?: readonly string[]
  /** What the workflow set for a run step, and those of the runner's variables that its script names. Not yet redacted. */
  readonly variables?: Variables
  /** Where a run step ran, relative to the workspace. */
  readonly workingDirectory?: string
  /** A composite action's steps. When one failed, its `output`, `exitCode` and `workingDirectory` are this record's too. */
  readonly children?: readonly StepRecord[]
}

export interface ReplayResult {
  /** `passed` and `failed` speak of the failing step itself. `not-reached`: its `if` was false, or a blocker arose. */
  readonly outcome: 'passed' | 'failed' | 'failed-earlier' | 'not-reached'
  /** In order. The last one decided the outcome. */
  readonly steps: readonly StepRecord[]
  readonly obstacles: readonly Obstacle[]
  readonly deniedHosts: readonly string[]
  readonly emptySecrets: readonly string[]
  readonly notes: readonly string[]
  readonly workspace: string
  /** What the checkout left in the workspace. */
  readonly checkedOutSha?: string
  /** Whether the attempt's `patch` was applied. */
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
