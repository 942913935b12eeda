import type { JsonObject } from '../model/json.js'
import { fullName, type Repository } from '../model/names.js'
import type { PullRequest, Run } from '../model/run.js'
import { keepValues } from './values.js'

interface RunFacts {
  readonly run: Run
  readonly pullRequest?: PullRequest
  readonly sha: string
  /** The first parent of `sha`. */
  readonly parent?: string
  readonly serverUrl: string
  readonly apiUrl: string
}

/**
 * The `github` context, as far as the API shows it. A key that the API does not show is left out, and one that the event
 * is known to lack is null. The runner adds the keys of the job and the step, such as `job` and `workspace`.
 */
export function githubContext(facts: RunFacts): JsonObject {
  const { run, sha, serverUrl, apiUrl } = facts
  const repository = fullName(run.repository)
  const pullRequest = isAboutPullRequest(run) ? facts.pullRequest : undefined
  const ref = refOf(run, pullRequest)
  return {
    actor: run.actor,
    triggering_actor: run.triggeringActor ?? run.actor,
    ...idsOf(run),
    api_url: apiUrl,
    graphql_url: `${apiUrl.replace(/\/v3$/, '')}/graphql`,
    server_url: serverUrl,
    event: eventOf({ ...facts, pullRequest }, ref),
    event_name: run.event,
    base_ref: pullRequest?.baseRef ?? '',
    head_ref: isAboutPullRequest(run) ? (pullRequest?.headRef ?? run.headBranch ?? '') : '',
    ref,
    ref_name: ref.split('/').slice(2).join('/'),
    ref_type: ref.startsWith('refs/tags/') ? 'tag' : 'branch',
    repository,
    repository_owner: run.repository.owner,
    run_attempt: String(run.attempt),
    run_id: String(run.id),
    run_number: String(run.number),
    sha,
    token: '',
    workflow: run.workflowName,
    ...(run.workflowPath && { workflow_ref: `${repository}/${run.workflowPath}@${ref}`, workflow_sha: sha }),
  }
}

function isAboutPullRequest({ event }: Run): boolean {
  return event.startsWith('pull_request')
}

function idsOf({ ids }: Run): JsonObject {
  const named = { repository_id: ids?.repository, repository_owner_id: ids?.owner, actor_id: ids?.actor }
  return keepValues(named, (id) => id?.toString())
}

function refOf(run: Run, pullRequest: PullRequest | undefined): string {
  if (run.ref !== undefined) return run.ref
  if (pullRequest && run.event === 'pull_request_target')
    return `refs/heads/${run.defaultBranch ?? pullRequest.baseRef}`
  if (pullRequest) return `refs/pull/${pullRequest.number}/merge`
  if (run.headBranch === undefined) return ''
  // The API reports a tag's name as the branch, and only a release is certain to come from a tag.
  return `refs/${run.event === 'release' ? 'tags' : 'heads'}/${run.headBranch}`
}

function eventOf(facts: RunFacts, ref: string): JsonObject {
  const { run, pullRequest, serverUrl } = facts
  const repository = {
    ...repositoryOf(run.repository, serverUrl),
    ...(run.ids?.repository !== undefined && { id: run.ids.repository }),
    ...(run.defaultBranch !== undefined && { default_branch: run.defaultBranch }),
  }
  const common = { repository, sender: { login: run.actor } }
  if (pullRequest) {
    const { number, title, draft, labels, author } = pullRequest
    const fork = run.headRepository && { ...repositoryOf(run.headRepository, serverUrl), fork: true }
    const head = { ref: pullRequest.headRef, sha: run.headSha, repo: run.fromFork ? (fork ?? null) : repository }
    const base = { ref: pullRequest.baseRef, sha: pullRequest.baseSha, repo: repository }
    const html_url = `${serverUrl}/${fullName(run.repository)}/pull/${number}`
    const details = { number, title, draft, html_url, head, base, user: { login: author } }
    return { ...common, number, pull_request: { ...details, labels: labels.map((name) => ({ name })) } }
  }
  if (isAboutPullRequest(run)) return { ...common, pull_request: { head: { sha: run.headSha } } }
  return { ...common, pull_request: null, ...ownFieldsOf(facts, ref) }
}

/** What only some events have. */
function ownFieldsOf({ run, sha, parent }: RunFacts, ref: string): JsonObject {
  const head_commit = { id: sha, message: run.headMessage ?? '' }
  switch (run.event) {
    case 'push': {
      // A tag is new, and then GitHub gives zeros.
      const before = ref.startsWith('refs/tags/') ? '0'.repeat(sha.length) : (run.before ?? parent)
      return { ref, ...(before !== undefined && { before }), after: sha, head_commit }
    }
    case 'merge_group': {
      const base = /^gh-readonly-queue\/(.+)\/pr-[^/]+$/.exec(run.headBranch ?? '')?.[1]
      const known = { base_sha: parent, base_ref: base && `refs/heads/${base}` }
      return { merge_group: { head_sha: sha, head_ref: ref, head_commit, ...keepValues(known, (value) => value) } }
    }
    case 'release':
      return { release: { tag_name: run.headBranch ?? '' } }
    case 'workflow_dispatch':
      return { ref, workflow: run.workflowPath ?? '' }
    default:
      return {}
  }
}

function repositoryOf(repository: Repository, serverUrl: string): JsonObject {
  const full_name = fullName(repository)
  return { full_name, name: repository.name, owner: { login: repository.owner }, html_url: `${serverUrl}/${full_name}` }
}
