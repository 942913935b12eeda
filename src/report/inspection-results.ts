import { intact, REVERT, SCRIPT_HEAD, type Fix, type Inspection } from '../model/inspection.js'
import type { JobReport } from '../model/report.js'
import { count } from '../text/count.js'
import { reviewPatch } from '../text/patch.js'
import type { JobGroup } from './job-groups.js'

// The job that wrote a report may have run untrusted code, so scripts and patches are checked again before they are
// shown.

export interface ShownFix {
  /** A sentence about the fix, with names in backticks. */
  readonly text: string
  readonly patch?: string
  readonly label?: string
  /** Set for a revert, whose diff the report has already shown the other way round. */
  readonly repeatsGuiltyLines?: boolean
}

/** The artifact folder of each failure's files: the top level for the first failure, and a subfolder for each other. */
export function foldersOf(groups: readonly JobGroup[]): Map<JobReport, string> {
  const inspected = groups.map(({ lead }) => lead).filter(({ inspection }) => inspection !== undefined)
  return new Map(inspected.map((job, index) => [job, index === 0 ? '' : `failure-${index + 1}/`]))
}

export function scriptOf(inspection: Inspection | undefined): string | undefined {
  const script = intact(inspection?.instructions?.script)
  return script?.startsWith(SCRIPT_HEAD) ? script : undefined
}

/** `whereSaved` is a sentence that tells the reader where the patch is. */
export function shownFix(
  { by, outcome, reason = '', stepsNotRun = [], patch: verified }: Fix,
  whereSaved = 'It is `fix.patch`.',
): ShownFix {
  const tried = by === REVERT ? 'A revert of the guilty lines was tried' : `A fix was tried with \`${by}\``
  const withheld = (why: string): ShownFix => ({ text: `${tried}. Its patch is withheld, because ${why}.` })
  if (outcome === 'withheld') return withheld(reason)
  if (outcome === 'inconclusive') return { text: `${tried}. The step then passed, but that proves nothing. ${reason}` }
  if (outcome === 'failed' || verified?.replay.outcome !== 'passed') return { text: `${tried}, and failed.` }

  const patch = intact(verified)
  if (patch === undefined) return withheld('it needed redaction')
  const review = reviewPatch(patch)
  if ('refusal' in review) return withheld(review.refusal)
  const sentences = [
    by === REVERT
      ? 'With the guilty lines reverted, the step passed. That also undoes what they were meant to do.'
      : `With this patch from \`${by}\`, the step passed in a clean replay.`,
    stepsNotRun.length > 0 && `${count(stepsNotRun.length, 'later step')} did not run.`,
    whereSaved,
    review.touches.length > 0 && `Read it with care: it touches ${review.touches.join(', and ')}.`,
    by.endsWith(' snapshots') && 'An updated snapshot accepts whatever the code does now, right or wrong.',
  ]
  const label = by === REVERT ? 'Verified revert' : 'Verified fix'
  return { text: sentences.filter(Boolean).join(' '), patch, label, repeatsGuiltyLines: by === REVERT }
}

/** Each distinct failure's verified patch, with its job. */
export function verifiedPatches(
  jobs: readonly JobReport[],
): (Required<Pick<ShownFix, 'text' | 'patch'>> & { job: JobReport })[] {
  return jobs.flatMap((job) => {
    const { text = '', patch } = job.inspection?.fix ? shownFix(job.inspection.fix, '') : {}
    return patch === undefined ? [] : { job, text, patch }
  })
}

/**
 * Renders runtime values: the failing expression, the values that it used, the error, and the stack, innermost first.
 * Without values, the rest only repeats the log.
 */
export function valuesText(inspection: Inspection | undefined): string | undefined {
  if (!inspection?.values?.values.length) return undefined
  const { error, expression, frames, values } = inspection.values
  return [
    expression,
    ...values.map((each) => `  ${each.expression} = ${each.value}`),
    '',
    error,
    ...frames.map(({ path, line, name }) => `  at ${name} (${path}:${line})`),
  ].join('\n')
}
