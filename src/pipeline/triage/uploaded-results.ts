import { RESULT_LIMITS } from '../../diagnose/result-files/junit.js'
import { optional, type RefailError } from '../../model/errors.js'
import type { JobLog } from '../../model/log.js'
import type { Run } from '../../model/run.js'
import type { Context } from '../context.js'

const MAX_ARTIFACTS = 3
const UPLOAD = /^actions\/upload-artifact@/
const ABOUT_TESTS = /junit|test|report|result|\.xml\b/i

/** The XML files among a job's artifacts. The API does not say which job an artifact is from, but the job's log does. */
export async function uploadedResultFiles(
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
