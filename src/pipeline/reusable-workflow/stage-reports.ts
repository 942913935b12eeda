import { RefailError } from '../../model/errors.js'
import { reportSchema, type Report } from '../../model/report.js'
import type { Run, RunReader } from '../../model/run.js'
import { REPORT_FILE } from '../publish/report-files.js'
import { digestOf, replayArtifact, triageArtifact, type Handoff } from './handoff.js'

/** Far above what one job's report needs, even with guilty lines for each of its failures. */
const MAX_REPLAY_REPORT_BYTES = 32 * 2 ** 20

/** The reusable workflow's jobs: they are about `run`, and they run and leave their artifacts in `hostRun`. */
export interface Stages {
  readonly run: Run
  readonly hostRun: Run
  readonly handoff: Handoff
}

interface StageReports {
  readonly triaged: Report
  /** Resolves to undefined when the job's replay left no artifact. */
  readonly replayOf: (jobId: number) => Promise<Report | undefined>
}

/** Any job of the run can write these artifacts, so each is validated, and the triage's must match its digest. */
export async function readStageReports({ hostRun, handoff }: Stages, runs: RunReader): Promise<StageReports> {
  // Each attempt of a run can have an artifact of the same name.
  const newestFirst = (await runs.artifacts(hostRun)).filter(({ expired }) => !expired).sort((a, b) => b.id - a.id)
  const read = async (name: string, isAcceptable: (bytes: Uint8Array) => boolean): Promise<Report | undefined> => {
    const artifact = newestFirst.find((candidate) => candidate.name === name)
    if (!artifact) return undefined
    const bytes = (await runs.artifactFiles(hostRun, artifact)).get(REPORT_FILE)
    try {
      if (!bytes || !isAcceptable(bytes)) throw new Error(`${REPORT_FILE} is missing, too large or changed.`)
      return reportSchema.parse(JSON.parse(new TextDecoder().decode(bytes)))
    } catch (cause) {
      const message = `The artifact ${name} is not what refail wrote. Another job may have replaced it.`
      throw new RefailError('setup', message, { cause })
    }
  }

  const triaged = await read(triageArtifact(handoff), (bytes) => digestOf(bytes) === handoff.digest)
  if (!triaged) throw new RefailError('setup', "The triage job's artifact is gone. Run the triage job again.")
  return {
    triaged,
    replayOf: (jobId) => read(replayArtifact(handoff, jobId), ({ length }) => length <= MAX_REPLAY_REPORT_BYTES),
  }
}
