import { expect, test } from '@jest/globals'
import { last, useBench } from './bench.js'

const bench = useBench()

const artifacts = { 'dist-linux': { 'bin/app': '' }, 'dist-mac': { app: '' }, docs: { index: '' } }
const download = (inputs: object, version = 'v6') => ({ uses: `actions/download-artifact@${version}`, with: inputs })

test("artifacts come from the original run, laid out as the action's version does", async () => {
  const steps = [
    download({ name: 'docs', path: 'named' }),
    download({ path: 'all' }),
    download({ pattern: 'dist-{linux,mac}', 'merge-multiple': true, path: 'merged' }),
    download({ pattern: 'do*', path: 'lone' }),
    download({ pattern: 'do*', path: 'old' }, 'v4'),
    { run: 'find * -type f | LC_ALL=C sort' },
  ]
  const { attempt } = await bench.attempt({ artifacts, job: `steps: ${JSON.stringify(steps)}` })
  expect(last(attempt).output).toEqual([
    'all/dist-linux/bin/app',
    'all/dist-mac/app',
    'all/docs/index',
    'lone/index',
    'merged/app',
    'merged/bin/app',
    'named/index',
    'old/docs/index',
  ])
  expect(attempt.obstacles).toEqual([])
})

test.each([
  [{ name: 'absent' }, 'failure', 'no artifact absent'],
  [{ name: 'docs', path: '/usr/lib' }, 'failure', 'could not be written'],
  [{ 'run-id': 1 }, 'left-out', "another run's"],
])('%j is an obstacle', async (inputs, outcome, detail) => {
  const { attempt } = await bench.attempt({
    artifacts,
    job: `steps: ${JSON.stringify([download(inputs), { run: 'ls' }])}`,
  })
  expect(attempt.steps[0]?.outcome).toBe(outcome)
  expect(attempt.obstacles).toMatchObject([{ detail: expect.stringContaining(detail) }])
})

test("a replay of another commit says that the artifacts are not that commit's", async () => {
  const project = bench.project()
  const [sha, headSha] = [project.git.commit(), project.git.commit()]
  const job = `steps: ${JSON.stringify([download({}), { run: 'ls' }])}`
  const { attempt } = await bench.attempt({ project, sha, run: { headSha }, artifacts, job })
  expect(attempt.obstacles).toMatchObject([{ detail: expect.stringContaining('not built from this commit') }])
})

test("an action that is pinned by SHA has its own version's layout, and skip-decompress keeps the zip", async () => {
  const sha = bench.publish('actions/download-artifact', { 'package.json': '{ "version": "4.3.0" }' }).sha()
  const steps = [
    download({ pattern: 'do*', path: 'old' }, sha),
    download({ name: 'docs', path: 'packed', 'skip-decompress': true }),
    { run: 'find * -type f | LC_ALL=C sort' },
  ]
  const { attempt } = await bench.attempt({ artifacts, job: `steps: ${JSON.stringify(steps)}` })
  expect(last(attempt).output).toEqual(['old/docs/index', 'packed/docs.zip'])
})
