import type { Json } from '../model/json.js'
import type { JobPlan } from '../model/plan.js'
import type { StepRecord } from '../model/replay.js'
import type { RunReader, RunReference } from '../model/run.js'
import type { Sanitizer } from '../model/safe.js'
import type { Executor } from '../model/sandbox.js'
import type { Settings } from '../model/settings.js'
import type { Sources } from '../model/source.js'

/** What to look at. */
export interface Target {
  readonly reference: RunReference
  /** A job's name or id. */
  readonly job?: string
  /** Set when refail runs as an action. */
  readonly host?: HostJob
}

/** The job that refail itself runs in. */
export interface HostJob {
  /** Its run, and `GITHUB_SHA` there. */
  readonly runId: number
  readonly sha?: string
  readonly key: string
  readonly matrix?: Json
  readonly checkRunId?: number
  readonly runnerName?: string
  /** Whether a step before refail's has failed, where the runner said. */
  readonly hasFailed?: boolean
  /** How the workflow names refail, as `owner/repo@ref`. */
  readonly action?: string
}

/** The person or log that follows along. Nothing passed here has been sanitized yet. */
export interface Audience {
  /** Whether advice should speak of an action's inputs or of flags. */
  readonly speaks: 'inputs' | 'flags'
  say(message: string): void
  warn(message: string): void
  stepStarted(name: string): void
  stepEnded(step: StepRecord): void
  /** Shows a plan that has risks, and says whether to run it. */
  reviewRisks(plan: JobPlan): Promise<boolean>
}

/** Everything that the pipeline touches. */
export interface Context {
  readonly settings: Settings
  readonly github: { readonly serverUrl: string; readonly apiUrl: string }
  readonly machine: { readonly cpus: number; readonly architecture: string }
  readonly runs: RunReader
  readonly sources: Sources
  readonly executor: Executor
  readonly sanitizer: Sanitizer
  readonly audience: Audience
  readonly now: () => number
  readonly wait: (milliseconds: number) => Promise<void>
}
