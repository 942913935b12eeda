import { execFile } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { BUNDLE } from '../support/bundle.js'
import type { StoredRun } from '../support/github/stand-in.js'
import { WORKFLOW_PATH, workflowOf } from '../support/original-job.js'
import { cart, Project, REPOSITORY } from '../support/project.js'

const RUNNER_NAME = 'act'
const REFAIL_STEPS = [
  {
    id: 'refail',
    if: 'always()',
    uses: 'OWNER/refail@v1',
    with: { experiments: 'none', offline: true, artifact: false },
  },
  { if: 'always()', run: 'echo "verdict=${{ steps.refail.outputs.verdict }}"' },
]

let project: Project
let home: string
beforeEach(async () => {
  project = await Project.start()
  home = mkdtempSync(join(tmpdir(), 'refail-act-'))
  cpSync('action.yml', join(home, 'refail/action.yml'))
  cpSync(BUNDLE, join(home, 'refail/dist'), { recursive: true })
})
afterEach(async () => {
  rmSync(home, { recursive: true, force: true })
  await project.close()
})

test('as a step, the action finds its job and leg through the defaults of its inputs', async () => {
  const script = { name: 'Test', run: 'cd ${{ matrix.dir }} && node --test' }
  const workflow = parse(workflowOf([script], { name: 'test', strategy: { matrix: { dir: ['web'] } } }))
  workflow.jobs.test.steps.push(...REFAIL_STEPS)
  const files = Object.entries(cart('+')).map(([path, text]) => [`web/${path}`, text])
  project.git.commit({ ...Object.fromEntries(files), [WORKFLOW_PATH]: stringify(workflow) })
  const steps = [
    { name: 'Set up job' },
    { name: 'Run actions/checkout@v6' },
    { name: 'Test', conclusion: 'failure' },
    { name: 'Run OWNER/refail@v1', status: 'in_progress' },
  ]
  const job = {
    name: 'test (web)',
    status: 'in_progress',
    startedAt: new Date().toISOString(),
    runnerName: RUNNER_NAME,
  }
  const run = project.github.addRun({ repository: REPOSITORY, status: 'in_progress', jobs: [{ ...job, steps }] })

  const log = await runAct(run, 'push', WORKFLOW_PATH)

  expect(log).toContain('| verdict=failed-again')
  expect(project.github.annotations).toMatchObject([{ path: 'web/cart.test.mjs', start_line: 6 }])
})

test('after workflow_run, the action replays the run that the event names, and its post step passes', async () => {
  project.setUp(['node --test'], cart('+'))
  const failed = await project.push()
  const path = '.github/workflows/refail.yml'
  const jobs = { refail: { 'runs-on': 'ubuntu-latest', steps: REFAIL_STEPS } }
  project.git.commit({ [path]: stringify({ on: { workflow_run: { workflows: ['CI'] } }, jobs }) })
  const host = project.github.addRun({ repository: REPOSITORY, event: 'workflow_run', path })

  const log = await runAct(host, 'workflow_run', path, { workflow_run: { id: failed.id, path: failed.path } })

  expect(log).toContain('| verdict=reproduced')
  expect(log).toMatch(/Success - Post OWNER\/refail@v1[^]*Job succeeded/)
  expect(project.github.checkRuns).toMatchObject([{ headSha: failed.headSha, annotations: [{ start_line: 6 }] }])
})

/** In host mode, with the action from a local folder, and nothing to contact but the stand-in. */
function runAct(host: StoredRun, event: string, workflow: string, payload: object = {}): Promise<string> {
  const { GITHUB_TOKEN, ...addresses } = project.env
  const variables = { ...addresses, GITHUB_RUN_ID: host.id, RUNNER_NAME }
  writeFileSync(join(home, 'event.json'), JSON.stringify(payload))
  const args = [
    event,
    ...['--workflows', workflow, '--eventpath', join(home, 'event.json'), '--platform=ubuntu-latest=-self-hosted'],
    ...['--pull=false', '--action-offline-mode', '--no-cache-server', `--secret=GITHUB_TOKEN=${GITHUB_TOKEN}`],
    `--local-repository=OWNER/refail@v1=${join(home, 'refail')}`,
    ...Object.entries(variables).map(([name, value]) => `--env=${name}=${value}`),
  ]
  const { PATH, DOCKER_HOST } = process.env
  const env = { PATH, DOCKER_HOST, HOME: home, ACT_DISABLE_VERSION_CHECK: '1' }
  // act exits with 1 when a job fails, as the first one here is meant to.
  return new Promise((resolve) => {
    execFile('act', args, { cwd: project.git.path, env }, (error, stdout, stderr) =>
      resolve([stdout, stderr, error?.message].join('\n')),
    )
  })
}
