import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test } from '@jest/globals'
import { createClient } from '../../src/sandbox/engine/connection.js'
import { LABELS } from '../../src/sandbox/engine/labels.js'
import { removeLeftovers } from '../../src/sandbox/leftovers.js'
import { listVolumes, persistedVolumes } from '../../src/sandbox/persisted-snapshots.js'
import { filesIn, runCli } from '../support/bundle.js'
import { oneAtATime } from '../support/one-at-a-time.js'
import { WORKFLOW_PATH, workflowOf } from '../support/original-job.js'
import { cart, Project, REPOSITORY } from '../support/project.js'

let project: Project
let home: string
let clone: string
beforeEach(async () => {
  project = await Project.start()
  home = mkdtempSync(join(tmpdir(), 'refail-local-'))
  clone = join(home, 'shop')
})
afterEach(async () => {
  rmSync(home, { recursive: true })
  await project.close()
})

function edit(files) {
  for (const [path, content] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(clone, path)), { recursive: true })
    writeFileSync(join(clone, path), content)
  }
}

const refail = (args: string[], cwd = clone) =>
  runCli(['rerun', ...args, '--offline'], { cwd, env: { ...project.env, HOME: home } })

async function rerun(run, ...flags: string[]) {
  const { code, stdout } = await refail([String(run.id), '--json', ...flags])
  return { code, ...JSON.parse(stdout) }
}

test(
  'edits are judged against the failure, and set-up is done once for each lock file',
  oneAtATime(async () => {
    const steps = [
      { name: 'Install', run: 'mkdir deps; date +%s%N > deps/stamp; echo "FROM_SET_UP=yes" >> "$GITHUB_ENV"' },
      { name: 'Build', run: 'cp src/cart.mjs cart.mjs' },
      { name: 'Test', run: 'test "$FROM_SET_UP" = yes; if [ -f show ]; then cat deps/stamp; exit 1; fi; node --test' },
    ]
    const { 'cart.mjs': broken, ...tests } = cart('+')
    project.setUp(steps, { ...tests, 'src/cart.mjs': broken, 'package-lock.json': '{}' })
    const run = await project.push({ machine: { GITHUB_ENV: '/dev/null', FROM_SET_UP: 'yes' } })
    project.git.git('clone', '--quiet', '.', clone)

    expect(await rerun(run)).toMatchObject({
      code: 1,
      verdict: 'still-failing',
      changedFiles: [],
      reusedSteps: [],
      failures: [{ path: 'cart.test.mjs', line: 6 }],
    })

    edit({ show: '' })
    const kept = await rerun(run)
    expect(kept).toMatchObject({
      code: 2,
      verdict: 'failing-differently',
      reusedSteps: [expect.any(String), 'Install', 'Build'],
    })
    expect(kept.excerpt).toContainEqual(expect.stringMatching(/^\d{19}$/))

    edit({ 'package-lock.json': '{ }' })
    const renewed = await rerun(run)
    expect(renewed.reusedSteps).toEqual([])
    expect(renewed.excerpt).not.toEqual(kept.excerpt)

    await removeLeftovers({ env: process.env })
    rmSync(join(clone, 'show'))
    edit({ 'src/cart.mjs': cart()['cart.mjs'] })
    const before = filesIn(clone)
    const { code, stdout } = await refail([String(run.id)], join(clone, 'src'))
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/Reused what 2 steps[^]*Fixed\. "Test" passes .* 2 files/),
    ])
    expect(filesIn(clone)).toEqual(before)

    const docker = createClient(process.env)
    const snapshots = persistedVolumes(await listVolumes(docker, LABELS.snapshot))
    expect(snapshots.size).toBeGreaterThanOrEqual(4)
    expect(await removeLeftovers({ env: process.env, snapshots: true })).toBeGreaterThanOrEqual(4)
    expect(await listVolumes(docker, LABELS.snapshot)).toEqual([])
    expect((await listVolumes(docker, LABELS.owner)).filter(({ Name }) => snapshots.has(Name))).toEqual([])
  }),
)

test(
  'an install that copies the code is never reused for other code',
  oneAtATime(async () => {
    const { 'cart.mjs': broken, ...tests } = cart('+')
    const scripts = { prepare: 'cp src/cart.mjs cart.mjs' }
    project.setUp(
      [
        { name: 'Install', run: 'npm install --offline --no-audit --no-package-lock' },
        { name: 'Test', run: 'node --test' },
      ],
      { ...tests, 'src/cart.mjs': broken, 'package.json': JSON.stringify({ scripts }) },
    )
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit({ 'src/cart.mjs': cart()['cart.mjs'] })
    expect(await rerun(run)).toMatchObject({ verdict: 'fixed', reusedSteps: [] })
    edit({ notes: '' })
    expect(await rerun(run)).toMatchObject({ verdict: 'fixed', reusedSteps: [expect.any(String), 'Install'] })
    edit({ 'src/cart.mjs': 'syntax error here (' })
    expect(await rerun(run)).toMatchObject({ verdict: 'failing-differently', reusedSteps: [] })
    await removeLeftovers({ env: process.env, snapshots: true })
  }),
)

test("the tree's own workflow runs on what git would commit, and nothing of the tree runs on the host", async () => {
  const files = { '.gitignore': '.env\n', '.gitattributes': '* filter=trap\n', gone: '', 'folder/key': 'tracked' }
  project.setUp([{ name: 'Check', run: 'exit 1' }], files)
  const run = await project.push()
  project.git.git('clone', '--quiet', '.', clone)

  const trap = `touch ${join(home, 'ran')}; cat`
  for (const key of ['core.fsmonitor', 'filter.trap.clean']) project.git.git('-C', clone, 'config', key, trap)
  const check = `test ! -e .env; test ! -e private.txt; test ! -e gone; test -L folder; test ! -e folder/key
    test "$(cat 'new file')" = new; git diff --exit-code; test "$(git rev-list --count HEAD)" = 2`
  edit({
    '../.config/git/ignore': 'private.txt\n',
    '../outside/key': 'outside',
    '.env': '',
    'private.txt': '',
    'new file': 'new',
    [WORKFLOW_PATH]: workflowOf([{ name: 'Check', run: check }]).replace(
      /( +)- uses.*\n/,
      '$&$1  with: { fetch-depth: 0 }\n',
    ),
  })
  for (const path of ['gone', 'folder']) rmSync(join(clone, path), { recursive: true })
  symlinkSync(join(home, 'outside'), join(clone, 'folder'))

  expect(await rerun(run)).toMatchObject({
    verdict: 'fixed',
    changedFiles: [WORKFLOW_PATH, 'folder', 'folder/key', 'gone', 'new file'],
  })
  expect(existsSync(join(home, 'ran'))).toBe(false)
  expect(await refail([String(run.id)], home)).toMatchObject({ code: 3, stderr: expect.stringContaining('in a clone') })
})

test("a failure that only a pull request's merge has is not taken for fixed", async () => {
  project.setUp(['if [ -f ours ] && [ -f theirs ]; then echo "error: both are here"; exit 1; fi'])
  project.git.branch('feature')
  project.git.commit({ ours: '' })
  project.git.checkout('main')
  project.git.commit({ theirs: '' })
  const run = await project.pullRequest('feature')
  project.git.git('clone', '--quiet', '--branch=feature', '.', clone)

  edit({ notes: '' })
  expect(await rerun(run)).toMatchObject({ verdict: 'still-failing', changedFiles: ['notes'] })
})

test(
  'a step that passes without running the failing test is inconclusive',
  oneAtATime(async () => {
    const scripts = (test: string) => ({ 'package.json': JSON.stringify({ scripts: { test } }) })
    const failing = cart('+')['cart.test.mjs'] as string
    const files = { ...cart('+'), ...scripts('node --test') }
    project.setUp(['npm test'], files)
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    for (const [change, reason] of [
      [{ 'cart.test.mjs': '' }, 'is no longer there'],
      [{ 'cart.test.mjs': failing.replace("test('", "test.skip('") }, 'was skipped'],
      [scripts('true'), 'no longer runs anything'],
      [scripts('node --test || true'), 'ignored'],
    ] as const) {
      edit({ ...files, ...change })
      expect(await rerun(run)).toMatchObject({
        code: 2,
        verdict: 'inconclusive',
        reason: expect.stringContaining(reason),
      })
    }
  }),
)

test(
  'what was not run is named, and --quick, --fresh and --all change what is',
  oneAtATime(async () => {
    const jobs = {
      test: [{ run: 'mkdir deps' }, { name: 'Test', run: 'node --test' }, { name: 'Pack', run: 'true' }],
      lint: [{ run: 'echo "fatal: no licence"; exit 1' }],
    }
    const inWorkflow = Object.entries(jobs).map(([key, steps]) => {
      return [key, { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'actions/checkout@v6' }, ...steps] }]
    })
    project.git.commit({
      ...cart('+'),
      [WORKFLOW_PATH]: JSON.stringify({ on: 'push', jobs: Object.fromEntries(inWorkflow) }),
    })
    const failed = Object.entries(jobs).map(([name, steps]) => project.job(undefined, { name, steps }))
    const run = project.github.addRun({ repository: REPOSITORY, jobs: await Promise.all(failed) })
    project.git.git('clone', '--quiet', '.', clone)

    edit(cart())
    expect(await rerun(run, '--all')).toMatchObject({
      code: 1,
      verdict: 'still-failing',
      reruns: [
        { job: 'test', verdict: 'fixed', notRun: { steps: ['Pack'], jobs: [] } },
        { job: 'lint', verdict: 'still-failing' },
      ],
    })

    edit({ 'other.test.mjs': 'throw new Error("broken since")' })
    expect(await rerun(run, '--job', 'test', '--quick')).toMatchObject({
      verdict: 'fixed',
      reusedSteps: [expect.any(String), expect.any(String)],
      notRun: { steps: ['the rest of Test', 'Pack'], jobs: ['lint'] },
    })
    expect(await rerun(run, '--job', 'test', '--fresh')).toMatchObject({
      verdict: 'failing-differently',
      reusedSteps: [],
    })
    await removeLeftovers({ env: process.env, snapshots: true })
  }),
)

test(
  'what never fails in the sandbox is not fixed by a stray file',
  oneAtATime(async () => {
    project.setUp([{ name: 'Test', run: 'true', recorded: { output: 'error: the ledger is off\n', exitCode: 1 } }])
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit({ notes: '' })
    expect(await rerun(run)).toMatchObject({
      code: 0,
      verdict: 'not-reproduced',
      reason: expect.stringContaining('without your changes too'),
    })
  }),
)

test(
  'the failure is looked for without the changes only once, and again for a test run alone or another sandbox',
  oneAtATime(async () => {
    const tests = `import os
def test_first(): os.environ['DIRTY'] = open('leak').read()
def test_second(): assert not os.environ.get('DIRTY')
`
    project.setUp(['/usr/bin/python3 -m pytest'], { 'test_shop.py': tests, leak: 'yes' })
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit({ leak: '' })
    const checks = async (...flags: string[]) => {
      const { stdout, stderr } = await refail([String(run.id), ...flags])
      expect(stdout).toContain('Fixed.')
      return stderr.includes('Checking that it fails without your changes')
    }
    expect([await checks(), await checks()]).toEqual([true, false])
    expect(await rerun(run, '--quick')).toMatchObject({ verdict: 'not-reproduced', reproducedBy: 'step' })
    expect([await checks(), await checks('--memory=1g')]).toEqual([false, true])
  }),
)

test(
  "a script that still prints CI's error is inconclusive, though it exits with 0",
  oneAtATime(async () => {
    const check = 'if grep -q 9 size; then echo "error: the size is over the limit"; exit 1; fi'
    project.setUp(['sh check.sh'], { 'check.sh': check, size: '9' })
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit({ 'check.sh': check.replace('exit 1', 'exit 0') })
    expect(await rerun(run)).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('still prints') })
    edit({ size: '1' })
    expect(await rerun(run)).toMatchObject({ verdict: 'fixed' })
  }),
)

test(
  'a test that is skipped, commented out or left out is inconclusive where the runner names no test',
  oneAtATime(async () => {
    const withTest = (line: string) => ({
      'shop_test.go': `package shop\nimport "testing"\nfunc TestOther(t *testing.T) {}\n${line}\n`,
    })
    const failing = 'func TestTotal(t *testing.T) { t.Fatal("got 7") }'
    project.setUp([{ name: 'Test', run: 'go test -vet=off ./...' }], {
      'go.mod': 'module shop\ngo 1.19\n',
      ...withTest(failing),
    })
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    for (const [line, verdict, reason] of [
      [`// ${failing}`, 'inconclusive', 'is no longer there'],
      [failing.replace('Fatal', 'Skip'), 'inconclusive', 'was skipped'],
      [failing.replace('Fatal', 'Log'), 'fixed', 'passes with your changes'],
    ]) {
      edit(withTest(line))
      expect(await rerun(run)).toMatchObject({ verdict, reason: expect.stringContaining(reason), failures: [] })
    }

    const filtered = workflowOf([{ name: 'Test', run: 'go test -vet=off -run TestOther ./...' }])
    edit({ ...withTest(failing), [WORKFLOW_PATH]: filtered })
    expect(await rerun(run)).toMatchObject({ verdict: 'inconclusive', reason: expect.stringContaining('still fails') })
  }),
)

test(
  "mending a failure that only the sandbox has is no fix for CI's",
  oneAtATime(async () => {
    const recorded = { output: 'error: the ledger is off\n', exitCode: 1 }
    project.setUp([{ name: 'Test', run: 'cat ledger.txt', recorded }])
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit({ 'ledger.txt': '' })
    expect(await rerun(run)).toMatchObject({
      verdict: 'not-reproduced',
      reason: expect.stringMatching(/CI's failure was not seen here.* Without them: "Test" fails, but not as it did/),
    })
  }),
)

test(
  "a silent failure that the changes caused is not taken for CI's",
  oneAtATime(async () => {
    project.setUp([{ name: 'Test', run: 'test ! -e typo\ntrue', recorded: { output: '', exitCode: 1 } }])
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit({ typo: '', notes: '' })
    expect(await rerun(run)).toMatchObject({ verdict: 'still-failing', reason: expect.stringContaining('silently') })
    rmSync(join(clone, 'typo'))
    expect(await rerun(run)).toMatchObject({ verdict: 'not-reproduced' })
  }),
)

test(
  'a note says when too many tests failed to look for a skipped one',
  oneAtATime(async () => {
    const testsThat = (call: string) => {
      const tests = Array.from({ length: 11 }, (_, at) => `func TestItem${at}(t *testing.T) { t.${call}("got 7") }`)
      return { 'shop_test.go': ['package shop', 'import "testing"', ...tests].join('\n') }
    }
    project.setUp(['go test -vet=off ./...'], { 'go.mod': 'module shop\ngo 1.19\n', ...testsThat('Fatal') })
    const run = await project.push()
    project.git.git('clone', '--quiet', '.', clone)

    edit(testsThat('Log'))
    expect(await rerun(run)).toMatchObject({
      verdict: 'fixed',
      notes: expect.arrayContaining([expect.stringContaining('a skipped one would not show')]),
    })
  }),
)
