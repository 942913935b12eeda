import type { Category, Diagnosis } from '../model/diagnosis.js'
import { stepsToFailure, type JobPlan } from '../model/plan.js'
import type { ExpressionReference } from '../model/workflow.js'
import type { Settings } from '../settings/settings.js'
import { canResolveAsOf } from './as-of.js'
import type { ExperimentInputs, ReferenceCommits } from './evidence.js'
import { factorsFor } from './factors.js'

export interface FailureFacts {
  readonly commits: ReferenceCommits
  readonly plan: JobPlan
  readonly files: readonly string[]
  readonly original?: Diagnosis
  /** The first replay's. */
  readonly replayed?: Diagnosis
  readonly passedInAttempt?: number
  readonly cpus: number
}

const DETERMINISTIC: readonly Category[] = ['compile', 'lint', 'typecheck']
const DEFAULT_ATTEMPTS = 3
const EVENT_VARIABLES = ['GITHUB_HEAD_REF', 'GITHUB_EVENT_PATH']

export function experimentInputsOf(
  known: FailureFacts,
  settings: Pick<Settings, 'experiments' | 'attempts'>,
): ExperimentInputs {
  const { commits, plan, files, original, replayed, passedInAttempt, cpus } = known
  const deterministic = DETERMINISTIC.includes((original ?? replayed)?.category ?? 'other')
  const repeats = settings.experiments.includes('repeat') && !deterministic
  const canSnapshot = plan.services.length === 0
  return {
    ...commits,
    enabled: settings.experiments,
    attempts: settings.attempts ?? (repeats ? DEFAULT_ATTEMPTS : 1),
    deterministic,
    hasOriginal: original !== undefined,
    dependsOnRun: dependsOnRun(plan),
    passedInAttempt,
    canSnapshot,
    factors: deterministic ? [] : factorsFor({ cpus, canSnapshot }),
    canResolveAsOf: canResolveAsOf(plan, files),
  }
}

/** A check of a pull request's title, or a test of what an earlier job built, would fail on any commit. */
function dependsOnRun(plan: JobPlan): boolean {
  if (plan.references.some(readsEvent)) return true
  return stepsToFailure(plan).some(({ treatment, failed, references, commands }) => {
    if (treatment.kind === 'stand-in') return treatment.standIn === 'download-artifact'
    const variables = commands.flatMap((command) => command.variables)
    return failed && (references.some(readsEvent) || variables.some((name) => EVENT_VARIABLES.includes(name)))
  })
}

function readsEvent(reference: ExpressionReference): boolean {
  if (reference.kind !== 'context' || reference.path[0] !== 'github') return false
  const [, member = '', key = ''] = reference.path
  return member === 'event' ? !['inputs', 'repository'].includes(key) : ['head_ref', 'event_path'].includes(member)
}
