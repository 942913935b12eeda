import type { Json } from '../model/json.js'
import type { Logger } from '../model/logger.js'
import type { JobPlan } from '../model/plan.js'
import type { StepRecord } from '../model/replay.js'
import type { RunReader, RunReference } from '../model/run.js'
import type { Sanitizer } from '../model/safe.js'
import type { Executor } from '../model/sandbox.js'
import type { Sources } from '../model/source.js'
import type { Settings } from '../settings/settings.js'

/** The run, or the job of a run, that the user asked about. */
export interface RunSelection {
  readonly reference: RunReference
  /** A job's name or id. */
  readonly job?: string
  /** Set when refail runs as an action. */
  readonly host?: HostJob
  /** What a triage job already found: by a group's lead job id, the attempt in which all its jobs passed. */
  readonly passingAttempts?: ReadonlyMap<number, number>
}

/** The job that refail itself runs in. */
export interface HostJob {
  readonly runId: number
  /** `GITHUB_SHA` in that run. */
  readonly sha?: string
  readonly key: string
  readonly matrix?: Json
  readonly checkRunId?: number
  readonly runnerName?: string
  /** Whether a step before refail's has failed. Undefined when the runner does not report the job's status. */
  readonly hasFailed?: boolean
  /** How the workflow names refail, as `owner/repo@ref`. */
  readonly action?: string
}

/** The terminal or the job's log, as far as the pipeline interacts with it. Its arguments are not yet sanitized. */
export interface UserInterface {
  /** Whether advice should name an action's inputs or the CLI's flags. */
  readonly settingStyle: 'inputs' | 'flags'
  stepStarted(name: string): void
  stepEnded(step: StepRecord): void
  /** Shows a plan that has risks, and says whether to run it. */
  reviewRisks(plan: JobPlan): Promise<boolean>
}

/** Everything that the pipeline touches. Each function picks the members that it uses. */
export interface Context {
  readonly settings: Settings
  readonly github: { readonly serverUrl: string; readonly apiUrl: string }
  readonly machine: { readonly cpus: number; readonly architecture: string }
  readonly runs: RunReader
  readonly sources: Sources
  readonly executor: Executor
  readonly sanitizer: Sanitizer
  readonly logger: Logger
  readonly ui: UserInterface
  /** Aborts when the process is asked to end. */
  readonly signal: AbortSignal
  readonly now: () => number
  readonly wait: (milliseconds: number) => Promise<void>
}
