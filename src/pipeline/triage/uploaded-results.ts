import { Locator } from '../../diagnose/locations/locator.js'
import { completedByCases, isIncomplete } from '../../diagnose/result-files/completion.js'
import { RESULT_LIMITS, testCasesIn } from '../../diagnose/result-files/junit.js'
import { optional, type RefailError } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { Run } from '../../model/run.js'
import type { Context } from '../context.js'
import type { FailedSteps, StepTree } from './failed-steps.js'

const MAX_ARTIFACTS = 3
const UPLOAD = /^actions\/upload-artifact@/
const ABOUT_TESTS = /junit|test|report|result|\.xml\b/i

/** Completes a job's failures from the JUnit XML that it uploaded. That needs no replay, so it works for any runner. */
export async function withUploadedResults(
  steps: FailedSteps,
  { run, log, tree }: { run: Run; log: JobLog | undefined; tree: StepTree },
  context: Pick<Context, 'runs' | 'sanitizer' | 'logger'>,
): Promise<FailedSteps> {
  const [step, ...later] = steps
  // An artifact does not say which of several steps wrote it.
  if (!log || later.length > 0 || !isIncomplete(step.diagnosis)) return steps
  const cases = testCasesIn(await uploadedFiles(run, log, context), context)
  const layout = { workspace: log.facts.workspace, files: tree.files, workingDirectory: tree.workingDirectories?.[0] }
  const diagnosis = completedByCases(step.diagnosis, cases, { locator: new Locator(layout), source: 'artifact' })
  return [{ ...step, diagnosis }]
}

/** The API does not say which job an artifact is from, but the job's log names those that it uploaded. */
async function uploadedFiles(
  run: Run,
  log: JobLog,
  { runs, logger }: Pick<Context, 'runs' | 'logger'>,
): Promise<Map<string, Uint8Array>> {
  const names = log.steps.flatMap(({ header, with: { name = 'artifact', path = '' } }) =>
    UPLOAD.test(header) && ABOUT_TESTS.test(`${name} ${path}`) ? name : [],
  )
  const debug = ({ message }: RefailError): void => logger.debug(`Result files could not be read. ${message}`)
  const listed = (names.length > 0 ? await optional(runs.artifacts(run), debug) : undefined) ?? []
  const isOwn = (name: string): boolean =>
    names.includes(name) && listed.filter((each) => each.name === name).length === 1
  const artifacts = listed.filter(
    ({ name, expired, bytes }) => isOwn(name) && !expired && bytes <= RESULT_LIMITS.totalBytes,
  )

  const files = new Map<string, Uint8Array>()
  const room = { files: RESULT_LIMITS.files, bytes: RESULT_LIMITS.totalBytes }
  const wants = (path: string, bytes: number): boolean =>
    path.endsWith('.xml') && bytes <= RESULT_LIMITS.fileBytes && --room.files >= 0 && (room.bytes -= bytes) >= 0
  for (const artifact of artifacts.slice(0, MAX_ARTIFACTS)) {
    const own = await optional(runs.artifactFiles(run, artifact, { wants }), debug)
    for (const [path, content] of own ?? []) files.set(`${artifact.name}/${path}`, content)
  }
  return files
}
