import { NOT_FOUND, type Reply, refusal } from './http.js'
import { jobJson, pullRequestJson, runJson } from './representations.js'
import { type Call, type Endpoint, found } from './rest.js'
import { signedUrl } from './storage.js'
import type { StoredJob, StoredRun } from './world.js'

const ACTIONS = 'GET /repos/{owner}/{repo}/actions'

function ofRun(path: string, serve: (run: StoredRun, call: Call) => Reply): Endpoint {
  return {
    route: `${ACTIONS}/runs/{run_id}${path}`,
    needs: ['actions'],
    serve(call) {
      const run = call.world.runs.find(({ id }) => id === Number(call.parameters.run_id))
      return run?.repository === call.repository ? serve(run, call) : NOT_FOUND
    },
  }
}

function ofJob(path: string, serve: (job: StoredJob, call: Call) => Reply): Endpoint {
  return {
    route: `${ACTIONS}/jobs/{job_id}${path}`,
    needs: ['actions'],
    serve(call) {
      const job = call.world.jobs.find(({ id }) => id === Number(call.parameters.job_id))
      return job?.run.repository === call.repository ? serve(job, call) : NOT_FOUND
    },
  }
}

function listRuns({ world, repository, parameters, page }: Call): Reply {
  const { workflow_id, branch, event, head_sha, status, created } = parameters
  const matching = world.runs
    .filter((run) => run.repository === repository)
    .map((run) => runJson(world, run))
    .filter((run) => !workflow_id || run.workflow_id === Number(workflow_id))
    .filter((run) => !branch || run.head_branch === branch)
    .filter((run) => !event || run.event === event)
    .filter((run) => !head_sha || run.head_sha === head_sha)
    .filter((run) => !status || run.status === status || run.conclusion === status)
    .filter((run) => !created || Date.parse(run.created_at) <= Date.parse(created.replace(/^<=/, '')))
  return page(matching.reverse(), 'workflow_runs')
}

function listJobs(jobs: StoredJob[] | undefined, { world, page }: Call): Reply {
  const shown = jobs?.map((job) => jobJson(world, job))
  return shown ? page(shown, 'jobs') : NOT_FOUND
}

function pullRequests({ world, repository }: Call) {
  const own = world.pullRequests.filter((pull) => pull.repository === repository)
  return own.map((pull) => pullRequestJson(world, pull)).reverse()
}

export const RUN_ENDPOINTS: Endpoint[] = [
  { route: `${ACTIONS}/runs`, needs: ['actions'], serve: listRuns },
  { route: `${ACTIONS}/workflows/{workflow_id}/runs`, needs: ['actions'], serve: listRuns },
  ofRun('', (run, { world }) => found(runJson(world, run))),
  ofRun('/attempts/{attempt_number}', (run, { world, parameters }) => {
    const attempt = Number(parameters.attempt_number)
    return found(run.attempts[attempt - 1] && runJson(world, run, attempt))
  }),
  ofRun('/attempts/{attempt_number}/jobs', (run, call) => {
    return listJobs(run.attempts[Number(call.parameters.attempt_number) - 1]?.jobs, call)
  }),
  ofRun('/artifacts', (run, { world, page }) => {
    const own = world.artifacts.filter((artifact) => artifact.run === run)
    const shown = own.map(({ id, name, zip, expired }) => ({ id, name, expired, size_in_bytes: zip.length }))
    return page(shown, 'artifacts')
  }),
  ofJob('', (job, { world }) => found(jobJson(world, job))),
  {
    ...ofJob('/logs', (job, { world }) => {
      if (job.logExpired) return refusal(410, 'Server Error')
      return { status: 302, headers: { location: signedUrl(world, `logs/${job.id}`) } }
    }),
    needsToken: true,
  },
  {
    route: `${ACTIONS}/artifacts/{artifact_id}/{archive_format}`,
    needs: ['actions'],
    needsToken: true,
    serve({ world, parameters }) {
      const artifact = world.artifacts.find(({ id }) => id === Number(parameters.artifact_id))
      if (!artifact) return NOT_FOUND
      if (artifact.expired) return refusal(410, 'Artifact has expired')
      return { status: 302, headers: { location: signedUrl(world, `artifacts/${artifact.id}.zip`) } }
    },
  },
  {
    route: 'GET /repos/{owner}/{repo}/pulls',
    needs: ['pull-requests'],
    serve(call) {
      const { state = 'open', head } = call.parameters
      const matching = pullRequests(call)
        .filter((pull) => state === 'all' || pull.state === state)
        .filter((pull) => !head || (pull.head.repo && `${pull.head.repo.owner.login}:${pull.head.ref}` === head))
      return call.page(matching)
    },
  },
  {
    route: 'GET /repos/{owner}/{repo}/pulls/{pull_number}',
    needs: ['pull-requests', 'contents'],
    serve: (call) => found(pullRequests(call).find(({ number }) => number === Number(call.parameters.pull_number))),
  },
  {
    route: 'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls',
    needs: ['pull-requests'],
    serve: (call) => call.page(pullRequests(call).filter(({ head }) => head.sha === call.parameters.commit_sha)),
  },
]
