import type { JobLog, LoggedStep } from '../model/log.js'
import type { Job, JobStep } from '../model/run.js'

const RUNNER_STEP =
  /^(?:(?:Set up|Complete) (?:job|runner)|(?:Initialize|Stop) containers|(?:Build|Pull) [^\s@:]+[@:]\S+)$/

/** For each step, whether its name shows that the runner added it. */
export function addedByRunner(steps: readonly JobStep[]): boolean[] {
  const names = new Set(steps.map(({ name }) => name))
  return steps.map(({ name }) => {
    const [, action] = /^(?:Pre|Post) (.*)/.exec(name) ?? []
    return RUNNER_STEP.test(name) || (action !== undefined && (names.has(action) || action.includes('@')))
  })
}

/** The workflow's own steps that ran, as indexes into `job.steps`. */
export function workflowStepsRun({ steps }: Job): number[] {
  const isAdded = addedByRunner(steps)
  return steps.flatMap(({ status, conclusion }, at) =>
    !isAdded[at] && (status === 'in_progress' || (status === 'completed' && conclusion !== 'skipped')) ? at : [],
  )
}

/** The steps that the API lists as failed, as indexes into `job.steps`. */
export function failedApiSteps(job: Job): number[] {
  const hasFailed = ({ conclusion }: JobStep): boolean => conclusion === 'failure' || conclusion === 'timed_out'
  // In a job that is still running, the step in progress is refail's own.
  const wasStopped = ({ status, conclusion }: JobStep): boolean =>
    conclusion === 'cancelled' || (job.status === 'completed' && status === 'in_progress')
  // A step that was stopped counts only when nothing failed before it.
  const first = job.steps.findIndex((step) => hasFailed(step) || wasStopped(step))
  return job.steps.flatMap((step, at) => (at === first || hasFailed(step) ? at : []))
}

/** For each of the log's steps, the index in `job.steps` of the step that it belongs to, where that is certain. */
export function apiStepsOf({ steps }: JobLog, job: Job): (number | undefined)[] {
  const ran = workflowStepsRun(job).flatMap((at) => {
    const step = job.steps[at]
    return step ? { at, step, start: epochSeconds(step.startedAt), end: epochSeconds(step.completedAt) } : []
  })
  const headed = steps.filter(hasHeader)
  const pairsInOrder =
    headed.length === ran.length &&
    headed.every((logged, place) => {
      const namesakes = ran.filter(({ step }) => isNamedAfter(step, logged))
      return namesakes.length === 0 || namesakes.some((each) => each === ran[place])
    })
  if (pairsInOrder) return steps.map((logged) => ran[headed.indexOf(logged)]?.at)

  // Composite actions add headers, so only times can tell. The API's are whole seconds.
  return steps.map((logged, index) => {
    const from = epochSeconds(logged.startedAt)
    const to = epochSeconds(logged.failedAt) || epochSeconds(steps[index + 1]?.startedAt) - 1
    const around = ran.filter(({ start, end }) => start <= from && from <= end && to <= end)
    const [only, other] = around.length > 1 ? around.filter(({ step }) => isNamedAfter(step, logged)) : around
    return hasHeader(logged) && !other ? only?.at : undefined
  })
}

/** Whether the step is one of the workflow's, or of a composite action's. */
export function hasHeader({ kind }: LoggedStep): boolean {
  return kind === 'run' || kind === 'uses'
}

export function isNamedAfter({ name }: JobStep, { header }: LoggedStep): boolean {
  return plainStepName(name.trim()) === plainStepName(`Run ${header}`)
}

/** The API writes an unnamed local action as `/./path`, and an image without its `docker://`. */
export function plainStepName(name: string): string {
  return name.replace(/^Run (?:\/(?=\.\/)|docker:\/\/)/, 'Run ')
}

/** A time in whole seconds. A missing time gives NaN, so that every comparison with it is false. */
export function epochSeconds(time: string | undefined): number {
  return Math.floor(Date.parse(time ?? '') / 1000)
}
