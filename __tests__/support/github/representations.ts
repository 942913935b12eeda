import type { StoredCheckRun, StoredComment, StoredJob, StoredPullRequest, StoredRun, World } from './world.js'

// Stored records as the API shows them. Required fields that are left out here are filled in from the description.

interface Progress {
  status?: string
  conclusion?: string | null
}

function progress({ status = 'completed', conclusion }: Progress, usual: string) {
  return { status, conclusion: conclusion ?? (status === 'completed' ? usual : null) }
}

export function userJson(login: string) {
  return { id: 1, login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
}

function repositoryJson(world: World, name: string) {
  const { id, fullName, private: isPrivate } = world.repository(name)
  const [owner = '', repository] = fullName.split('/')
  return { id, name: repository, full_name: fullName, private: isPrivate, owner: userJson(owner) }
}

export function runJson(world: World, run: StoredRun, attempt = run.attempts.length) {
  const { repository, headRepository, headBranch } = run
  // GitHub lists open pull requests only, and never a fork's.
  const pullRequests = world.pullRequests.filter(
    (pull) =>
      [pull.repository, pull.headRepository, headRepository].every((name) => name === repository) &&
      pull.headRef === headBranch &&
      !pull.closedAt,
  )
  return {
    ...progress(run.attempts[attempt - 1] ?? {}, 'failure'),
    id: run.id,
    name: run.name,
    path: run.path,
    event: run.event,
    html_url: run.url,
    run_number: run.number,
    run_attempt: attempt,
    workflow_id: run.workflowId,
    created_at: run.createdAt,
    display_title: run.title,
    actor: userJson(run.actor),
    head_sha: run.headSha,
    head_branch: headBranch,
    head_commit: { id: run.headSha, message: run.headMessage },
    repository: repositoryJson(world, repository),
    head_repository: headRepository === null ? null : repositoryJson(world, headRepository),
    pull_requests: pullRequests.map(({ number }) => ({ number })),
    referenced_workflows: run.referencedWorkflows,
  }
}

export function jobJson(world: World, job: StoredJob) {
  const { status, conclusion } = progress(job, 'failure')
  const { startedAt = job.run.createdAt, runnerName = 'GitHub Actions 1' } = job
  return {
    id: job.id,
    run_id: job.run.id,
    run_attempt: job.attempt,
    head_sha: job.run.headSha,
    html_url: job.url,
    check_run_url: `${world.apiUrl}/repos/${job.run.repository}/check-runs/${job.id}`,
    name: job.name ?? 'test',
    status,
    conclusion,
    labels: job.labels ?? ['ubuntu-latest'],
    runner_name: runnerName,
    started_at: startedAt,
    completed_at: status === 'completed' ? (job.completedAt ?? startedAt) : null,
    steps: (job.steps ?? []).map((step, index) => ({
      ...progress(step, 'success'),
      name: step.name,
      number: step.number ?? index + 1,
      started_at: step.startedAt,
      completed_at: step.completedAt,
    })),
  }
}

export function pullRequestJson(world: World, pull: StoredPullRequest) {
  const { headRepository } = pull
  return {
    number: pull.number,
    state: pull.closedAt ? 'closed' : 'open',
    title: pull.title,
    user: userJson(pull.author),
    draft: pull.draft,
    labels: pull.labels.map((name) => ({ name })),
    created_at: pull.createdAt,
    closed_at: pull.closedAt,
    head: { ref: pull.headRef, sha: pull.headSha, repo: headRepository && repositoryJson(world, headRepository) },
    base: { ref: pull.baseRef, sha: pull.baseSha, repo: repositoryJson(world, pull.repository) },
  }
}

export function checkRunJson(world: World, check: StoredCheckRun) {
  return {
    id: check.id,
    name: check.name,
    head_sha: check.headSha,
    external_id: check.externalId,
    html_url: `${world.serverUrl}/${check.repository}/runs/${check.id}`,
    status: check.conclusion ? 'completed' : 'queued',
    conclusion: check.conclusion,
    output: { title: check.title, summary: check.summary, annotations_count: check.annotations.length },
  }
}

export function commentJson({ id, author, body }: StoredComment) {
  return { id, body, user: userJson(author) }
}
