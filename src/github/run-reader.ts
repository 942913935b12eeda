import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { fullName, type Repository } from '../model/names.js'
import type {
  Artifact,
  GitHubRunReader,
  Job,
  Run,
  RunReference,
  RunSearch,
  PlacedError,
  UnpackOptions,
} from '../model/run.js'
import { MIB } from '../text/bytes.js'
import { Api, type ApiCall } from './api.js'
import { MAX_ARCHIVE_BYTES, unpackArtifact } from './artifact-archive.js'
import type { GitHubConnection, GitHubOptions } from './connection.js'
import { unless } from './github-error.js'
import { readJobLog } from './job-log.js'
import { findPullRequest, isSameBranch, readPullRequest } from './pull-requests.js'
import { annotationsSchema, artifactsSchema, id, jobsSchema, runSchema, runsSchema } from './replies.js'
import { readWhole } from './transport.js'

export function createRunReader(connection: GitHubConnection, options: GitHubOptions): GitHubRunReader {
  const api = new Api(connection, options)
  return {
    run: (reference) => readRun(api, reference),
    jobs: (run) => listJobs(api, run),
    log: (run, job, read) => {
      const call = actions(run.repository, 'jobs/{job_id}/logs', { job_id: job.id }, `read the log of job ${job.id}`)
      return readJobLog(api, call, job, read)
    },
    jobMessages: async (run, job) => (await listErrors(api, run, job)).map(({ message }) => message),
    placedErrors: async (run, job) => (await listErrors(api, run, job)).filter(isPlaced),
    pullRequest: (run, number) => findPullRequest(api, run, number),
    earlierRuns: (run, branch) => listEarlierRuns(api, run, branch),
    recentFailedRuns: (run) => listRecentFailedRuns(api, run),
    artifacts: (run) => listArtifacts(api, run),
    artifactFiles: (run, artifact, options) => readArtifact(api, run, artifact, options),
    runOfJob: async (repository, jobId) => ({
      repository,
      jobId,
      runId: (await readJob(api, repository, jobId)).run_id,
    }),
    failedRuns: (repository, branch) => listFailedRuns(api, repository, branch),
    latestFailedRun: (repository, by) => findLatestFailedRun(api, repository, by),
  }
}

function actions(repository: Repository, path: string, parameters: ApiCall['parameters'], to: string): ApiCall {
  const route = `GET /repos/{owner}/{repo}/actions/${path}`
  return { route, repository, parameters, to: `${to} in ${fullName(repository)}`, needs: 'actions: read' }
}

async function readRun(api: Api, reference: RunReference): Promise<Run> {
  const { repository, runId: run_id, jobId } = reference
  const attempt = (jobId === undefined ? undefined : await attemptOfJob(api, reference, jobId)) ?? reference.attempt
  const call =
    attempt === undefined
      ? actions(repository, 'runs/{run_id}', { run_id }, `read run ${run_id}`)
      : actions(
          repository,
          'runs/{run_id}/attempts/{attempt}',
          { run_id, attempt },
          `read attempt ${attempt} of run ${run_id}`,
        )
  return api.request(call, runSchema)
}

function readJob(api: Api, repository: Repository, jobId: number): Promise<{ run_id: number; run_attempt?: number }> {
  const call = actions(repository, 'jobs/{job_id}', { job_id: jobId }, `read job ${jobId}`)
  return api.request(call, z.object({ run_id: id, run_attempt: id.optional() }))
}

async function attemptOfJob(api: Api, { repository, runId }: RunReference, jobId: number): Promise<number | undefined> {
  const job = await readJob(api, repository, jobId)
  if (job.run_id === runId) return job.run_attempt
  throw new RefailError('input', `Job ${jobId} belongs to run ${job.run_id}, not to run ${runId}.`)
}

function listJobs(api: Api, { repository, id: run_id, attempt }: Run): Promise<Job[]> {
  const path = 'runs/{run_id}/attempts/{attempt}/jobs'
  return api.allPages(actions(repository, path, { run_id, attempt }, `list the jobs of run ${run_id}`), jobsSchema)
}

/** Lists only failure annotations. A job's warnings and notices are about deprecations, not about how it ended. */
async function listErrors(api: Api, { repository }: Run, job: Job): Promise<PlacedError[]> {
  const call = {
    route: 'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations',
    repository,
    parameters: { check_run_id: job.checkRunId },
    to: `read GitHub's messages about job ${job.id}`,
    needs: 'checks: read',
  }
  const annotations = (await unless(['forbidden', 'not-found'], api.firstPage(call, annotationsSchema))) ?? []
  return annotations.flatMap(({ annotation_level, path = '', start_line = 0, message }) =>
    annotation_level === 'failure' && message ? { path, line: start_line, message } : [],
  )
}

/** GitHub files an error that names no file under `.github`, with the number of the log's line. */
function isPlaced({ path, line }: PlacedError): boolean {
  return path !== '' && path !== '.github' && line > 0
}

async function listEarlierRuns(api: Api, run: Run, branch: string | undefined): Promise<Run[]> {
  const where = branch === undefined ? { event: 'push' } : { branch }
  // Unfinished runs count too: the newest marks where this push began.
  const filter = { workflow_id: run.workflowId, ...where, created: `<=${run.createdAt}` }
  const call = actions(run.repository, 'workflows/{workflow_id}/runs', filter, `list the runs before ${run.id}`)
  const runs = (await unless(['not-found'], api.firstPage(call, runsSchema))) ?? []
  // The API matches a branch by name alone, so forks' runs from their own `main` are among these.
  return runs.filter((other) => !other.fromFork && newestFirst(run, other) < 0).sort(newestFirst)
}

async function listRecentFailedRuns(api: Api, run: Run): Promise<Run[]> {
  const filter = { workflow_id: run.workflowId, status: 'failure' }
  const call = actions(run.repository, 'workflows/{workflow_id}/runs', filter, "list the workflow's failed runs")
  const runs = (await unless(['not-found'], api.firstPage(call, runsSchema))) ?? []
  return runs.filter((other) => other.id !== run.id).sort(newestFirst)
}

/** Orders one workflow's runs by number. Times would mislead, because a re-run attempt has a later time. */
function newestFirst(a: Run, b: Run): number {
  return b.number - a.number || b.id - a.id
}

function listFailedRuns(api: Api, repository: Repository, branch: string | undefined): Promise<Run[]> {
  const filter = { status: 'failure', ...(branch !== undefined && { branch }) }
  return api.firstPage(actions(repository, 'runs', filter, 'list the failed runs'), runsSchema)
}

async function findLatestFailedRun(api: Api, repository: Repository, by: RunSearch): Promise<RunReference | undefined> {
  const failedOn = (branch: string): Promise<Run[]> => listFailedRuns(api, repository, branch)
  let run: Run | undefined
  if ('branch' in by) {
    run = (await failedOn(by.branch)).find(({ fromFork }) => !fromFork)
  } else {
    const pull = await readPullRequest(api, repository, by.pullRequest)
    run = (await failedOn(pull.headRef)).find((each) => isSameBranch(pull, each))
  }
  return run && { repository: run.repository, runId: run.id, attempt: run.attempt }
}

function listArtifacts(api: Api, { repository, id: run_id }: Run): Promise<Artifact[]> {
  const call = actions(repository, 'runs/{run_id}/artifacts', { run_id }, `list the artifacts of run ${run_id}`)
  return api.allPages(call, artifactsSchema)
}

async function readArtifact(
  api: Api,
  { repository }: Run,
  artifact: Artifact,
  options?: UnpackOptions,
): Promise<Map<string, Uint8Array>> {
  const what = `The artifact "${artifact.name}"`
  if (artifact.bytes > MAX_ARCHIVE_BYTES) {
    throw new RefailError('input', `${what} is over the limit of ${MAX_ARCHIVE_BYTES / MIB} MiB.`)
  }
  const to = `download the artifact "${artifact.name}"`
  const call = actions(repository, 'artifacts/{artifact_id}/zip', { artifact_id: artifact.id }, to)
  return api.download(call, async (bytes, fileName) =>
    unpackArtifact(artifact.name, await readWhole(bytes, MAX_ARCHIVE_BYTES, what), { ...options, fileName }),
  )
}
