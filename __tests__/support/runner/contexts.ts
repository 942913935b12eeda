import type { StandInGitHub, StoredRun } from '../github/stand-in.js'

/** The `github` context that GitHub's server gives the jobs of a push, from its documentation. */
export function pushContext(github: StandInGitHub, run: StoredRun, ref = `refs/heads/${run.headBranch}`) {
  const { id, fullName: repository } = github.repository(run.repository)
  const [owner, name] = repository.split('/')
  const { headSha: sha, actor } = run
  return {
    ...{ ref, sha, repository, repository_id: String(id), repository_owner: owner, repository_owner_id: '1' },
    ...{ run_id: String(run.id), run_number: String(run.number), run_attempt: '1', retention_days: '90' },
    ...{ actor, actor_id: '1', triggering_actor: actor, event_name: 'push', head_ref: '', base_ref: '' },
    ...{ ref_name: run.headBranch, ref_protected: false, ref_type: ref.startsWith('refs/tags/') ? 'tag' : 'branch' },
    ...{ workflow: run.name, workflow_ref: `${repository}/${run.path}@${ref}`, workflow_sha: sha },
    ...{ server_url: github.serverUrl, api_url: github.apiUrl, graphql_url: `${github.apiUrl}/graphql` },
    event: {
      ...{ ref, after: sha, head_commit: { id: sha, message: run.headMessage }, sender: { login: actor } },
      repository: { id, name, full_name: repository, default_branch: 'main', owner: { login: owner } },
    },
  }
}
