import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, relative } from 'node:path'
import { afterAll, afterEach, beforeEach, expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { BUNDLE, filesIn } from '../support/bundle.js'
import { createGitRepository } from '../support/git-repository.js'
import type { StoredJob, StoredRun } from '../support/github/stand-in.js'
import { WORKFLOW_PATH } from '../support/original-job.js'
import { cart, Project, REPOSITORY } from '../support/project.js'
import { pushContext } from '../support/runner/contexts.js'
import { checkoutAction, RUNNER_NAME, runOnRunner } from '../support/runner/worker.js'

const TEST = [{ uses: 'actions/checkout@v5' }, { name: 'Test', run: 'node --test' }]
const REFAIL = [
  { id: 'refail', if: 'always()', uses: 'OWNER/refail@v1', with: { offline: true, artifact: false } },
  { if: 'always()', run: 'echo "outputs: ${{ steps.refail.outputs.verdict }} ${{ steps.refail.outputs.cause }}"' },
]

const actions = { 'actions/checkout': createGitRepository(), 'OWNER/refail': createGitRepository() }
actions['actions/checkout'].commit(checkoutAction())
actions['OWNER/refail'].commit({
  ...Object.fromEntries(
    Object.entries(filesIn(BUNDLE)).map(([path, text]) => [`dist/${relative(BUNDLE, path)}`, text]),
  ),
  // conda-forge's runner does not know `node24` yet. Its `node20` is a link to the Node.js that runs this test.
  'action.yml': readFileSync('action.yml', 'utf8').replace('using: node24', 'using: node20'),
})
afterAll(() => Object.values(actions).forEach((git) => git.remove()))

let project: Project
let workFolder: string
beforeEach(async () => {
  project = await Project.start()
  workFolder = mkdtempSync(join(tmpdir(), 'refail-runner-'))
})
afterEach(async () => {
  rmSync(workFolder, { recursive: true, force: true })
  await project.close()
})

test('as a step of the failed job, the action replays it', async () => {
  const { runJob } = pushBreakingChange({ test: [...TEST, ...REFAIL] })
  expect(await runJob('test')).toContain('outputs: failed-again this-change')
  expect(project.github.annotations).toContainEqual(expect.objectContaining({ path: 'cart.mjs', start_line: 1 }))
})

test("as a later job, the action reads the runner's log, and names the guilty line", async () => {
  const { runJob } = pushBreakingChange({ test: TEST, refail: REFAIL })
  await runJob('test')
  const log = await runJob('refail')
  expect(log).toContain('outputs: reproduced this-change')
  expect(log).not.toContain('##[error]')
  expect(project.github.annotations).toContainEqual(expect.objectContaining({ path: 'cart.mjs', start_line: 1 }))
})

function pushBreakingChange(steps: Record<string, Record<string, unknown>[]>) {
  const jobs = Object.entries(steps).map(([key, each]) => [key, { 'runs-on': 'ubuntu-latest', steps: each }])
  const workflow = { name: 'CI', on: 'push', jobs: Object.fromEntries(jobs) }
  project.git.commit({ ...cart(), [WORKFLOW_PATH]: stringify(workflow) })
  project.git.commit(cart('+'))
  const queued = Object.keys(steps).map((name) => ({ name, status: 'queued' }))
  const run: StoredRun = project.github.addRun({ repository: REPOSITORY, status: 'in_progress', jobs: queued })

  /** The API shows the job's steps as the runner reports them. */
  async function runJob(key: string): Promise<string> {
    const stored: StoredJob = run.jobs.find(({ name }) => name === key)
    Object.assign(stored, { status: 'in_progress', runnerName: RUNNER_NAME, startedAt: new Date().toISOString() })
    const { log, conclusion } = await runOnRunner({
      ...{ workflow, job: key, actions, workFolder, token: project.github.token, checkRunId: stored.id },
      github: pushContext(project.github, run),
      onSteps: (shown) => (stored.steps = shown),
    })
    Object.assign(stored, { status: 'completed', conclusion, log })
    return log
  }
  return { runJob }
}
