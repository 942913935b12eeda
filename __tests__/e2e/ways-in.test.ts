import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { NO_ENGINE } from '../support/bundle.js'
import type { JobSpec, StoredRun } from '../support/github/stand-in.js'
import { example, WorkflowRunner, type Occasion } from '../support/github/workflow-runner.js'
import { WORKFLOW_PATH, workflowOf } from '../support/original-job.js'
import { cart, Project, REPOSITORY } from '../support/project.js'

let project: Project
beforeEach(async () => void (project = await Project.start({ hostname: 'github.localhost' })))
afterEach(() => project.close())

const LOGS_ONLY = { 'max-replays': '0', experiments: 'none', artifact: 'false' }

function runExample(name: string, occasion: Occasion) {
  const job = Object.values(example(name).jobs).at(-1)
  return new WorkflowRunner(project.github, { with: LOGS_ONLY, ...occasion }).runStepOf(job)
}

describe('a later job', () => {
  test("with no inputs, replays a fork's pull request in 30 requests or fewer, and uploads the report", async () => {
    const { git, github } = project
    project.setUp(['node --test'], cart())
    await project.push()
    git.branch('feature')
    const head = git.commit(cart('+'))
    git.checkout('main')
    const host = await project.pullRequest('feature', { fork: 'stranger/shop' })
    const jobs = [host.jobs[0], { name: 'refail', status: 'in_progress' }]
    host.attempts.length = 0
    github.addAttempt(host, { status: 'in_progress', jobs })

    const { code, outputs, stdout } = await runExample('later-job', { host, with: {}, env: { GITHUB_SHA: host.merge } })

    expect({ code, ...outputs }).toMatchObject({ code: 0, verdict: 'reproduced', cause: 'this-change' })
    expect(stdout).not.toMatch(/^::(warning|error)/m)
    expect(outputs['check-url']).toContain(String(github.checkRuns[0].id))
    const annotations = [
      { path: 'cart.test.mjs', start_line: 6, annotation_level: 'warning' },
      { path: 'cart.mjs', start_line: 1, annotation_level: 'failure' },
    ]
    expect(github.checkRuns).toMatchObject([{ headSha: head, conclusion: 'neutral', annotations }])
    expect(github.artifacts.map(({ name }) => name)).toEqual([`refail-${host.id}-1`])
    expect(github.apiRequests.length).toBeLessThanOrEqual(30)
  })

  test('replays a test merge that GitHub has dropped, and says so', async () => {
    const { git } = project
    project.setUp(['node --test'], cart())
    git.branch('feature')
    git.commit(cart('+'))
    git.checkout('main')
    const host = await project.pullRequest('feature')
    git.git('update-ref', '-d', 'refs/pull/1/merge')
    git.git('prune', '--expire=now')

    const inputs = { ...LOGS_ONLY, 'max-replays': '1' }
    const { outputs, summary } = await runExample('later-job', { host, with: inputs, env: { GITHUB_SHA: host.merge } })
    expect([outputs.verdict, summary]).toEqual(['reproduced', expect.stringContaining('was merged again')])
  })
})

describe('a step', () => {
  const OWN_STEP = 'Run OWNER/refail@v1'

  /** A run with two legs in progress, of which the second has failed and come to refail's step. */
  function runningLegs(script: string, job: object = {}, own: JobSpec = {}): StoredRun {
    const workflow = parse(
      workflowOf([{ name: 'Test', run: script }], { strategy: { matrix: { dir: ['a', 'b'] } }, ...job }),
    )
    workflow.jobs.test.steps.push(example('step').jobs.test.steps.at(-1))
    const files = Object.entries(cart('+')).map(([path, text]) => [`b/${path}`, text])
    project.git.commit({ ...Object.fromEntries(files), [WORKFLOW_PATH]: stringify(workflow) })
    const begun = [{ name: 'Set up job' }, { name: 'Run actions/checkout@v6' }]
    const running = { status: 'in_progress', startedAt: new Date().toISOString() }
    const failed = [...begun, { name: 'Test', conclusion: 'failure' }, { name: OWN_STEP, status: 'in_progress' }]
    const jobs = [
      { ...running, name: 'test (a)', steps: [...begun, { name: 'Test', status: 'in_progress' }] },
      { ...running, name: 'test (b)', steps: failed, runnerName: 'GitHub Actions 2', ...own },
    ]
    return project.github.addRun({ repository: REPOSITORY, status: 'in_progress', jobs })
  }

  function runStep(host: StoredRun, { env = {}, checkRunId = host.jobs[1].id as number | null } = {}) {
    const contexts = { job: { status: 'failure', check_run_id: checkRunId }, matrix: { dir: 'b' } }
    const inputs = { experiments: 'none', artifact: 'false' }
    return runExample('step', { host, contexts, with: inputs, env: { GITHUB_JOB: 'test', ...env } })
  }

  test('replays its own matrix leg up to the failed step, and annotates from the replay', async () => {
    const { outputs, report } = await runStep(runningLegs('cd ${{ matrix.dir }} && node --test'))
    expect(outputs.verdict).toBe('failed-again')
    expect(report.jobs).toMatchObject([
      { name: 'test (b)', failedStep: { name: 'Test' }, details: { skippedSteps: [] } },
    ])
    expect(project.github.checkRuns).toMatchObject([
      { name: 'refail: test (b)', annotations: [{ path: 'b/cart.test.mjs', start_line: 6 }] },
    ])
    expect(project.github.requests.filter(({ path }) => path.endsWith('/logs'))).toEqual([])
  })

  test('finds its job by the runner, waits for the API to catch up, and offers a later job when it is stuck', async () => {
    const host = runningLegs('exit 1')
    const stale = { status: 200, body: { total_count: 0, jobs: [] } }
    project.github.inject({ path: /\/jobs$/, fault: stale })
    const env = {
      ...NO_ENGINE,
      RUNNER_NAME: 'GitHub Actions 2',
      GITHUB_ACTION_REPOSITORY: 'OWNER/refail',
      GITHUB_ACTION_REF: 'v1',
    }
    const { report, summary } = await runStep(host, { env, checkRunId: null })

    const [{ text, paste }] = report.jobs[0].nextSteps
    expect(text).toMatch(/\bTest\b/)
    expect(parse(paste.code).refail).toEqual(example('later-job').jobs.refail)
    expect(summary).toContain(paste.code)
  })

  test("publishes before its job's own time limit", async () => {
    const startedAt = new Date(Date.now() - 7000).toISOString()
    const { code, outputs } = await runStep(runningLegs('sleep 3600', { 'timeout-minutes': 1 }, { startedAt }))
    expect([code, outputs.verdict]).toEqual([0, expect.stringMatching(/^(blocked|not-replayed)$/)])
    expect(project.github.checkRuns).toHaveLength(1)
  })
})

describe('workflow_dispatch', () => {
  let failed: StoredRun
  let host: StoredRun
  beforeEach(async () => {
    project.setUp(['node --test'], cart('+'))
    const job = await project.job()
    failed = project.github.addRun({ repository: REPOSITORY, jobs: [job, { ...job, name: 'other' }] })
    project.github.addAttempt(failed, { jobs: [{ ...job, name: 'other' }] })
    host = project.github.addRun({ repository: REPOSITORY, event: 'workflow_dispatch', status: 'in_progress' })
  })
  const dispatch = (name: string, inputs: Record<string, string>) =>
    runExample(name, { host, event: { name: 'workflow_dispatch', payload: { inputs } } })
  const subject = ({ report }) => [report.run.attempt, ...report.jobs.map(({ name }) => name)]

  test("takes a run's id, with a job and an attempt", async () => {
    const inputs = { 'run-id': ` ${failed.id} `, job: 'test', attempt: '1' }
    expect(subject(await dispatch('workflow-dispatch', inputs))).toEqual([1, 'test'])
    expect(subject(await dispatch('later-job', inputs))).toEqual([1, 'test'])
    expect(project.github.checkRuns).toMatchObject([{ name: 'refail: test', annotations: [{}] }])
  })

  test("takes a run's URL for its latest attempt, and a job's URL for that job's", async () => {
    expect(subject(await dispatch('workflow-dispatch', { 'run-id': failed.url }))).toEqual([2, 'other'])
    const { url } = failed.attempts[0].jobs[0]
    expect(subject(await dispatch('workflow-dispatch', { 'run-id': `${url}?pr=1#step:3:9` }))).toEqual([1, 'test'])
  })
})

describe("refail's own failures", () => {
  const follow = (run: StoredRun, path = '.github/workflows/refail.yml') => {
    const host = project.github.addRun({ repository: REPOSITORY, event: 'workflow_run', path })
    const payload = { workflow_run: { id: run.id, run_attempt: 1, path: run.path } }
    return runExample('later-job', { host, event: { name: 'workflow_run', payload } })
  }
  const OWN_STEP = '##[group]Run OWNER/refail@v1\nwith:\n  token: ***\n##[endgroup]\n##[error]Could not read run 1.'

  test('are not followed when the workflow was started by itself', async () => {
    project.setUp(['exit 1'])
    const { code, stdout } = await follow(await project.push(), WORKFLOW_PATH)
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^::notice::.*avoid a loop/)])
    expect(project.github.requests).toEqual([])
  })

  test("are left out, while a job whose script printed refail's header is reported", async () => {
    const script = {
      name: 'Test',
      run: './test.sh',
      recorded: { output: OWN_STEP.replace('read run', 'add'), exitCode: 1 },
    }
    const workflow = parse(workflowOf([script]))
    workflow.jobs.refail = example('later-job').jobs.refail
    project.git.commit({ [WORKFLOW_PATH]: stringify(workflow) })
    const steps = [{ name: 'Set up job' }, { name: 'Run OWNER/refail@v1', conclusion: 'failure' }]
    const own = { name: 'refail', steps, log: OWN_STEP }
    const pretender = await project.job(undefined, { steps: [script] })

    const alone = await follow(project.github.addRun({ repository: REPOSITORY, jobs: [own] }))
    expect(alone).toMatchObject({ code: 0, summary: '', stdout: expect.stringContaining('Only refail itself failed') })

    const { report } = await follow(project.github.addRun({ repository: REPOSITORY, jobs: [own, pretender] }))
    expect(report).toMatchObject({
      jobs: [{ name: 'test' }],
      warnings: [expect.stringContaining('"refail" is left out')],
    })
  })

  test("do not hide the step that failed before refail's, when both are in the log", async () => {
    project.setUp(['node --test'], cart('+'))
    const job = await project.job()
    const later = OWN_STEP.replace(/^/gm, '2026-06-01T12:00:05.0000000Z ')
    job.log = job.log.replace(/^.*Post job cleanup/m, (line) => `${later}\n${line}`)
    job.steps.push({ name: 'Run OWNER/refail@v1', conclusion: 'failure', startedAt: '2026-06-01T12:00:05Z' })
    const { report } = await follow(project.github.addRun({ repository: REPOSITORY, jobs: [job] }))
    expect(report.jobs).toMatchObject([{ failedStep: { header: 'node --test' }, failures: [{ line: 6 }] }])
  })
})
