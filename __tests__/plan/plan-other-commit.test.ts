import { expect, test } from '@jest/globals'
import type { JobPlan } from '../../src/model/plan.js'
import type { PlanOutcome } from '../../src/plan/outcome.js'
import { planFailedJob } from '../../src/plan/plan-failed-job.js'
import { planForOtherCommit } from '../../src/plan/plan-other-commit.js'
import { failedIndexes, logOf, planIn, source, workflowOf } from './support.js'

const SHA = 'b'.repeat(40)
const strategy = { matrix: { node: [18, 20] } }
const checkout = { uses: 'actions/checkout@v4' }
const setUp = { uses: 'actions/setup-node@v4', with: { 'node-version': '${{ matrix.node }}' } }
const failing = {
  name: 'Test',
  run: 'npm test',
  env: {
    MODE: '${{ vars.MODE }}',
    BUILT: '${{ needs.a.outputs.sha }}',
    BEFORE: '${{ github.event.before }}',
    SUITE: '${{ github.event.inputs.suite }}',
  },
}

async function original(toolchain: object = setUp): Promise<JobPlan> {
  const log = await logOf(
    'test (20)',
    [
      { ...checkout, output: ['Syncing repository: acme/app', '[command]/usr/bin/git log -1 --format=%H', SHA] },
      { uses: setUp.uses, with: { 'node-version': '20' }, output: ['node: v20.1.0'] },
      { run: 'npm test', env: { MODE: 'fast', BUILT: SHA, BEFORE: 'x', SUITE: 'unit' }, fails: true },
    ],
    [checkout, setUp].map(({ uses }) => `Download action repository '${uses}' (SHA:${SHA})`),
  )
  return planIn(
    await planFailedJob({ ...source(workflowOf({ strategy, steps: [checkout, toolchain, failing] })), log }),
  )
}

async function other(job: object, from?: JobPlan): Promise<PlanOutcome> {
  return planForOtherCommit(from ?? (await original()), {
    ...source(workflowOf({ strategy, ...job })),
    github: { event_name: 'push' },
  })
}

test("keeps the run's settings and drops what was true of one commit", async () => {
  const plan = planIn(
    await other({ steps: [{ uses: 'actions/checkout@v3' }, setUp, { run: 'npm ci' }, { ...failing, run: 'jest' }] }),
  )
  expect(failedIndexes(plan)).toEqual([3])
  expect(plan.contexts).toMatchObject({ matrix: { node: 20 }, vars: { MODE: 'fast' } })
  expect(plan.steps[3]?.recorded).toEqual({ 'github.event.inputs.suite': 'unit' })
  expect(plan.actionShas).toEqual({ [setUp.uses]: SHA })
  expect(plan.toolVersions).toEqual({ node: '20.1.0' })
  expect(JSON.stringify([plan.steps, plan.contexts])).not.toContain(SHA)
})

test('drops a tool version that the commit asks for otherwise, or takes from a file', async () => {
  const changed = { ...setUp, with: { 'node-version': '22' } }
  expect(planIn(await other({ steps: [changed, failing] })).toolVersions).toEqual({})
  const fromFile = { ...setUp, with: { 'node-version-file': '.nvmrc' } }
  expect(planIn(await other({ steps: [fromFile, failing] }, await original(fromFile))).toolVersions).toEqual({})
})

test('follows a job that was renamed', async () => {
  expect(planIn(await other({ name: 'Unit', steps: [failing] })).contexts.matrix).toEqual({ node: 20 })
})

test.each([
  [{ strategy: { matrix: { node: [18] } }, steps: [failing] }, 'job-not-found'],
  [{ steps: [checkout, { run: 'make' }] }, 'step-not-found'],
])('%j is %s', async (job, code) => expect(await other(job)).toMatchObject({ blocker: { code } }))
