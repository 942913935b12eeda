import { posix } from 'node:path'
import { Locator } from '../../diagnose/locations/locator.js'
import { completedByManifest, stalePackagesIn } from '../../diagnose/lock-files.js'
import { completedByAnnotations, lacksLines, markedErrorsIn } from '../../diagnose/placed-errors.js'
import { completedByCases, isIncomplete } from '../../diagnose/result-files/completion.js'
import { testCasesIn } from '../../diagnose/result-files/junit.js'
import { withoutColour } from '../../log/text.js'
import type { Diagnosis } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { Job, Run } from '../../model/run.js'
import type { Commit } from '../../model/source.js'
import type { Context } from '../context.js'
import { readSourceText } from '../investigate/source-text.js'
import type { FailedSteps, StepTree } from './failed-steps.js'
import { uploadedResultFiles } from './uploaded-results.js'

export interface StepRecords {
  readonly run: Run
  readonly job: Job
  readonly log: JobLog
  /** What the first failed step printed. */
  readonly output: readonly string[]
  readonly tested: Commit
  readonly tree: StepTree
}

type RecordContext = Pick<Context, 'runs' | 'sources' | 'sanitizer' | 'logger'>

/** Adds the names and places that the first failed step's log lacks. It takes no replay, so it works for any runner. */
export async function completeSteps(
  [step, ...later]: FailedSteps,
  records: StepRecords,
  context: RecordContext,
): Promise<FailedSteps> {
  let diagnosis = await withManifestLine(step.diagnosis, records, context)
  // An artifact does not say which of several steps wrote it.
  if (later.length === 0 && isIncomplete(diagnosis)) {
    const cases = testCasesIn(await uploadedResultFiles(records.run, records.log, context), context)
    diagnosis = completedByCases(diagnosis, cases, { locator: locatorOf(records), source: 'artifact' })
  }
  return [{ ...step, diagnosis: await withAnnotatedLines(diagnosis, records, context) }, ...later]
}

async function withManifestLine(
  diagnosis: Diagnosis,
  { output, tested, tree }: StepRecords,
  context: RecordContext,
): Promise<Diagnosis> {
  const stale = stalePackagesIn(diagnosis, output.map(withoutColour))
  if (!stale) return diagnosis
  const path = posix.join(tree.workingDirectories?.[0] ?? '.', stale.manifest)
  return completedByManifest(diagnosis, stale.names, path, (await readSourceText(tested, path, context)) ?? '')
}

async function withAnnotatedLines(
  diagnosis: Diagnosis,
  records: StepRecords,
  { runs, sanitizer, logger }: RecordContext,
): Promise<Diagnosis> {
  const marked = sanitizer.redactLines(markedErrorsIn(records.output).map(withoutColour))
  if (!runs.placedErrors || marked.length === 0 || !lacksLines(diagnosis)) return diagnosis
  const errors = await optional(runs.placedErrors(records.run, records.job), ({ message }) => logger.debug(message))
  const redacted = (errors ?? []).map((error) => ({
    ...error,
    message: sanitizer.redactLines(error.message.split('\n')).join('\n'),
  }))
  // The runner has made the annotations' paths relative to the repository.
  const locator = new Locator({ workspace: records.log.facts.workspace, files: records.tree.files })
  return completedByAnnotations(diagnosis, redacted, { marked, locator })
}

function locatorOf({ log, tree }: StepRecords): Locator {
  return new Locator({
    workspace: log.facts.workspace,
    files: tree.files,
    workingDirectory: tree.workingDirectories?.[0],
  })
}
