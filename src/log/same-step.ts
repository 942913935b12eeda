import type { JobLog, LoggedStep } from '../model/log.js'
import type { Job } from '../model/run.js'
import { apiStepsOf, hasHeader } from './api-steps.js'
import { recordedFailures, stepIn } from './recorded-failures.js'
import { hasFailed } from './runner-messages.js'

/** A step of one job, to be found in another run of that job. */
export interface WantedStep {
  readonly job: Job
  /** The step's index in `job.steps`. */
  readonly apiStep?: number
  readonly header: string
}

export interface FinishedLoggedStep {
  readonly step: LoggedStep
  readonly passed: boolean
}

/** How a step ended in another job. Undefined if it did not run to its end there, or cannot be told from other steps. */
export function findSameStep(wanted: WantedStep, job: Job, log: JobLog): FinishedLoggedStep | undefined {
  const apiStep = sameApiStep(wanted, job)
  const conclusion = job.steps[apiStep ?? -1]?.conclusion
  if (conclusion === 'failure') {
    const span = recordedFailures({ job, log }).find((failure) => failure.apiStep === apiStep)?.span
    const step = span && stepIn(log, span)
    return step && { step, passed: false }
  }
  if (wanted.apiStep !== undefined && conclusion !== 'success') return undefined

  const owners = apiStep === undefined ? [] : apiStepsOf(log, job)
  const own = log.steps.filter((_, at) => apiStep !== undefined && owners[at] === apiStep)
  const alike = log.steps.filter(
    (step, at) => hasHeader(step) && step.header === wanted.header && (owners[at] ?? apiStep) === apiStep,
  )
  const ownAlike = alike.filter((step) => own.includes(step))
  // The header differs when the script was edited, or holds a value of the run. A composite action has several.
  const edited = own.length === 1 ? own.filter(({ kind }) => kind === 'run') : []
  const [step, other] = [ownAlike, alike, edited].find(({ length }) => length > 0) ?? []
  if (!step || other) return undefined
  // The API lists a step with `continue-on-error` as a success, so only the log can show that it passed.
  if (hasFailed(step)) return { step, passed: false }
  return step === log.steps.at(-1) ? undefined : { step, passed: true }
}

/** Steps are paired by name. Namesakes are paired in order, provided that both jobs have equally many. */
function sameApiStep({ job: own, apiStep = -1 }: WantedStep, other: Job): number | undefined {
  const name = own.steps[apiStep]?.name
  const namesakes = ({ steps }: Job): number[] => steps.flatMap((step, at) => (step.name === name ? at : []))
  const [here, there] = [namesakes(own), namesakes(other)]
  return here.length === there.length ? there[here.indexOf(apiStep)] : undefined
}
