import { posix } from 'node:path'
import type { Budget } from '../experiments/budget.js'
import { LEAST_SECONDS } from '../experiments/costs.js'
import type { Diagnosis } from '../model/diagnosis.js'
import { RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { JobPlan } from '../model/plan.js'
import type { Replayer, ReplayResult, StepContext, StepRecord } from '../model/replay.js'
import type { Sanitizer } from '../model/safe.js'
import type { NarrowCommand } from '../narrow/narrow-commands.js'

/** A failure that came back in a replay. */
export interface ReproducedFailure {
  readonly commit: string
  readonly plan: JobPlan
  /** The commit's tree. */
  readonly files: readonly string[]
  readonly replay: ReplayResult
  /** The step's position among the job's failed steps. */
  readonly ordinal: number
  /** The step that failed. In a composite action, this is the inner step. */
  readonly step: StepRecord
  /** Its first failure is the one to inspect. */
  readonly diagnosis: Diagnosis
  /** A command that has shown that failure in a trial. */
  readonly narrow?: NarrowCommand
  /** Set when the step is slow, so that `narrow` should run in its place wherever it can. */
  readonly prefersNarrow?: boolean
  /** The diff that undoes the guilty lines, and the replay in which the step passed without them. */
  readonly revert?: { readonly diff: Uint8Array; readonly replay: ReplayResult }
  /** The names of the steps that the job never got to. */
  readonly laterSteps: readonly string[]
}

/** What an inspection needs from outside. */
export interface InspectionEffects {
  /** The replayer that reproduced the failure, with its checkpoint. The caller closes it. */
  readonly replayer: Replayer
  /** Whether that replayer may use a bound credential or the Docker socket. */
  readonly hasCredentials: boolean
  /** A replayer for the same commit that can use neither. */
  openWithoutCredentials(plan: JobPlan): Replayer
  diagnose(step: StepRecord, workspace: string): Diagnosis
  /** A small text file of the commit. */
  readFile(path: string): Promise<string | undefined>
  readonly sanitizer: Sanitizer
  readonly logger: Logger
  readonly budget: Budget
}

/** The time limit for a replay that should take about `seconds`. Throws when the budget has less than that. */
export function timeFor({ secondsLeft }: Budget, seconds: number): number {
  if (secondsLeft >= Math.max(seconds, LEAST_SECONDS)) return secondsLeft
  throw new RefailError('setup', 'It did not fit into the `time-budget`.')
}

/** How long the step may take again, perhaps under a debugger, before it counts as hanging. */
export function stepTimeout({ replay, step }: ReproducedFailure): number {
  return replay.seconds + 4 * step.seconds + 60
}

export function innermostFailure(step: StepRecord): StepRecord {
  const part = step.children?.find(({ outcome, output }) => outcome === 'failure' && output === step.output)
  return part ? innermostFailure(part) : step
}

/** One of the files in `src/guest/inspect`. */
export function guestFile({ sandbox }: StepContext, name: string): string {
  return posix.join(sandbox.paths.guest, 'inspect', name)
}

/** Outside the workspace, so that it is in no diff. */
export function scratchFile({ sandbox }: StepContext, name: string): string {
  return posix.join(sandbox.paths.work, '_temp/refail', name)
}
