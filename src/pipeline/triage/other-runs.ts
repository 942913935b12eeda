import { diagnose } from '../../diagnose/diagnose.js'
import { readLog } from '../../log/read-log.js'
import { hasFailed } from '../../log/runner-messages.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { Job, Run } from '../../model/run.js'
import type { Context } from '../context.js'
import type { FailedJob } from './failure-groups.js'

export interface StepsElsewhere {
  readonly log?: JobLog
  /** By `failedOrdinal`. Undefined for a step that did not run to its end there, or that was not found for sure. */
  readonly steps: (Diagnosis | undefined)[]
}

/** What is needed to resolve the paths in a step's output. */
export interface StepTree {
  readonly files?: readonly string[]
  /** By `failedOrdinal`. */
  readonly workingDirectories?: readonly (string | undefined)[]
}

/** Diagnoses the steps that failed in one job as they ran in another, such as the base commit's. It costs one download. */
export async function readStepsElsewhere(
  failed: FailedJob,
  other: { readonly run: Run; readonly job: Job },
  { files, workingDirectories = [] }: StepTree,
  { runs, sanitizer }: Pick<Context, 'runs' | 'sanitizer'>,
): Promise<StepsElsewhere> {
  const download = await runs.log(other.run, other.job, readLog)
  if ('missing' in download) return { steps: failed.steps.map(() => undefined) }
  const { log } = download
  const steps = failed.steps.map(({ header }, ordinal) => {
    const [step, ...namesakes] = log.steps.filter((each) => each.header === header)
    if (!step || namesakes.length > 0) return undefined
    return diagnose({
      ...step,
      output: sanitizer.redactLines(step.output),
      passed: !hasFailed(step),
      workspace: log.facts.workspace,
      workingDirectory: workingDirectories[ordinal],
      files,
    })
  })
  return { log, steps }
}
