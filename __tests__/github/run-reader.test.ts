import { describe, expect, it } from '@jest/globals'
import { withGitHub } from '../support/github/per-test.js'
import type { StandInGitHub } from '../support/github/stand-in.js'
import { APP, arrange, failure, SHA } from './helpers.js'

let github: StandInGitHub
withGitHub((started) => (github = started))

describe('a run', () => {
  it('is read into the model', async () => {
    const referencedWorkflows = [{ path: 'acme/shared/.github/workflows/x.yml@v1', sha: 'b'.repeat(40) }]
    const { readRun, stored } = arrange(github, { referencedWorkflows, headMessage: 'Fix it', actor: 'mona' })
    expect(await readRun()).toEqual({
      repository: APP,
      id: stored.id,
      attempt: 1,
      number: 1,
      url: stored.url,
      workflowId: stored.workflowId,
      workflowName: 'CI',
      workflowPath: '.github/workflows/ci.yml',
      event: 'push',
      status: 'completed',
      conclusion: 'failure',
      headSha: SHA,
      headBranch: 'main',
      headMessage: 'Fix it',
      headRepository: APP,
      fromFork: false,
      actor: 'mona',
      title: 'Change something',
      ids: { actor: 1, owner: 1, repository: expect.any(Number) },
      createdAt: stored.createdAt,
      referencedWorkflows,
    })
  })

  it.each([
    ['.github/workflows/ci.yaml@refs/heads/main', '.github/workflows/ci.yaml'],
    ['Acme/App/.github/workflows/ci.yml@main', '.github/workflows/ci.yml'],
    ['.github/workflows/node@20 tests.yml', '.github/workflows/node@20 tests.yml'],
    ['acme/policies/.github/workflows/ci.yml@main', undefined],
    ['dynamic/github-code-scanning/codeql', undefined],
    ['.github/workflows/../../../x.yml', undefined],
  ])('with the path %s has the file %p', async (path, file) => {
    expect((await arrange(github, { path }).readRun()).workflowPath).toBe(file)
  })

  it.each([
    ['stranger/app', { owner: 'stranger', name: 'app' }],
    [null, undefined],
  ])('from %p is a fork’s', async (headRepository, expected) => {
    const run = await arrange(github, { headRepository }).readRun()
    expect([run.fromFork, run.headRepository]).toEqual([true, expected])
  })

  it('is read anonymously from a public repository', async () => {
    const { reader, readRun } = arrange(github, {}, { token: undefined })
    expect(await reader.jobs(await readRun())).toHaveLength(1)
    expect(github.requests.map(({ headers }) => headers.authorization)).toEqual([undefined, undefined])
  })

  it('is not asked for under a name that would change the URL', async () => {
    const read = arrange(github).reader.run({ repository: { owner: 'acme', name: '..' }, runId: 1 })
    await expect(read).rejects.toMatchObject(failure('input', 'not a repository'))
    expect(github.requests).toEqual([])
  })
})

describe('attempts', () => {
  function rerun() {
    const arranged = arrange(github, { jobs: [{ name: 'lint', conclusion: 'success' }, { name: 'test' }] })
    const jobs = ['lint', 'test'].map((name) => ({ name, conclusion: 'success' }))
    github.addAttempt(arranged.stored, { conclusion: 'success', jobs })
    return { ...arranged, reference: { repository: APP, runId: arranged.stored.id } }
  }

  it.each([
    [undefined, 2, 'success'],
    [1, 1, 'failure'],
  ])('asked for as %p give attempt %i with its own jobs', async (attempt, expected, conclusion) => {
    const { reader, reference } = rerun()
    const run = await reader.run({ ...reference, attempt })
    expect(run).toMatchObject({ attempt: expected, conclusion })
    expect((await reader.jobs(run)).map((job) => job.conclusion)).toEqual(['success', conclusion])
  })

  it('are pinned by a job', async () => {
    const { reader, reference, stored } = rerun()
    expect(await reader.run({ ...reference, jobId: stored.attempts[0].jobs[1].id })).toMatchObject({ attempt: 1 })
  })

  it('are found from a job alone', async () => {
    const { reader, stored } = rerun()
    const reference = await reader.runOfJob(APP, stored.attempts[0].jobs[1].id)
    expect(await reader.run(reference)).toMatchObject({ id: stored.id, attempt: 1 })
    await expect(reader.runOfJob(APP, 99)).rejects.toMatchObject(failure('input', 'job 99'))
  })

  it('are not pinned by another run’s job', async () => {
    const { reader, reference } = rerun()
    const jobId = github.addRun({ repository: 'acme/app' }).jobs[0].id
    await expect(reader.run({ ...reference, jobId })).rejects.toMatchObject(failure('input', 'belongs to run'))
  })

  it('that do not exist are named', async () => {
    const { reader, reference } = rerun()
    await expect(reader.run({ ...reference, attempt: 3 })).rejects.toMatchObject(failure('input', 'attempt 3 of run'))
  })
})

describe('jobs', () => {
  it('come from every page of a 256-job run', async () => {
    const names = Array.from({ length: 256 }, (_, index) => `test (${index})`)
    const { reader, readRun } = arrange(github, { jobs: names.map((name) => ({ name })) })
    expect((await reader.jobs(await readRun())).map(({ name }) => name)).toEqual(names)
    expect(github.apiRequests).toHaveLength(4)
  })

  it('keep their steps, with GitHub’s numbers', async () => {
    const times = { startedAt: '2026-06-01T00:00:01Z', completedAt: '2026-06-01T00:00:09Z' }
    const steps = [{ name: 'Run npm test', number: 7, status: 'completed', conclusion: 'failure', ...times }]
    const job = { name: 'test 🧪 / unit', labels: ['ubuntu-24.04'], runnerName: 'runner 3', steps, ...times }
    const { reader, readRun, stored } = arrange(github, { jobs: [job] })
    const { id, url } = stored.jobs[0]
    expect(await reader.jobs(await readRun())).toEqual([
      { ...job, id, url, checkRunId: id, status: 'completed', conclusion: 'failure' },
    ])
  })

  it.each([
    ['cancelled', 'The operation was canceled.'],
    ['timed_out', 'The job has exceeded the maximum execution time of 5m0s'],
    ['failure', 'The job was not acquired by Runner of type hosted even after multiple attempts'],
  ])('that ended as %s come with GitHub’s reason, without its warnings', async (conclusion, reason) => {
    const messages = [{ level: 'warning', message: 'Node.js 20 is deprecated' } as const, reason]
    const { reader, readRun } = arrange(github, { jobs: [{ conclusion, messages }] })
    const run = await readRun()
    const [job] = await reader.jobs(run)
    expect([job.conclusion, await reader.jobMessages(run, job)]).toEqual([conclusion, [reason]])
  })

  it('have no messages for a token that may not read checks', async () => {
    github.addRepository('acme/app', undefined, { private: true })
    github.setPermissions({ checks: 'none' })
    const { reader, readRun } = arrange(github, { jobs: [{ messages: ['Lost'] }] })
    const run = await readRun()
    expect(await reader.jobMessages(run, (await reader.jobs(run))[0])).toEqual([])
  })
})

describe('earlier runs', () => {
  it('are the same workflow’s runs on the branch, finished or not, without forks’, newest first', async () => {
    const add = (spec = {}) => github.addRun({ repository: 'acme/app', ...spec }).id
    const expected = [add({ conclusion: 'success' }), add(), add({ status: 'in_progress' })].reverse()
    add({ headRepository: 'stranger/app', event: 'pull_request' })
    add({ headBranch: 'other' })
    add({ path: '.github/workflows/other.yml' })
    const { reader, readRun, stored } = arrange(github)
    add({ createdAt: stored.createdAt })
    expect((await reader.earlierRuns(await readRun(), 'main')).map(({ id }) => id)).toEqual(expected)
  })
})

describe('recent failed runs', () => {
  it('are the same workflow’s other failed runs on any branch, newest first, in one request', async () => {
    const add = (spec = {}) => github.addRun({ repository: 'acme/app', ...spec })
    const retried = add({ headBranch: 'other', event: 'schedule' })
    github.addAttempt(retried, {})
    add({ conclusion: 'success' })
    add({ status: 'in_progress' })
    add({ path: '.github/workflows/other.yml' })
    const { reader, readRun } = arrange(github)
    const fork = add({ headRepository: 'stranger/app', event: 'pull_request' })

    const run = await readRun()
    const before = github.apiRequests.length
    expect(await reader.recentFailedRuns(run)).toMatchObject([
      { id: fork.id, event: 'pull_request', attempt: 1, fromFork: true },
      { id: retried.id, event: 'schedule', attempt: 2, fromFork: false },
    ])
    expect(github.apiRequests).toHaveLength(before + 1)
  })
})

describe('the latest failed run', () => {
  it('of a branch is the repository’s own', async () => {
    github.addRun({ repository: 'acme/app' })
    const { reader, stored } = arrange(github)
    github.addRun({ repository: 'acme/app', conclusion: 'success' })
    github.addRun({ repository: 'acme/app', headRepository: 'stranger/app' })
    expect(await reader.latestFailedRun(APP, { branch: 'main' })).toEqual({
      repository: APP,
      runId: stored.id,
      attempt: 1,
    })
    expect(await reader.latestFailedRun(APP, { branch: 'green' })).toBeUndefined()
  })

  it('of a pull request is from its own fork', async () => {
    const head = { headRepository: 'stranger/app', headSha: SHA }
    const { reader, stored } = arrange(github, { ...head, headBranch: 'fix', event: 'pull_request' })
    github.addRun({ repository: 'acme/app', headRepository: 'other/app', headBranch: 'fix', event: 'pull_request' })
    github.addPullRequest({ repository: 'acme/app', number: 7, headRef: 'fix', ...head })
    expect(await reader.latestFailedRun(APP, { pullRequest: 7 })).toMatchObject({ runId: stored.id })
    await expect(reader.latestFailedRun(APP, { pullRequest: 8 })).rejects.toMatchObject(failure('input', 'request 8'))
  })
})
