import type { Variables } from './json.js'

/** A job log, split into steps. Programs can print whatever the runner prints, so all of it is hostile. */
export interface JobLog {
  readonly facts: LogFacts
  /** In order. A composite action's children follow it, flat. */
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
  /** `owner/repo@ref` to the SHA that ran. */
  readonly actionShas: Variables
  /** Versions that toolchain actions reported, under `node`, `python`, `go`, `java`, `ruby`, `rust` and so on. */
  readonly toolVersions: Variables
  /** Set when the job belongs to a called workflow: `path` is `owner/repo/file@ref`. */
  readonly calledWorkflow?: { readonly path: string; readonly sha?: string; readonly inputs: Variables }
}

export interface LoggedCheckout {
  /** Index into `JobLog.steps`. */
  readonly step: number
  /** `owner/name`. */
  readonly repository?: string
  readonly sha: string
  readonly pullRequest?: number
  /** The parents that a test merge's subject names. */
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
  /** When the runner last reported an error in it. */
  readonly failedAt?: string
  readonly exitCode?: number
  /** Without timestamps. Of a huge step, the head, the end and the first failures between them. */
  readonly output: readonly string[]
  readonly omittedLines: number
}
