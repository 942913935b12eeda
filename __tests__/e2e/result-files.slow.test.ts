import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { Project } from '../support/project.js'
import { investigate, lines, PYTEST } from '../support/regression.js'

let project: Project
beforeEach(async () => {
  project = await Project.start()
})
afterEach(() => project.close())

const TESTS = lines(
  'from cart import *',
  'def test_tax():',
  '    assert tax() == 20',
  'def test_old():',
  '    assert False',
)
const cart = (tax: number) => `def tax(): return ${tax}\n`

test("a runner that prints no test is read from the replay's JUnit XML, and each test gets its own cause", async () => {
  const quiet = `${PYTEST} --junitxml=out/junit.xml > /dev/null || { echo "error: see out/junit.xml"; exit 1; }`
  project.setUp([`echo '<testcase' > broken.xml; ${quiet}`], {
    'cart.py': cart(20),
    'test_cart.py': TESTS,
    'old.xml': '<testsuite><testcase name="stale"><failure/></testcase></testsuite>',
  })
  await project.push()
  project.git.branch('feature')
  project.git.commit({ 'cart.py': cart(25) })
  const run = await project.pullRequest('feature')
  const { job } = await investigate(project, run.id, { experiments: 'base, lines' })

  expect(job.failures).toMatchObject([
    {
      test: 'test_cart.test_tax',
      path: 'test_cart.py',
      line: 3,
      cause: { kind: 'this-change', hunks: [{ path: 'cart.py' }] },
    },
    { test: 'test_cart.test_old', line: 5, cause: { kind: expect.not.stringMatching('this-change') } },
  ])
})

test("the artifact that the job uploaded names its tests with no replay, and another job's does not", async () => {
  const upload = {
    uses: 'actions/upload-artifact@v4',
    if: 'always()',
    with: { name: 'junit-linux' },
    recorded: { output: '', exitCode: 0 },
  }
  project.setUp(['echo "Some tests failed"; exit 1', upload], { 'test_cart.py': TESTS })
  const run = await project.push()
  const results = (name: string) =>
    `<testsuite><testcase name="${name}" file="test_cart.py" line="3"><failure/></testcase></testsuite>`
  project.github.addArtifact(run, 'junit-windows', { 'junit.xml': results('elsewhere') })
  project.github.addArtifact(run, 'junit-linux', { 'junit.xml': results('test_tax'), 'broken.xml': '<a' })
  const { job, annotated } = await investigate(project, run.id, { 'max-replays': '0' })

  expect(job.failures).toMatchObject([{ test: 'test_tax', completedFrom: 'artifact' }])
  expect(annotated).toEqual(['test_cart.py:3'])
})

test('an `::error file=` line, whose place only the annotation keeps, is placed', async () => {
  project.setUp(['echo "##[error]The rate is never used"; exit 1'], { 'cart.py': cart(20) })
  const messages = [{ level: 'failure', message: 'The rate is never used', path: 'cart.py', line: 1 } as const]
  const run = await project.push({ run: { jobs: [{ ...(await project.job()), messages }] } })
  const { failure } = await investigate(project, run.id, { experiments: 'none' })

  expect(failure).toMatchObject({ path: 'cart.py', line: 1, completedFrom: 'annotation' })
})

test("a stale lock file is placed on the package's line, with the command that renews it", async () => {
  const manifest = { name: 'shop', dependencies: { tax: 'file:tax' } }
  project.setUp(['npm ci --offline'], {
    'package.json': JSON.stringify(manifest, null, 2),
    'package-lock.json': JSON.stringify({ name: 'shop', lockfileVersion: 3, packages: { '': { name: 'shop' } } }),
    'tax/package.json': '{ "name": "tax", "version": "1.0.0" }',
  })
  const { job, annotated } = await investigate(project, (await project.push()).id, { experiments: 'none' })

  expect([job.verdict, annotated]).toEqual(['reproduced', ['package.json:4']])
  expect(job.nextSteps[0].text).toBe('Run `npm install`, and commit the lock file.')
})
