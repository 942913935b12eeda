import { renewalCommandFor } from '../diagnose/lock-files.js'
import type { JobPlan } from '../model/plan.js'
import type { Settings } from '../settings/settings.js'
import { canResolveAsOf } from './as-of.js'
import type { Evidence, LoggedObservation, ReferenceCommits } from './evidence.js'
import { factorsFor } from './factors.js'
import { isDeterministic, type OriginalFailure } from './original-failures.js'
import type { SharedInput } from './shared-input.js'

export interface InputFacts {
  readonly commits: ReferenceCommits
  readonly failures: readonly OriginalFailure[]
  /** By the failure's index. */
  readonly sharedInputs: readonly (SharedInput | undefined)[]
  readonly logs: readonly LoggedObservation[]
  readonly passedInAttempt?: number
  /** Absent for a job that is not replayed. */
  readonly job?: { readonly plan: JobPlan; readonly files: readonly string[]; readonly cpus: number }
}

export function initialEvidence(
  { commits, failures, sharedInputs, logs, passedInAttempt, job }: InputFacts,
  settings: Pick<Settings, 'experiments' | 'attempts'>,
): Evidence {
  return {
    ...commits,
    failures: failures.map(({ known }, index) => ({
      isTest: known?.failure.kind === 'test' || (known?.failure.kind === 'hang' && known.failure.test !== undefined),
      isDeterministic: known !== undefined && cannotBeFlaky(known),
      suspectedFault: known?.diagnosis.platformFault?.suspected ? known.diagnosis.platformFault.explanation : undefined,
      sharedInput: sharedInputs[index],
    })),
    logs,
    passedInAttempt,
    enabled: settings.experiments,
    attempts: settings.attempts,
    factors: job ? factorsFor({ cpus: job.cpus, canSnapshot: job.plan.services.length === 0 }) : [],
    canResolveAsOf: job !== undefined && canResolveAsOf(job.plan, job.files),
    observations: [],
    answers: new Map(),
  }
}

/** A test may be flaky whatever else its step prints. A lock file is stale in every run. */
function cannotBeFlaky({ failure, diagnosis }: NonNullable<OriginalFailure['known']>): boolean {
  return failure.kind !== 'test' && (isDeterministic(diagnosis) || renewalCommandFor(failure.message) !== undefined)
}
