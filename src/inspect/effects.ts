import type { Diagnosis } from '../model/diagnosis.js'
import type { JobPlan } from '../model/plan.js'
import type { Replayer, ReplayResult, StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'

/** A failure that came back in a replay. */
export interface ReproducedFailure {
  readonly commit: string
  readonly plan: JobPlan
  /** The commit's tree. */
  readonly files: readonly string[]
  readonly attempt: ReplayResult
  /** The step that failed. In a composite action, the part of it. */
  readonly step: StepRecord
  readonly diagnosis: Diagnosis
}

/** How an inspection reaches the world. */
export interface InspectionEffects {
  /** The replay that showed the failure, with its snapshot. The caller closes it. */
  readonly replay: Replayer
  /** Whether that replay may use a bound credential or the Docker socket. */
  readonly hasCredentials: boolean
  /** A replay of the same commit that can use neither. */
  openWithoutCredentials(plan: JobPlan): Replayer
  diagnose(attempt: ReplayResult): Diagnosis | undefined
  /** A small text file of the commit. */
  readFile(path: string): Promise<string | undefined>
  readonly sanitizer: Sanitizer
  say(message: string): void
  /** The time limit for an attempt that should take about `seconds`. Throws when the budget has less than that. */
  allow(seconds: number): number
}

/** How long the step may take again, perhaps under a debugger, before it counts as hanging and others get the time. */
export function patienceFor({ attempt, step }: ReproducedFailure): number {
  return attempt.seconds + 4 * step.seconds + 60
}

export function innermostFailure(step: StepRecord): StepRecord {
  const part = step.children?.find(({ outcome, output }) => outcome === 'failure' && output === step.output)
  return part ? innermostFailure(part) : step
}
