import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { connectionFrom } from '../../src/github/connection.js'
import { createRunReader } from '../../src/github/run-reader.js'
import { parseRepository } from '../../src/model/names.js'
import { failedSteps } from '../../src/model/plan.js'
import { explainLogs } from '../../src/pipeline/conclude/explain-logs.js'
import { readStepsElsewhere } from '../../src/pipeline/triage/other-runs.js'
import { createSanitizer } from '../../src/sanitize/sanitizer.js'
import { read } from '../log/support.js'
import type { JobSpec } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'
import { cart, Project, REPOSITORY } from '../support/project.js'
import { triageOf } from './triage-bench.js'

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

const TEST = 'multiplies price by quantity'
const sanitizer = createSanitizer([])
const runOf = (...jobs: JobSpec[]) => project.github.addRun({ repository: REPOSITORY, jobs })
const inWeb = (files: object) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`web/${path}`, text]))

describe('a job whose lint and tests both fail', () => {
  const BROKEN_LINT = { 'lint.sh': 'echo "lint.sh:1:1: error: untidy"; exit 1' }
  beforeEach(() => {
    project.setUp(
      [
        { name: 'Lint', run: 'sh lint.sh' },
        { name: 'Test', if: 'always()', run: 'node --test', 'working-directory': 'web' },
        { name: 'Show', if: 'always()', run: 'cat report.xml' },
      ],
      { ...BROKEN_LINT, ...cart(), ...inWeb(cart('+')) },
    )
  })

  test('has both told, each in its own folder', async () => {
    const [{ lead, failures, plan }] = (await triageOf(project, await project.push())).failures
    expect(lead.steps.map(({ name }) => name)).toEqual(['Lint', 'Test'])
    expect(failedSteps(plan).map(({ name }) => name)).toEqual(['Lint', 'Test'])
    expect(failures).toMatchObject([
      { step: 'Lint', path: 'lint.sh', line: 1 },
      { step: 'Test', test: TEST, path: 'web/cart.test.mjs', line: 6 },
    ])
  })

  test('has both told from its log alone', async () => {
    const { jobs } = explainLogs([{ log: await read((await project.job()).log) }], 'log', sanitizer)
    expect(jobs).toMatchObject([{ failures: [{ step: 'sh lint.sh' }, { step: 'node --test', test: TEST }] }])
  })

  test('is not grouped with a job in which only the lint fails', async () => {
    const both = await project.job()
    project.git.commit(inWeb(cart()), 'Multiply')
    const { failures } = await triageOf(project, runOf(both, { ...both }, await project.job()))
    expect(failures.map(({ others }) => others.map(({ steps }) => steps.length))).toEqual([[2], []])
  })

  test("has both found in other runs' logs, at one download each", async () => {
    const [{ lead }] = (await triageOf(project, await project.push())).failures
    project.git.commit(inWeb(cart()), 'Multiply')
    const other = await project.job()
    const runs = createRunReader(connectionFrom(project.env, project.env.GITHUB_TOKEN), { logger: recordingLogger() })
    const stepsIn = async (spec: JobSpec) => {
      const run = await runs.run({ repository: parseRepository(REPOSITORY), runId: runOf(spec).id })
      const [job] = await runs.jobs(run)
      const before = project.github.apiRequests.length
      const { steps } = await readStepsElsewhere(lead, { run, job }, {}, { runs, sanitizer })
      expect(project.github.apiRequests).toHaveLength(before + 1)
      return steps
    }

    expect(await stepsIn(other)).toMatchObject([{ signature: lead.steps[0].diagnosis.signature }, { passed: true }])
    expect(await stepsIn({ ...other, logExpired: true })).toEqual([undefined, undefined])
    expect(await stepsIn({ ...other, log: '' })).toEqual([undefined, undefined])
  })
})

describe('a step with continue-on-error', () => {
  const tests = { name: 'Test', id: 'tests', 'continue-on-error': true, run: 'node --test' }

  test('is the failure when a gate fails the job for it, and separates legs that the gate does not', async () => {
    project.setUp([tests, { name: 'Gate', if: "steps.tests.outcome == 'failure'", run: 'exit 1' }], cart('+'))
    const adds = await project.job()
    project.git.commit({ 'cart.test.mjs': cart()['cart.test.mjs'].replace(TEST, 'totals') }, 'Rename the test')
    const { failures } = await triageOf(project, runOf(adds, await project.job()))
    const lead = { failedStep: { name: 'Test', header: 'node --test' } }
    expect(failures).toMatchObject([TEST, 'totals'].map((test) => ({ lead, failures: [{ test }] })))
  })

  test('is not the failure when the workflow shows that the last step is no gate', async () => {
    project.setUp([tests, { name: 'Guard', if: "github.event_name == 'push'", run: 'exit 1' }], cart('+'))
    const job = await project.job()
    const [{ lead, others }] = (await triageOf(project, runOf(job, { ...job }))).failures
    expect([lead, ...others].map(({ failedStep }) => failedStep.name)).toEqual(['Guard', 'Guard'])
  })
})

test.each([
  ['empty', () => ''],
  ['half', (log: string) => log.slice(0, log.indexOf('##[error]') - 200)],
])('a job whose log is delivered %s counts as having none', async (_, cut) => {
  project.setUp([{ name: 'Test', run: 'node --test' }], cart('+'))
  const job = await project.job()
  const [{ lead, log, plan }] = (await triageOf(project, runOf({ ...job, log: cut(job.log) }))).failures
  expect([lead.missingLog, lead.signature, log]).toEqual(['incomplete', '', undefined])
  expect(failedSteps(plan).map(({ name }) => name)).toEqual(['Test'])
})
