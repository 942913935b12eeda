import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import type { Triage } from '../../src/pipeline/triage/triage.js'
import { primaryRateLimit, type JobSpec, type RunSpec } from '../support/github/stand-in.js'
import { cart, Project, REPOSITORY } from '../support/project.js'
import { triageOf } from './triage-bench.js'

let project: Project
let failing: JobSpec & { log: string }
beforeEach(async () => {
  project = await Project.start()
  project.setUp([{ name: 'Test', run: 'sh check.sh' }], {
    'check.sh': 'echo "error: the ledger is unbalanced"; exit 1',
  })
  failing = await project.job()
})
afterEach(() => project.close())

const runOf = (jobs: JobSpec[], spec: Partial<RunSpec> = {}) =>
  project.github.addRun({ repository: REPOSITORY, jobs, ...spec })
const groups = ({ failures }: Triage) =>
  failures.map(({ lead, others }) => [lead, ...others].map(({ job }) => job.name))
const faults = ({ failures }: Triage) => failures.map(({ lead }) => lead.diagnosis.platformFault?.kind)
const logsRead = () => project.github.apiRequests.filter(({ path }) => path.endsWith('/logs')).length

/** A job that was cancelled after some minutes, in the midst of printing its name. */
function cancelled(name: string, minutes: number, messages: string[] = []): JobSpec {
  const completedAt = new Date(Date.parse(failing.startedAt) + minutes * 60_000).toISOString()
  const log = failing.log
    .replace('error: the ledger is unbalanced', `working on ${name}`)
    .replace('Process completed with exit code 1.', 'The operation was canceled.')
  const steps = failing.steps.with(-1, { ...failing.steps.at(-1), conclusion: 'cancelled', completedAt })
  return { ...failing, name, conclusion: 'cancelled', completedAt, log, steps, messages }
}

describe('jobs that no step of theirs failed', () => {
  const TOO_LONG = 'The job has exceeded the maximum execution time of 10m0s'

  test("fail-fast's victims are not read, but a job that ran out of time beside a failure is", async () => {
    const jobs = [cancelled('victim', 1.5), cancelled('hung', 10, [TOO_LONG]), cancelled('stopped', 9), failing]
    const found = await triageOf(project, runOf(jobs))
    expect([groups(found), faults(found), logsRead()]).toEqual([[['test'], ['hung']], [undefined, 'timeout'], 3])
  })

  test('a job that GitHub calls timed out needs neither log nor message to say so', async () => {
    const found = await triageOf(
      project,
      runOf([{ ...cancelled('hung', 10), conclusion: 'timed_out', logExpired: true }]),
    )
    expect(found.failures).toMatchObject([{ lead: { diagnosis: { category: 'timeout' } } }])
  })

  test('a cancelled run is one entry, from its longest jobs', async () => {
    const jobs = [...'abcdefghijklmnopqrstuvw'].map((letter, index) => cancelled(letter.repeat(3), index))
    const found = await triageOf(project, runOf(jobs, { conclusion: 'cancelled' }))
    expect([faults(found), groups(found)[0][0], logsRead()]).toEqual([['cancelled'], 'www', 20])
    expect(found.warnings).toEqual([expect.stringContaining('leaves out 3 jobs')])
  })

  test('a job that only mirrors others comes after the one that timed out', async () => {
    const gate = await project.job(undefined, { name: 'all green', steps: [{ run: 'exit 1' }] })
    const found = await triageOf(project, runOf([gate, cancelled('hung', 10, [TOO_LONG])]))
    expect(faults(found)).toEqual(['timeout', 'gate'])
  })

  test("jobs that never started are told by GitHub's message", async () => {
    const messages = ['The job was not started because recent account payments have failed.']
    const found = await triageOf(project, runOf(['a', 'b'].map((name) => ({ name, runnerName: null, messages }))))
    expect([groups(found), faults(found)]).toEqual([[['a', 'b']], ['not-started']])
  })

  test("refail's own check is no job, though GitHub lists it as one", async () => {
    const found = await triageOf(project, runOf([failing, { name: 'refail: CI', labels: [], runnerName: null }]))
    expect(groups(found)).toEqual([['test']])
  })
})

test('a partial re-run is read as a whole, and an earlier attempt as it was', async () => {
  const run = runOf([failing, { ...failing, name: 'lint' }])
  project.github.addAttempt(run, { jobs: [failing, { name: 'lint', conclusion: 'success' }] })
  expect(groups(await triageOf(project, run))).toEqual([['test']])
  expect(groups(await triageOf(project, run, { attempt: 1 }))).toEqual([['test', 'lint']])
})

test("a matrix job's name covers its legs, and a Linux leg leads them", async () => {
  const windows = { ...failing, name: 'test (win)', log: failing.log.replace('Z Ubuntu', 'Z Microsoft Windows') }
  const run = runOf([windows, { ...failing, name: 'test (linux)' }, { ...failing, name: 'tester' }])
  expect(groups(await triageOf(project, run, { job: 'test' }))).toEqual([['test (linux)', 'test (win)']])
})

test('the commonest failure is planned, however many rare ones come before it', async () => {
  const rare = [...'abcdefghijklmnopqrstu'].map((letter) => {
    return { ...failing, name: letter, log: failing.log.replace('ledger', `ledger of ${letter}${letter}x`) }
  })
  const { failures } = await triageOf(project, runOf([...rare, failing, { ...failing, name: 'twin' }]))
  expect(failures[0]).toMatchObject({ plan: { name: 'test' }, blockers: [], log: expect.anything() })
  expect(failures.slice(20).map(({ blockers }) => blockers[0].code)).toEqual(['too-many-failures', 'too-many-failures'])
})

test('a late log is waited for', async () => {
  project.github.inject({ service: 'storage', fault: { status: 404 }, times: 3 })
  const { failures } = await triageOf(project, runOf([failing]))
  expect(failures[0].lead.diagnosis.excerpt).toContain('error: the ledger is unbalanced')
})

test('a rate limit that runs out half way costs only the logs that were left', async () => {
  const run = runOf([failing, { ...failing, name: 'twin' }])
  project.github.inject({ path: /\/(logs|annotations)$/, fault: primaryRateLimit(3600), after: 1, times: Infinity })
  const { failures } = await triageOf(project, run)
  expect(failures.map(({ lead }) => lead.missingLog).sort()).toEqual(['unavailable', undefined])
})

test('a run with no workflow file is still diagnosed and located', async () => {
  project.setUp(['node --test'], cart('+'))
  const { failures } = await triageOf(
    project,
    await project.push({ run: { path: 'dynamic/github-code-scanning/codeql' } }),
  )
  expect(failures).toMatchObject([{ blockers: [{ code: 'no-workflow-file' }], failures: [{ path: 'cart.test.mjs' }] }])
})
