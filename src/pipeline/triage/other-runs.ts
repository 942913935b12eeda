import { diagnose } from '../../diagnose/diagnose.js'
import { diagnoseLog } from '../../diagnose/from-log.js'
import { findSameStep } from '../../log/same-step.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import type { JobLog } from '../../model/log.js'
import type { Job, Run } from '../../model/run.js'
import type { Context } from '../context.js'
import type { StepTree } from './failed-steps.js'
import { downloadLog, type FailedJob } from './failure-groups.js'

export interface StepsElsewhere {
  readonly log?: JobLog
  /** By `failedOrdinal`. Undefined for a step that did not run to its end there, or that was not found for sure. */
  readonly steps: (Diagnosis | undefined)[]
}

/** Diagnoses the steps that failed in one job as they ran in another, such as the base commit's. It costs one download. */
export async function readStepsElsewhere(
  failed: FailedJob,
  { run, job }: { readonly run: Run; readonly job: Job },
  { files, workingDirectories = [] }: StepTree,
  { runs, sanitizer }: Pick<Context, 'runs' | 'sanitizer'>,
): Promise<StepsElsewhere> {
  const download = await downloadLog(run, job, runs)
  if ('missing' in download) return { steps: failed.steps.map(() => undefined) }
  const { log } = download
  const redactLines = (lines: readonly string[]): string[] => sanitizer.redactLines(lines)

  const steps = failed.steps.map(({ apiStep, header }, ordinal) => {
    const found = findSameStep({ job: failed.job, apiStep, header }, job, log)
    if (!found) return undefined
    const { step, passed } = found
    const tree = { files, workingDirectory: workingDirectories[ordinal] }
    // The step ran to its end, so a later cancellation or time limit of its job says nothing about it.
    if (!passed)
      return diagnoseLog(log, { job: { ...job, conclusion: 'failure' }, step, redactLines, ...tree })?.diagnosis
    const [shownHeader = ''] = redactLines([step.header])
    return diagnose({
      passed,
      output: redactLines(step.output),
      header: shownHeader,
      workspace: log.facts.workspace,
      ...tree,
    })
  })
  return { log, steps: structuredClone(steps) }
}
