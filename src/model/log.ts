import type { Variables } from './json.js'
import type { Job } from './run.js'

/** A job log, split into steps. A step can print anything that the runner prints, so all of it is untrusted. */
export interface JobLog {
  readonly facts: LogFacts
  /** The steps in order. The steps of a composite action follow it in the same list. */
  readonly steps: readonly LoggedStep[]
}

export interface LogFacts {
  readonly jobName?: string
  readonly runnerVersion?: string
  readonly os?: 'linux' | 'windows' | 'macos'
  /** Such as `Ubuntu 24.04.3 LTS`. */
  readonly osRelease?: string
  readonly architecture?: 'x64' | 'arm64'
  /** The hosted runner's image, such as `ubuntu-24.04`. */
  readonly image?: { readonly name: string; readonly version?: string }
  /** Where the job's workspace was. */
  readonly workspace?: string
  readonly checkouts: readonly LoggedCheckout[]
  /** Maps `owner/repo@ref` to the SHA that ran. */
  readonly actionShas: Variables
  /** Versions that toolchain actions reported, under `node`, `python`, `go`, `java`, `ruby`, `rust` and so on. */
  readonly toolVersions: Variables
  /** Set when the job belongs to a called workflow: `path` is `owner/repo/file@ref`. */
  readonly calledWorkflow?: { readonly path: string; readonly sha?: string; readonly inputs: Variables }
}

export interface LoggedCheckout {
  /** The checkout's index in `JobLog.steps`. */
  readonly step: number
  /** The repository, as `owner/name`. */
  readonly repository?: string
  readonly sha: string
  /** The full ref, if it is a branch or a tag. */
  readonly ref?: string
  readonly pullRequest?: number
  /** The parent commits, as the subject line of a test merge names them. */
  readonly merge?: { readonly head: string; readonly base: string }
}

export interface LoggedStep {
  /** `runner` is the runner's own work: set-up, containers, post steps. `text` is output with no header at all. */
  readonly kind: 'run' | 'uses' | 'runner' | 'text'
  /** The text after "Run " in the step's header. */
  readonly header: string
  /** A run step's script, with expressions evaluated and secrets masked. */
  readonly script?: string
  readonly shell?: string
  readonly with: Variables
  readonly env: Variables
  readonly startedAt?: string
  /** The time of the last error that the runner reported in the step. */
  readonly failedAt?: string
  readonly exitCode?: number
  /** The output without timestamps. A huge step keeps only its start, its end and the first failures between them. */
  readonly output: readonly string[]
  readonly omittedLines: number
}

/** What GitHub holds about one job. Either part may be missing. */
export interface JobRecords {
  readonly job?: Job
  readonly log?: JobLog
}

/** A step, and the last of the headers that it printed itself. Both are indexes into `JobLog.steps`. */
export interface StepSpan {
  readonly first: number
  readonly last: number
}

/** Where a job's records show one failed step. */
export interface RecordedFailure {
  /** The step's index in `Job.steps`. */
  readonly apiStep?: number
  readonly span?: StepSpan
  /** Whether the job seems to have gone on as if the step had passed, as it does with `continue-on-error`. */
  readonly tolerated: boolean
}
