import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { buildReport } from '../../src/pipeline/conclude/report.js'
import { leadingJob } from '../../src/report/job-groups.js'
import type { JobSpec, RunSpec } from '../support/github/stand-in.js'
import { WORKFLOW_PATH, workflowOf } from '../support/original-job.js'
import { cart, Project, REPOSITORY } from '../support/project.js'
import { triageOf } from './triage-bench.js'

const FAIL = { run: 'echo "error: the ledger is unbalanced"; exit 1' }

let project: Project
beforeEach(async () => {
  project = await Project.start()
  project.setUp([FAIL])
})
afterEach(() => project.close())

const runOf = (jobs: JobSpec[], spec: Partial<RunSpec> = {}) =>
  project.github.addRun({ repository: REPOSITORY, jobs, ...spec })

describe('in its own run, while the API lags,', () => {
  async function triageBeside(ownSteps: JobSpec['steps'], catchesUpAfter: number) {
    const own = { name: 'refail', status: 'in_progress', steps: ownSteps }
    const job = await project.job()
    const run = runOf([{ ...job, status: 'in_progress', conclusion: null }, own], { status: 'in_progress' })
    let waited = 0
    const wait = async (milliseconds: number) => {
      waited += milliseconds / 1000
      if (waited >= catchesUpAfter) Object.assign(run.jobs[0], { status: 'completed', conclusion: 'failure' })
    }
    const host = { runId: run.id, key: 'refail', checkRunId: run.jobs[1].id, hasFailed: false }
    const found = await triageOf(project, run, { host, wait }).then(({ failures }) => failures.length, String)
    return { found, waited }
  }

  test('a later job waits for the job that it needs to be listed as failed', async () => {
    expect(await triageBeside([{ name: 'Set up job' }], 20)).toEqual({ found: 1, waited: 25 })
  })

  test('but not for ever', async () => {
    expect(await triageBeside([], Infinity)).toEqual({
      found: expect.stringContaining('not failed so far'),
      waited: 45,
    })
  })

  test('a step of a job that has passed does not wait for the other jobs', async () => {
    expect(await triageBeside([{ name: 'Set up job' }, { name: 'Test' }], 1)).toMatchObject({ waited: 0 })
  })
})

test('a job with continue-on-error is labelled, and does not lead however many legs it has', async () => {
  const other = { run: 'echo "error: the nightly compiler crashed"; exit 1' }
  const workflow = parse(workflowOf([FAIL]))
  const tolerated = { 'continue-on-error': true, strategy: { matrix: { n: [1, 2] } } }
  workflow.jobs.nightly = parse(workflowOf([other], tolerated)).jobs.test
  project.git.commit({ [WORKFLOW_PATH]: stringify(workflow) })
  const legs = [1, 2].map((n) => project.job(undefined, { name: `nightly (${n})`, steps: [other] }))

  const found = await triageOf(project, runOf(await Promise.all([...legs, project.job()])))
  const report = buildReport(found, new Map(), 'flags')
  expect(report.jobs.map(({ name, tolerated }) => [name, tolerated])).toEqual([
    ['test', undefined],
    ['nightly (1)', true],
    ['nightly (2)', true],
  ])
  expect(leadingJob(report).name).toBe('test')
})

test("another action's check is not taken for a job, but a job that never started is", async () => {
  const bare = { labels: [], runnerName: null, messages: ['3 tests failed'] }
  const names = async (...jobs: JobSpec[]) =>
    (await triageOf(project, runOf(jobs))).failures.map(({ lead }) => lead.job.name)
  expect(await names(await project.job(), { ...bare, name: 'JUnit Test Report' })).toEqual(['test'])
  expect(await names({ ...bare, name: 'test' })).toEqual(['test'])
  await expect(names({ ...bare, name: 'JUnit Test Report' })).rejects.toThrow('only a check')
})

describe("a pull request's commit", () => {
  async function pullRequest() {
    project.git.branch('feature')
    project.git.commit(cart())
    project.git.checkout('main')
    return project.pullRequest('feature')
  }

  test("is the logged merge, though the runner masked the owner's name", async () => {
    const run = await pullRequest()
    run.jobs[0].log = String(run.jobs[0].log).replaceAll('acme/', '***/')
    const [{ source }] = (await triageOf(project, run)).failures
    expect([source.commit.sha, source.caveat]).toEqual([run.merge, undefined])
  })

  test.each([
    ['the commit that it became, once it is merged', true],
    ['not one that a log names, if no branch has it', false],
  ])('is %s', async (_, isOnMain) => {
    const run = await pullRequest()
    const { git } = project
    if (!isOnMain) git.checkout(git.sha())
    const squashed = git.commit(cart())
    git.git('update-ref', 'refs/pull/9/head', squashed)
    const checkout = '[command]/usr/bin/git checkout --progress --force -B main refs/remotes/origin/main'
    run.jobs[0].log = (await project.job(squashed)).log.replace(/HEAD is now at .*/, checkout)
    const found = await triageOf(project, run)
    expect(found.failures[0].source.commit.sha === squashed).toBe(isOnMain)
  })
})

describe('what the record of a run lacks', () => {
  test('comes from the repository and the push before', async () => {
    const earlier = await project.push()
    project.git.commit()
    project.git.tag('v1')
    const facts = async (spec: Partial<RunSpec>) => (await triageOf(project, runOf([{}], spec))).run
    expect(await facts({})).toMatchObject({ defaultBranch: 'main', ref: undefined, before: earlier.headSha })
    expect(await facts({ headBranch: 'v1' })).toMatchObject({ ref: 'refs/tags/v1' })
  })

  test("includes the workflow's name, when run-name has replaced it", async () => {
    const run = await project.push({ run: { name: 'Checks for octocat', title: 'Checks for octocat' } })
    expect((await triageOf(project, run)).run.workflowName).toBe('CI')
  })
})
