import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { parse, stringify } from 'yaml'
import type { JobSpec, RunSpec } from '../support/github/stand-in.js'
import { WORKFLOW_PATH, workflowOf } from '../support/original-job.js'
import { cart, Project, REPOSITORY } from '../support/project.js'
import { triageOf } from './triage-bench.js'

const FORK = 'stranger/shop'

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

/**
 * A fork's pull request that breaks the test on line 6 and removes the workflow. The base has moved that line to 7.
 * `checkout` is the `with` of the base's checkout step.
 */
function pullRequest(checkout: Record<string, string> = {}, { keepsWorkflow = false } = {}) {
  const { git, github } = project
  const workflow = parse(workflowOf([{ run: 'node --test' }]))
  workflow.jobs.test.steps[0].with = checkout
  project.setUp(['node --test'], cart())
  git.commit({ [WORKFLOW_PATH]: stringify(workflow) })
  git.branch('feature')
  const head = git.commit({ ...cart('+'), ...(!keepsWorkflow && { [WORKFLOW_PATH]: null }) })
  git.checkout('main')
  const base = git.commit({ 'cart.test.mjs': `// One more line.\n${cart()['cart.test.mjs']}` })
  github.addPullRequest({ repository: REPOSITORY, headSha: head, headRepository: FORK })
  return { head, base, merge: git.pullRequest(1, 'feature') }
}

async function examined(headSha: string, job: JobSpec, spec: Partial<RunSpec> = {}, ownSha?: string) {
  const from = { repository: REPOSITORY, headSha, headRepository: FORK, headBranch: 'feature' }
  const run = project.github.addRun({ ...from, event: 'pull_request', jobs: [job], ...spec })
  const host = ownSha && { runId: run.id, sha: ownSha, key: 'refail', hasFailed: false }
  const [{ source, blockers, failures }] = (await triageOf(project, run, { host })).failures
  const { commit, tested, caveat } = source ?? {}
  return {
    workflow: commit?.sha,
    tested: tested?.sha,
    parents: commit?.parents,
    caveat,
    blockers,
    line: failures[0]?.line,
  }
}

function withRef(job: JobSpec & { log: string }, ref: string): JobSpec {
  return { ...job, log: job.log.replace(/^(.*) {2}token: \*\*\*$/m, `$1  ref: ${ref}\n$&`) }
}

test("a checkout of the head is what was tested, while the workflow is the test merge's", async () => {
  const { head, merge } = pullRequest({ ref: '${{ github.event.pull_request.head.sha }}' }, { keepsWorkflow: true })
  const job = withRef(await project.job(head), head)
  const expected = { workflow: merge, tested: head, blockers: [] }
  expect(await examined(head, job, {}, merge)).toMatchObject({ ...expected, caveat: undefined, line: 6 })
  expect(await examined(head, job)).toMatchObject({ ...expected, caveat: expect.stringContaining('current one') })
  expect(await examined(head, { ...job, logExpired: true }, {}, merge)).toMatchObject(expected)
})

test("pull_request_target takes the base's workflow, even when the job checks out the test merge", async () => {
  const { head, base, merge } = pullRequest({ ref: 'refs/pull/${{ github.event.number }}/merge' })
  const job = withRef(await project.job(merge, { pullRequest: 1 }), 'refs/pull/1/merge')
  const event = 'pull_request_target'
  const expected = { workflow: base, tested: merge, blockers: [], line: 6 }
  expect(await examined(head, job, { event })).toMatchObject({ ...expected, caveat: expect.stringContaining('tip') })

  project.git.commit({ [WORKFLOW_PATH]: null })
  const referencedWorkflows = [
    { path: `${REPOSITORY}/.github/workflows/old.yml@v1`, sha: head },
    { path: `${REPOSITORY}/.github/workflows/lint.yml@${base}`, sha: base },
  ]
  expect(await examined(head, job, { event, referencedWorkflows })).toMatchObject({ ...expected, caveat: undefined })
})

test('pull_request_target does not take a checkout of the fork for its own commit', async () => {
  const { head, base } = pullRequest({ repository: FORK })
  const job = await project.job(head, { repository: FORK })
  expect(await examined(head, job, { event: 'pull_request_target' })).toMatchObject({ workflow: base, tested: head })
})

test('a test merge that is gone is made again from the parents in the log', async () => {
  const { head, base, merge } = pullRequest({}, { keepsWorkflow: true })
  const job = await project.job(merge, { pullRequest: 1 })
  project.git.commit({ 'later.txt': '' })
  project.git.pullRequest(1, 'feature')
  project.git.git('prune', '--expire=now')

  const found = await examined(head, job)
  expect(found).toMatchObject({ parents: [base, head], caveat: expect.stringContaining('merged again'), line: 6 })
  expect([found.tested, found.blockers]).toEqual([found.workflow, []])
})

test('a log that names a merge of some other head is not followed', async () => {
  const { head, merge } = pullRequest({}, { keepsWorkflow: true })
  project.git.branch('other', 'feature')
  project.git.commit({ 'other.txt': '' })
  const job = await project.job(project.git.pullRequest(2, 'other'), { pullRequest: 2 })
  expect(await examined(head, job)).toMatchObject({ workflow: merge, tested: merge })
})

test("without the code, a test merge's line is not passed off as the head's", async () => {
  const { head, merge } = pullRequest({}, { keepsWorkflow: true })
  const job = await project.job(merge, { pullRequest: 1 })
  project.github.setPermissions({ contents: 'none' })
  expect(await examined(head, job)).toMatchObject({ blockers: [{ code: 'setup-failed' }], line: undefined })
})

test("a push that checks out another branch is planned from its own commit's workflow", async () => {
  const { head, base } = pullRequest({ ref: 'feature' })
  const job = withRef(await project.job(head), 'feature')
  const push = { event: 'push', headRepository: REPOSITORY, headBranch: 'main' }
  expect(await examined(base, job, push)).toMatchObject({ workflow: base, tested: head, blockers: [], line: 7 })
})
