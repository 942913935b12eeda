import { expect, test } from '@jest/globals'
import type { PullRequest, Run } from '../../src/model/run.js'
import { githubContext } from '../../src/workflow/github-context.js'

const run: Run = {
  repository: { owner: 'acme', name: 'app' },
  id: 7,
  attempt: 2,
  number: 3,
  url: 'https://github.example/acme/app/actions/runs/7',
  workflowId: 1,
  workflowName: 'CI',
  event: 'push',
  status: 'completed',
  headSha: 'head',
  headBranch: 'fix/it',
  headRepository: { owner: 'fork', name: 'app' },
  fromFork: true,
  actor: 'someone',
  createdAt: '2026-01-01T00:00:00Z',
  referencedWorkflows: [],
}
const pullRequest: PullRequest = {
  number: 5,
  title: 'Fix it',
  author: 'someone',
  draft: false,
  labels: ['bug'],
  headRef: 'fix/it',
  headSha: 'newer',
  baseRef: 'main',
  baseSha: 'base',
}
const facts = {
  pullRequest,
  sha: 'tested',
  serverUrl: 'https://github.example',
  apiUrl: 'https://github.example/api/v3',
}

test('a push has no pull request, even when its branch does', () => {
  expect(githubContext({ ...facts, run })).toMatchObject({
    ref: 'refs/heads/fix/it',
    ref_name: 'fix/it',
    head_ref: '',
    token: '',
    run_attempt: '2',
    graphql_url: 'https://github.example/api/graphql',
    event: { after: 'tested', pull_request: null },
  })
})

test('a pull request is at its merge ref, with the head that the run tested', () => {
  expect(githubContext({ ...facts, run: { ...run, event: 'pull_request' } })).toMatchObject({
    ref: 'refs/pull/5/merge',
    ref_name: '5/merge',
    base_ref: 'main',
    event: { pull_request: { head: { sha: 'head', repo: { full_name: 'fork/app' } }, labels: [{ name: 'bug' }] } },
  })
})

test.each<[Partial<Run>, object]>([
  [
    { before: 'earlier', defaultBranch: 'trunk' },
    { event: { before: 'earlier', repository: { default_branch: 'trunk' } } },
  ],
  [{ ref: 'refs/tags/v1' }, { ref_name: 'v1', ref_type: 'tag', event: { before: '000000' } }],
  [
    { event: 'pull_request_target', defaultBranch: 'trunk' },
    { ref: 'refs/heads/trunk', base_ref: 'main' },
  ],
  [{ event: 'pull_request' }, { event: { pull_request: { head: { repo: { fork: true } } } } }],
  [{ ids: { repository: 1, owner: 2, actor: 3 } }, { repository_id: '1', repository_owner_id: '2', actor_id: '3' }],
  [
    { event: 'merge_group', headBranch: 'gh-readonly-queue/release/1/pr-5-abc' },
    { event: { merge_group: { head_sha: 'tested', base_sha: 'parent', base_ref: 'refs/heads/release/1' } } },
  ],
])('a run with %j gives %j', (fields, expected) => {
  expect(githubContext({ ...facts, parent: 'parent', run: { ...run, ...fields } })).toMatchObject(expected)
})
