import { optional } from '../../model/errors.js'
import type { Job, Run } from '../../model/run.js'
import type { SafeText } from '../../model/safe.js'
import {
  logFileOf,
  MANIFEST_FILE,
  SAVED_RUN_VERSION,
  type Manifest,
  type SavedJob,
  type SavedSource,
} from '../../model/saved-run.js'
import { renderJson } from '../../report/artifact.js'
import { storableLog } from '../../sanitize/log-lines.js'
import type { Context } from '../context.js'
import type { FailedJob } from '../triage/failure-groups.js'
import type { Triage } from '../triage/triage.js'
import { abridgedLog } from './abridged-log.js'

export interface SaveOptions {
  /** Each job costs a download. */
  readonly maxJobs: number
  /** Bundles that the caller has put in the folder. None are made here, so these files never hold source code. */
  readonly sources?: readonly SavedSource[]
}

/** No further log is begun once this much has been saved. */
const MAX_LOG_CHARACTERS = 32_000_000

/**
 * The files of a saved run, by path. Call it after any replay, which can name new secrets. One job of each distinct
 * failure comes first, so that the limits leave out only jobs that failed alike.
 */
export async function savedRunFiles(
  { run, pullRequest, failures }: Triage,
  context: Pick<Context, 'runs' | 'sanitizer' | 'logger'>,
  { maxJobs, sources = [] }: SaveOptions,
): Promise<Map<string, SafeText>> {
  const failedJobs = [...failures.map(({ lead }) => lead), ...failures.flatMap(({ others }) => others)]
  const files = new Map<string, SafeText>()
  const jobs: SavedJob[] = []
  let characters = 0
  for (const failedJob of failedJobs.slice(0, maxJobs)) {
    if (characters > MAX_LOG_CHARACTERS) break
    const { log, content } = await savedLog(run, failedJob, context)
    if (content !== undefined) files.set(logFileOf(failedJob.job), content)
    characters += content?.length ?? 0
    const { messages = [] } =
      failures.find(({ lead, others }) => lead === failedJob || others.includes(failedJob)) ?? {}
    jobs.push({ job: asEnded(failedJob.job), messages: [...messages], log })
  }

  const commits = failures.flatMap(({ source }) => (source ? [source.commit, source.tested] : []))
  const manifest: Manifest = {
    formatVersion: SAVED_RUN_VERSION,
    run,
    pullRequest,
    jobs,
    jobsLeftOut: failedJobs.length - jobs.length,
    commits: [...new Set([run.headSha, ...commits.flatMap(({ sha, parents }) => [sha, ...parents])])],
    sources: [...sources],
  }
  return files.set(MANIFEST_FILE, renderJson(context.sanitizer.data(manifest)))
}

async function savedLog(
  run: Run,
  { job, missingLog }: FailedJob,
  { runs, sanitizer, logger }: Pick<Context, 'runs' | 'sanitizer' | 'logger'>,
): Promise<{ log: SavedJob['log']; content?: SafeText }> {
  const download = missingLog
    ? { missing: missingLog }
    : await optional(runs.log(run, job, abridgedLog), ({ message }) => logger.warn(message))
  if (!download || 'missing' in download) return { log: download ?? { missing: 'unavailable' } }
  return { log: { lines: download.log.length }, content: storableLog(download.log, sanitizer) }
}

/** The job that refail runs in is still running, and would not count as failed when it is read back. */
function asEnded(job: Job): Job {
  if (job.status === 'completed') return job
  const completedAt = job.steps.findLast((step) => step.completedAt)?.completedAt ?? job.startedAt
  return { ...job, status: 'completed', conclusion: 'failure', completedAt }
}
