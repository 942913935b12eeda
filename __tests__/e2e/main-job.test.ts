import { afterEach, beforeEach, describe, expect, test } from '@jest/globals'
import { NO_ENGINE, runAction } from '../support/bundle.js'
import { cart, Project } from '../support/project.js'

let project: Project
beforeEach(async () => void (project = await Project.start()))
afterEach(() => project.close())

const replay = (run, inputs = {}, env = {}) =>
  runAction({
    inputs: { 'run-id': String(run.id), experiments: 'none', artifact: 'false', ...inputs },
    env: { ...project.env, ...env },
  })

describe('a failed run', () => {
  test('a failing test is reproduced, and annotated on its line', async () => {
    const sha = project.setUp(['node --test'], cart('+'))
    const result = await replay(await project.push())

    expect(result.code).toBe(0)
    expect(result.outputs).toMatchObject({ verdict: 'reproduced', cause: 'unknown' })
    expect(result.report.jobs).toMatchObject([
      {
        name: 'test',
        commit: sha,
        category: 'test',
        failedStep: { name: 'Run node --test', header: 'node --test', exitCode: 1 },
        failures: [{ test: 'multiplies price by quantity', path: 'cart.test.mjs', line: 6 }],
        replays: [{ purpose: 'reproduce', commit: sha, outcome: 'same-failure' }],
      },
    ])
    expect(result.summary).toContain('multiplies price by quantity')
    expect(project.github.checkRuns).toMatchObject([
      { headSha: sha, conclusion: 'neutral', annotations: [{ path: 'cart.test.mjs', start_line: 6 }] },
    ])
    expect(JSON.stringify([result, project.github.checkRuns])).not.toContain(project.github.token)
  })

  test.each([
    {
      tool: 'pytest',
      run: '/usr/bin/python3 -m pytest -p no:cacheprovider',
      files: { 'tests/test_cart.py': 'def test_total():\n    assert 3 + 4 == 12\n' },
      failures: [{ tool: 'pytest', path: 'tests/test_cart.py', line: 2 }],
    },
    {
      tool: 'a tool that refail has never seen',
      run: 'echo "checking $(date +%s%N) items in $(mktemp -u)"; echo "ledger: balance is off by 3"; exit 9',
      files: {},
      failures: expect.any(Array),
    },
  ])('a failure of $tool is reproduced', async ({ run, files, failures }) => {
    project.setUp([run], files)
    const { report } = await replay(await project.push())
    expect(report.jobs).toMatchObject([{ verdict: 'reproduced', failures }])
  })

  test("a replay's masks leave the outputs usable", async () => {
    const masks = ['report', 'reproduced', 'http'].map((word) => `echo ::add-mask::${word}`).join('; ')
    project.setUp([{ run: masks, recorded: { output: '', exitCode: 0 } }, 'node --test'], cart('+'))
    const { outputs } = await replay(await project.push())
    expect(outputs).toMatchObject({
      verdict: 'reproduced',
      'report-path': expect.stringMatching(/\/refail-report-\w+\/report\.json$/),
      'check-url': expect.stringMatching(/^http/),
    })
  })

  test('a step that fails for another reason is a different failure', async () => {
    project.setUp(
      ['if [ -n "$ON_RUNNER" ]; then node --test; else echo "fatal: no licence server"; exit 1; fi'],
      cart('+'),
    )
    const { outputs, report } = await replay(await project.push({ machine: { ON_RUNNER: '1' } }))
    expect(outputs.verdict).toBe('different-failure')
    expect(report.jobs[0].details.otherFailure.excerpt).toContain('fatal: no licence server')
    expect(report.jobs[0].failures[0].line).toBe(6)
  })

  test('a job that renames a file from /tmp to the workspace is reproduced', async () => {
    const move = `node -e "fs.renameSync(fs.mkdtempSync('/tmp/build'), 'out')"`
    project.setUp([{ run: move, recorded: { output: '', exitCode: 0 } }, 'node --test'], cart('+'))
    expect((await replay(await project.push())).outputs.verdict).toBe('reproduced')
  })

  test('an earlier step that fails is a different failure', async () => {
    project.setUp([{ name: 'Prepare', run: 'test -n "$ON_RUNNER"' }, 'node --test'], cart('+'))
    const { report } = await replay(await project.push({ machine: { ON_RUNNER: '1' } }))
    expect(report.jobs[0]).toMatchObject({ verdict: 'different-failure', reason: expect.stringContaining('"Prepare"') })
  })

  test('a step that passes is not reproduced, with the count', async () => {
    project.setUp(['node --test'], cart('* (process.env.ON_RUNNER ? 2 : 1) *'))
    const { outputs, report } = await replay(await project.push({ machine: { ON_RUNNER: '1' } }), { attempts: '2' })
    expect(outputs.verdict).toBe('not-reproduced')
    expect(report.jobs[0].reason).toContain('2 of 2 replays')
  })

  test("a pull request is replayed at its test merge, and annotated on the head's line", async () => {
    const { git, github } = project
    project.setUp(['node --test'], cart())
    git.branch('feature')
    const head = git.commit({ 'cart.mjs': cart('+')['cart.mjs'] })
    git.checkout('main')
    git.commit({ 'cart.test.mjs': `// Two more lines\n// on the base.\n${cart()['cart.test.mjs']}` })
    const run = await project.pullRequest('feature', { fork: 'stranger/shop' })
    git.commit({ 'later.txt': '' })
    git.pullRequest(1, 'feature')

    const { report } = await replay(run)
    expect(report.run).toMatchObject({ headSha: head, pullRequest: 1 })
    expect(report.jobs).toMatchObject([{ verdict: 'reproduced', commit: run.merge, replays: [{ commit: run.merge }] }])
    expect(report.jobs[0].excerpt.join('\n')).toContain('cart.test.mjs:8')
    expect(github.checkRuns).toMatchObject([{ headSha: head, annotations: [{ path: 'cart.test.mjs', start_line: 6 }] }])
  })

  test('with no engine, the diagnosis is published with the way to a replay', async () => {
    project.setUp(['node --test'], cart('+'))
    const { code, outputs, summary } = await replay(await project.push(), {}, NO_ENGINE)
    expect([code, outputs.verdict]).toEqual([0, 'not-replayed'])
    expect(summary).toMatch(/Docker engine/)
    expect(project.github.annotations).toMatchObject([{ path: 'cart.test.mjs', start_line: 6 }])
  })

  test("a platform's failure costs no replay", async () => {
    const recorded = { output: '##[error]The runner has received a shutdown signal.', exitCode: 1 }
    project.setUp([{ run: 'npm ci', recorded }])
    const { outputs, report } = await replay(await project.push())
    expect(outputs).toMatchObject({ verdict: 'not-replayed', cause: 'infrastructure' })
    expect(report.jobs).toMatchObject([{ category: 'infra', replays: [], nextSteps: [{ text: expect.any(String) }] }])
  })

  test('an expired log leaves the replay to say what failed', async () => {
    project.setUp(['node --test'], cart('+'))
    const run = await project.push()
    run.jobs[0].logExpired = true
    const { report } = await replay(run)
    expect(report.jobs).toMatchObject([{ verdict: 'failed-again', failures: [{ path: 'cart.test.mjs', line: 6 }] }])
    expect(report.warnings).toEqual(['GitHub no longer keeps the log of "test".'])
  })
})

describe('one clear message, before any side effect', () => {
  const expectOnly = (result, code, message) => {
    expect(result.stdout.trim().split('\n')).toEqual([expect.stringMatching(message)])
    expect(result).toMatchObject({ code, stderr: '', summary: '', outputs: {}, state: {} })
    expect(project.github.requests.filter(({ method, service }) => method !== 'GET' || service !== 'api')).toEqual([])
  }

  test.each([
    [{ attempts: 'many' }, /^::error::attempts: "many" is not a whole number from 1 to 100\.$/],
    [{ memory: '4 apples' }, /^::error::memory: "4 apples" is not a size/],
    [{ 'allow-hosts': '*' }, /^::error::allow-hosts: "\*" is too broad/],
    [{ stage: 'bake' }, /^::error::stage: "bake" is not all, triage, announce, replay or publish\.$/],
    [{ 'run-id': 'latest' }, /^::error::"latest" is not a run's id/],
    [{ 'run-id': 'https://me:hunter2@example.com/a/b/actions/runs/1' }, /^::error::The run's URL holds credentials/],
    [{ credentials: 'NOT_SET https://npm.example.com/' }, /^::error::credentials: the variable NOT_SET is not set\.$/],
  ])('for the bad input %j', async (inputs, message) => {
    expectOnly(await replay({ id: 1 }, inputs), 1, message)
    expect(project.github.requests).toEqual([])
  })

  test('for a missing permission', async () => {
    project.setUp(['exit 1'])
    const run = await project.push()
    project.github.setPermissions({ actions: 'none' })
    expectOnly(await replay(run), 1, /^::error::.*actions: read/)
  })

  test('for an unknown run', async () => {
    expectOnly(await replay({ id: 404 }), 1, /^::error::.*run 404/)
  })

  test('for an unknown job', async () => {
    project.setUp(['exit 1'])
    expectOnly(
      await replay(await project.push(), { job: 'lint' }),
      1,
      /^::error::The run has no job "lint"\. These failed: "test"\.$/,
    )
  })

  test('for a run that did not fail, which is no error', async () => {
    project.setUp(['true'])
    expectOnly(await replay(await project.push()), 0, /^::notice::Run \d+ did not fail: its conclusion is "success"\.$/)
  })
})
