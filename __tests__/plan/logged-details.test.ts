import { expect, test } from '@jest/globals'
import { unpackArtifact } from '../../src/github/artifact-archive.js'
import { hasFailed, isComposite } from '../../src/log/runner-messages.js'
import { roleByName } from '../../src/plan/actions/roles.js'
import { planFailedJob } from '../../src/plan/plan-failed-job.js'
import { apiJob, failedIndexes, logOf, planIn, source, workflowOf } from './support.js'

test("an action's exports are the variables that are new in the next step, and that the workflow does not set", async () => {
  const steps = [{ uses: 'actions/setup-go@v6' }, { run: 'go test', env: { OWN: 'step' } }]
  const env = { JOB: 'job', OWN: 'step', GOTOOLCHAIN: 'local', KEY: '***', ACTIONS_CACHE_URL: 'https://cache.example' }
  const log = await logOf('test', [
    { uses: 'actions/setup-go@v6', env: { JOB: 'job' }, output: ['Set up'] },
    { run: 'go test', env, fails: true },
  ])
  const plan = planIn(await planFailedJob({ ...source(workflowOf({ env: { JOB: 'job' }, steps })), log }))
  expect(plan.steps.map(({ loggedExports }) => loggedExports)).toEqual([{ GOTOOLCHAIN: 'local' }, undefined])
})

test.each([
  ['./tools/lint', 'Run /./tools/lint'],
  ['docker://alpine:3', 'Run alpine:3'],
])('an unnamed step that uses %s is found under the name "%s"', async (uses, name) => {
  const job = apiJob('test', ['Run make', [name, 'failure']])
  const workflow = source(workflowOf({ steps: [{ run: 'make' }, { uses }] }))
  expect(failedIndexes(planIn(await planFailedJob({ ...workflow, job })))).toEqual([1])
})

test.each(['robinraju/release-downloader', 'dsaltares/fetch-gh-release-asset', 'actions/configure-pages'])(
  '%s is not skipped as one that publishes',
  (name) => expect(roleByName(name)).toBeUndefined(),
)

test("the runner's own lines hide neither a composite action nor an action's error", async () => {
  const notice = 'Node 20 is being deprecated. This workflow is running with Node 24 by default.'
  const after = ['##[debug]Finishing', '##[end-action id=a]', '##[start-action id=b]', '##[end-action id=b]']
  const { steps } = await logOf('test', [
    { uses: './outer', output: [notice] },
    { uses: 'tools/lint@v1', output: ['##[error]It broke.', ...after] },
  ])
  expect([isComposite(steps[1]), hasFailed(steps[2])]).toEqual([true, true])
})

test(".NET's version is that of the SDK, not of the runtime", async () => {
  const output = ['Installed version is 10.0.3', ".NET Core SDK with version '10.0.103' is already installed."]
  expect((await logOf('test', [{ uses: 'actions/setup-dotnet@v5', output }])).facts.toolVersions).toEqual({
    dotnet: '10.0.103',
  })
})

test('a file that was uploaded without a zip stays whole, though it is a zip itself', async () => {
  const wheel = Buffer.from(`504b0506${'00'.repeat(18)}`, 'hex')
  expect([...(await unpackArtifact('a.whl', wheel, { fileName: 'a.whl' })).keys()]).toEqual(['a.whl'])
  expect([...(await unpackArtifact('a.whl', wheel, { fileName: 'a.whl.zip' })).keys()]).toEqual([])
})
