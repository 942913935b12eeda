import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { runAction } from '../support/bundle.js'
import type { JobSpec } from '../support/github/stand-in.js'
import { cart, Project, REPOSITORY } from '../support/project.js'

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

const FAILURE = { test: 'multiplies price by quantity', path: 'cart.test.mjs', line: 6 }

function investigate(job: JobSpec) {
  const run = project.github.addRun({ repository: REPOSITORY, jobs: [job] })
  return runAction({ inputs: { 'run-id': String(run.id), experiments: 'none', artifact: 'false' }, env: project.env })
}

describe('tests with continue-on-error, and a gate', () => {
  const steps = [
    { name: 'Test', id: 'tests', 'continue-on-error': true, run: 'node --test' },
    { name: 'Keep the results', run: 'mkdir -p results' },
    { name: 'Fail if the tests did', if: "steps.tests.outcome == 'failure'", run: 'exit 1' },
  ]
  const told = { failedStep: { name: 'Test', header: 'node --test' }, category: 'test', failures: [FAILURE] }

  test('are reproduced and annotated as tests', async () => {
    project.setUp(steps, cart('+'))
    const { report } = await investigate(await project.job())
    expect(report.jobs).toMatchObject([{ ...told, verdict: 'reproduced' }])
    expect(project.github.annotations).toMatchObject([{ path: FAILURE.path, start_line: FAILURE.line }])
  })

  test('are not reproduced when the tests pass in the replay', async () => {
    const cartOnThatMachine = 'export const total = (price, quantity) => (process.env.SKEW ? 0 : price * quantity)\n'
    project.setUp(steps, { ...cart(), 'cart.mjs': cartOnThatMachine })
    const { report } = await investigate(await project.job(undefined, { machine: { SKEW: '1' } }))
    expect(report.jobs).toMatchObject([{ ...told, verdict: 'not-reproduced' }])
  })
})

test('a later step that needs Docker does not keep the tests from being replayed', async () => {
  const recorded = { output: 'error: no such service', exitCode: 1 }
  project.setUp(['node --test', { if: 'always()', run: 'docker compose run e2e', recorded }], cart('+'))
  const { report } = await investigate(await project.job())
  expect(report.jobs[0].blockers).toEqual([])
  expect(report.jobs[0].replays).not.toEqual([])
  expect(report.jobs[0].failures).toMatchObject([FAILURE, { message: expect.stringContaining('no such service') }])
})

test('half a log gives a warning, and the replay is not compared with it', async () => {
  project.setUp(['node --test'], cart('+'))
  const job = await project.job()
  const { report } = await investigate({ ...job, log: job.log.slice(0, job.log.indexOf('##[error]') - 400) })
  expect(report.warnings).toEqual([expect.stringContaining('incomplete log')])
  expect(report.jobs).toMatchObject([{ verdict: 'failed-again', failures: [FAILURE] }])
})
