import type { JsonObject } from '../../model/json.js'
import { fullName } from '../../model/names.js'
import type { PlannedStep } from '../../model/plan.js'
import type { StepRecord } from '../../model/replay.js'
import type { Obstacle } from '../../model/sandbox.js'
import type { Step } from '../../model/workflow.js'
import { evaluateMap, ExpressionError, type ExpressionScope } from '../../workflow/expressions.js'
import { jobContexts, stepsContext } from '../contexts.js'
import { hashFiles } from '../hash-files.js'
import type { RunningJob } from '../job.js'
import { StepError } from '../step-error.js'
import type { Frame } from './frame.js'

const MAX_HASHES = 64

/** A step that is running. Its frame has the step's own `env` and `github` context. */
export interface StepRun {
  readonly job: RunningJob
  readonly planned: PlannedStep
  readonly frame: Frame
}

/** How a step ended. `runStep` fills in the missing fields from the step, or leaves them empty. */
export type Ending = Pick<StepRecord, 'outcome'> & Partial<Omit<StepRecord, 'index' | 'name' | 'seconds'>>

/** Evaluates a step's `env`. The runner does this first, because the step's `if` may read it. */
export async function enterStep(job: RunningJob, planned: PlannedStep, outer: Frame): Promise<StepRun> {
  const frame = { ...outer, github: { ...outer.github, ...actionIdentity(planned.step) } }
  const env = await evaluate({ job, planned, frame }, (scope) => evaluateMap(planned.step.env, scope))
  return { job, planned, frame: { ...frame, env: { ...frame.env, ...env } } }
}

/**
 * Evaluates expressions. They are synchronous and hashing is not, so `evaluation` is repeated after each new
 * `hashFiles`.
 */
export async function evaluate<T>(run: StepRun, evaluation: (scope: ExpressionScope) => T): Promise<T> {
  const hashes = new Map<string, string>()
  while (hashes.size <= MAX_HASHES) {
    let wanted: readonly string[] | undefined
    const lookUp = (patterns: readonly string[]): string => {
      const hash = hashes.get(patterns.join('\n'))
      if (hash === undefined) wanted ??= patterns
      return hash ?? ''
    }
    try {
      const value = evaluation({ ...scopeOf(run), hashFiles: lookUp })
      if (!wanted) return value
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error
      // This counts as an obstacle, because the replay may lack a value that the original run had.
      if (!wanted) throw new StepError(`The template is not valid. ${error.message}`, 'unsupported')
    }
    hashes.set(wanted.join('\n'), await hashFiles(run.job, wanted))
  }
  throw new StepError(`A replay hashes at most ${MAX_HASHES} sets of files for one value.`, 'unsupported')
}

/** Marks the step as left out. Pass an `obstacle` if that may change the outcome of later steps. */
export function leaveOut({ job, planned }: StepRun, reason: string, obstacle?: Obstacle['kind']): Ending {
  if (obstacle) job.state.obstacles.push({ kind: obstacle, detail: `"${planned.name}" was left out. ${reason}` })
  return { outcome: 'left-out', note: reason }
}

function scopeOf({ job, planned, frame }: StepRun): ExpressionScope {
  const contexts = {
    ...jobContexts(job),
    ...(frame.inputs && { inputs: frame.inputs }),
    github: frame.github,
    env: { ...Object.fromEntries(job.state.env), ...frame.env },
    steps: stepsContext(frame.results),
  }
  return { contexts, status: frame.status, recorded: planned.recorded }
}

function actionIdentity(step: Step): JsonObject {
  const action = step.kind === 'uses' ? step.action : undefined
  if (action?.kind !== 'remote') return { action_repository: '', action_ref: '' }
  return { action_repository: fullName(action.repository), action_ref: action.ref }
}
