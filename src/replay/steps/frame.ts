import type { JsonObject, Variables } from '../../model/json.js'
import type { PlannedStep } from '../../model/plan.js'
import type { StepProgram } from '../../model/replay.js'
import type { Step } from '../../model/workflow.js'
import type { RunningJob, StepResults } from '../job.js'

/** What a step inherits from the job or the composite action that it belongs to. */
export interface Frame {
  readonly results: StepResults
  readonly status: 'success' | 'failure'
  readonly github: JsonObject
  /** A composite action's inputs, which hide the workflow's. */
  readonly inputs?: Variables
  /** The `env` of the steps around this one. */
  readonly env: Variables
  /** The replay's own variables, which override all others. */
  readonly overrides: Variables
  /** The replay's own script, which runs in place of the step's. */
  readonly substitute?: string
  /** The replay's own way to start the step's programs. */
  readonly launch?: (program: StepProgram) => Promise<StepProgram>
  /** For a checkout that is repeated on behalf of another commit: the commit that it had checked out. */
  readonly movesFrom?: string
  readonly deadline: Deadline
  /** Whether this is the failing step, or a part of it. */
  readonly failing: boolean
  /** How many composite actions enclose the step. */
  readonly depth: number
}

export interface Deadline {
  readonly at: number
  /** The runner's error message for a `timeout-minutes` that expires. The replay's own time limit has none. */
  readonly message?: string
}

export function jobFrame(job: RunningJob, planned: PlannedStep, deadline: number): Frame {
  const { plan } = job.request
  // Earlier steps run on cold caches, so the job's timeout applies to the failing step alone.
  const minutes = planned.failed ? plan.timeoutMinutes : undefined
  return {
    results: job.state.results,
    status: job.state.status,
    github: { ...job.github, action: actionName(planned.step, plan.steps) },
    env: {},
    overrides: {},
    deadline: tightened({ at: deadline }, job, minutes, 'The operation was canceled.'),
    failing: planned.failed,
    depth: 0,
  }
}

/** The earlier of `deadline` and a `timeout-minutes` that starts now. */
export function tightened(deadline: Deadline, job: RunningJob, minutes: number | undefined, message: string): Deadline {
  const at = job.effects.now() + (minutes ?? Infinity) * 60_000
  return minutes && minutes > 0 && at < deadline.at ? { at, message } : deadline
}

/** `github.action`: the step's id, or a name such as `__run_2`. */
function actionName(step: Step, steps: readonly PlannedStep[]): string {
  const name = baseName(step)
  const count = steps.filter((other) => other.step.index <= step.index && baseName(other.step) === name).length
  return count > 1 ? `${name}_${count}` : name
}

function baseName(step: Step): string {
  if (step.id !== undefined) return step.id
  if (step.kind !== 'uses') return '__run'
  const { action } = step
  return action.kind === 'remote' ? `__${action.repository.owner}_${action.repository.name}` : '__self'
}
