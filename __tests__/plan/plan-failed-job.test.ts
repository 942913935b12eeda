import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { PlanOutcome } from '../../src/plan/outcome.js'
import { planFailedJob, type FailedJobRequest } from '../../src/plan/plan-failed-job.js'
import { apiJob, codesOf, failedIndexes, jobOf, logOf, planIn, source, workflowOf, type Tree } from './support.js'

const SHA = 'a'.repeat(40)
const COMPOSITE_SHELL = '/usr/bin/bash --noprofile --norc -e -o pipefail {0}'
const FAILS = { run: 'npm test', fails: true }
const FAILED: [string, string] = ['Run npm test', 'failure']

function plan(job: object, clues: Partial<FailedJobRequest>, others?: Tree): Promise<PlanOutcome> {
  return planFailedJob({ ...source(workflowOf(job), others), ...clues })
}

describe('the leg', () => {
  const strategy = { matrix: { node: [18, 20] } }

  test.each([
    [undefined, 'test (20)'],
    ['Node  ${{ matrix.node }} ${{ matrix.absent }}', 'Node 20'],
    ['On ${{ github.ref_name }}', 'On main (20)'],
    [`\${{ matrix.node }} ${'x'.repeat(120)}`, `20 ${'x'.repeat(94)}...`],
    ['acme', '*** (20)'],
  ])('named %s is found by %s', async (name, shown) => {
    const found = planIn(await plan({ name, strategy }, { job: apiJob(shown, [FAILED]) }))
    expect(found).toMatchObject({ name: shown, contexts: { matrix: { node: 20 } } })
  })

  test('is refused when its name is shared', async () => {
    const job = { name: 'On ${{ matrix.os }}', strategy: { matrix: { os: ['a'], node: [18, 20] } } }
    expect(await plan(job, { job: apiJob('On a', [FAILED]) })).toMatchObject({
      blocker: { code: 'ambiguous-job', message: expect.stringContaining('"node":20') },
    })
  })

  test('is refused when no job has the name', async () => {
    expect(await plan({ strategy }, { job: apiJob('test (22)', [FAILED]) })).toMatchObject({
      blocker: { code: 'job-not-found' },
    })
  })

  test('is told by the labels of its runner', async () => {
    const job = {
      name: '${{ matrix.n }}',
      'runs-on': '${{ matrix.os }}',
      strategy: { matrix: { n: [1], os: ['windows-2025', 'ubuntu-24.04'] } },
    }
    expect(planIn(await plan(job, { job: apiJob('1', [FAILED]) })).blockers).toEqual([])
  })

  test('is told by inputs in a log that has no job name', async () => {
    const steps = [
      { uses: 'actions/setup-node@v4', with: { 'node-version': '${{ matrix.node }}' } },
      { run: 'npm test' },
    ]
    const log = await logOf(undefined, [
      { uses: 'actions/setup-node@v4', with: { 'node-version': '20' }, output: ['ok'] },
      FAILS,
    ])
    expect(planIn(await plan({ strategy, steps }, { log })).contexts.matrix).toEqual({ node: 20 })
  })

  test('is never the wrong one, whatever its values make of its name', async () => {
    const axis = fc.uniqueArray(fc.constantFrom('', 'a', 'b', 'a, b', 'a)', '(b', 'a b'), {
      minLength: 1,
      maxLength: 3,
    })
    const property = fc.asyncProperty(axis, axis, fc.nat(), async (xs, ys, pick) => {
      const matrix = { x: xs[pick % xs.length], y: ys[pick % ys.length] }
      const label = Object.values(matrix).filter(Boolean).join(', ')
      const job = apiJob(label ? `test (${label})` : 'test', [FAILED])
      const outcome = await plan({ strategy: { matrix: { x: xs, y: ys } } }, { job })
      expect(outcome).toMatchObject(
        'plan' in outcome ? { plan: { contexts: { matrix } } } : { blocker: { code: 'ambiguous-job' } },
      )
    })
    await fc.assert(property, { seed: 1, numRuns: 100 })
  })

  test('on Windows has its failed step and a blocker', async () => {
    const found = planIn(await plan({}, { job: apiJob('test', [FAILED], { labels: ['windows-2025'] }) }))
    expect([failedIndexes(found), codesOf(found)]).toEqual([[0], ['other-os']])
  })
})

describe('a computed matrix', () => {
  const steps = [{ run: 'tox -e ${{ matrix.env }}' }]
  const axis = { matrix: { os: ['a', 'b'], env: '${{ fromJSON(needs.list.outputs.envs) }}' } }
  const whole = { matrix: '${{ fromJSON(needs.list.outputs.matrix) }}' }

  test('has an axis read from the name', async () => {
    const env = 'py312'
    const found = planIn(
      await plan({ steps, strategy: axis }, { job: apiJob(`test (b, ${env})`, [[`Run tox -e ${env}`, 'failure']]) }),
    )
    expect(found).toMatchObject({ blockers: [], contexts: { matrix: { os: 'b', env } } })
  })

  test('may have had an empty value', async () => {
    const log = await logOf('test (b)', [{ run: 'tox -e ', fails: true }])
    expect(planIn(await plan({ steps, strategy: axis }, { log })).contexts.matrix).toEqual({ os: 'b', env: '' })
  })

  test('has its values read from the log', async () => {
    const log = await logOf('test (b, py312)', [{ run: 'tox -e py312', fails: true }])
    expect(planIn(await plan({ steps, strategy: whole }, { log }))).toMatchObject({
      blockers: [],
      contexts: { matrix: { env: 'py312' } },
    })
  })

  test('blocks when nothing shows a value that a step needs', async () => {
    const job = { strategy: whole, defaults: { run: { 'working-directory': '${{ matrix.dir }}' } } }
    expect(codesOf(planIn(await plan(job, { log: await logOf('test (web)', [FAILS]) })))).toEqual(['unknown-value'])
  })
})

describe('the failed step', () => {
  test("is found among skipped steps, repeated names and the runner's own", async () => {
    const steps = [
      { name: 'Test', run: 'a', if: 'vars.A' },
      { name: 'Test', run: 'b' },
      { name: 'Test', run: 'c' },
    ]
    const job = apiJob('test', ['Initialize containers', ['Test', 'skipped'], ['Test', 'failure'], ['Test', 'skipped']])
    const found = planIn(await plan({ steps }, { job }))
    expect(found.steps.map(({ failed, ranOriginally }) => [failed, ranOriginally])).toEqual([
      [false, false],
      [true, true],
      [false, undefined],
    ])
  })

  test('is the second of two equal scripts when the log has both', async () => {
    const log = await logOf('test', [{ run: 'npm test' }, FAILS])
    expect(failedIndexes(planIn(await plan({ steps: [{ run: 'npm test' }, { run: 'npm test' }] }, { log })))).toEqual([
      1,
    ])
  })

  test('is refused when the log fits two', async () => {
    const steps = [
      { run: 'npm test', if: 'vars.A' },
      { run: 'npm test', if: 'vars.B' },
    ]
    expect(await plan({ steps }, { log: await logOf('test', [FAILS]) })).toMatchObject({
      blocker: { code: 'ambiguous-step' },
    })
  })

  test.each([
    [COMPOSITE_SHELL, 0],
    [undefined, 1],
  ])('with the shell %s after a composite action is step %i', async (shell, index) => {
    const log = await logOf('test', [
      { uses: './prepare' },
      { run: 'npm ci', shell: COMPOSITE_SHELL },
      { ...FAILS, shell },
    ])
    expect(failedIndexes(planIn(await plan({ steps: [{ uses: './prepare' }, { run: 'npm test' }] }, { log })))).toEqual(
      [index],
    )
  })

  test('is not blamed on a composite action that had ended', async () => {
    const log = await logOf(undefined, [{ uses: './prepare' }, { run: 'npm ci', shell: COMPOSITE_SHELL }, FAILS])
    expect(await plan({ steps: [{ uses: './prepare' }] }, { log })).toMatchObject({
      blocker: { code: 'step-not-found' },
    })
  })

  test('is not one with continue-on-error', async () => {
    const steps = [{ run: 'lint', 'continue-on-error': true }, { run: 'npm test' }]
    const log = await logOf('test', [{ run: 'lint', fails: true }, FAILS])
    expect(failedIndexes(planIn(await plan({ steps }, { log })))).toEqual([1])
  })

  test('follows the API where a script has printed the header of another', async () => {
    const log = await logOf('test', [{ run: 'npm test' }, { run: 'deploy', fails: true }])
    const job = apiJob('test', [FAILED, ['Run deploy', 'skipped']])
    expect(
      failedIndexes(planIn(await plan({ steps: [{ run: 'npm test' }, { run: 'deploy' }] }, { job, log }))),
    ).toEqual([0])
  })

  test('is not blamed on an earlier action when the workflow is another', async () => {
    const log = await logOf('test', [{ uses: 'acme/tool@v1', output: ['done'] }, FAILS])
    expect(await plan({ steps: [{ uses: 'acme/tool@v1' }, { run: 'make' }] }, { log })).toMatchObject({
      blocker: { code: 'step-not-found' },
    })
  })

  test.each<[(string | [string, string])[], string]>([
    [[['Initialize containers', 'failure']], 'runner-step'],
    [['Run npm test', ['Post Run npm test', 'failure']], 'runner-step'],
    [[['Build docs', 'failure']], 'step-not-found'],
    [['Run npm test'], 'no-failed-step'],
  ])('%j is %s', async (steps, code) => {
    expect(await plan({}, { job: apiJob('test', steps) })).toMatchObject({ blocker: { code } })
  })
})

describe('from within the job', () => {
  const job = {
    name: 'CI ${{ matrix.os }}',
    strategy: { matrix: { os: ['a'], node: [18, 20] } },
    steps: [{ run: 'npm test' }, { run: 'git push', if: 'always()' }, { uses: 'acme/refail@v1', if: 'failure()' }],
  }
  const own: [string, string] = ['Run acme/refail@v1', 'in_progress']
  const running = { status: 'in_progress', conclusion: undefined }
  const ownJob = { key: 'test', matrix: { os: 'a', node: 20 } }

  test('the own matrix picks the leg, and a later step does not hold up the replay', async () => {
    const found = planIn(
      await plan(job, { ownJob, job: apiJob('CI a', [FAILED, ['Run git push', 'failure'], own], running) }),
    )
    expect([found.contexts.matrix, failedIndexes(found), found.risks]).toEqual([ownJob.matrix, [0, 1], []])
  })

  test('a computed matrix is known in full', async () => {
    const computed = { ...job, strategy: { matrix: '${{ fromJSON(needs.a.outputs.b) }}' } }
    expect(planIn(await plan(computed, { ownJob, job: apiJob('CI a', [FAILED], running) })).contexts.matrix).toEqual(
      ownJob.matrix,
    )
  })

  test("refail's own step is never the failed one", async () => {
    const outcome = await plan(job, { ownJob, job: apiJob('CI a', ['Run npm test', 'Run git push', own], running) })
    expect(outcome).toMatchObject({ blocker: { code: 'no-failed-step' } })
  })
})

describe('values from the log', () => {
  test('fill the gaps that a replay cannot, and no others', async () => {
    const steps = [
      { uses: 'actions/cache@v4', id: 'cache' },
      { uses: 'acme/create-release@v1', id: 'release', with: { tag: '${{ vars.TAG }}' } },
      {
        run: 'build ${{ needs.meta.outputs.version }} --at ${{ runner.temp }} --hit ${{ steps.cache.outputs.cache-hit }}',
      },
      {
        run: 'check ${{ steps.release.outputs.url }} --key ${{ vars.KEY }}',
        env: { PAIR: '${{ vars.A }}-${{ vars.B }}' },
      },
    ]
    const env = { BEFORE: 'abc' }
    const log = await logOf('test', [
      { uses: 'actions/cache@v4', env, output: ['hit'] },
      { uses: 'acme/create-release@v1', env, output: ['made'] },
      { run: 'build 1.2 --at /tmp/x --hit true', env },
      { run: 'check https://x.example --key a***', env: { ...env, PAIR: 'x-y-z' }, fails: true },
    ])
    const found = planIn(await plan({ steps, env: { BEFORE: '${{ github.event.before }}' } }, { log }))
    expect(found.contexts.needs).toEqual({ meta: { outputs: { version: '1.2' } } })
    expect(found.contexts.vars).toEqual({ TAG: '' })
    expect(found.steps.slice(2).map(({ recorded }) => recorded)).toEqual([
      { 'github.event.before': 'abc' },
      { 'github.event.before': 'abc', 'steps.release.outputs.url': 'https://x.example' },
    ])
    expect(found.notes).toEqual([expect.stringContaining('`vars.KEY`, `vars.A`, `vars.B`')])
  })

  test('are audited like the rest of the script', async () => {
    const log = await logOf('test', [{ run: 'git push', fails: true }])
    const found = planIn(await plan({ steps: [{ run: '${{ vars.COMMAND }}' }] }, { log }))
    expect(found.risks).toMatchObject([{ code: 'git push' }])
  })

  test('give dispatch inputs their types, and the rest take their defaults', async () => {
    const inputs = { fast: { type: 'boolean', default: true }, suite: { default: 'unit' } }
    const workflow = workflowOf(
      { steps: [{ run: 'test --fast=${{ inputs.fast }}' }] },
      { on: { workflow_dispatch: { inputs } } },
    )
    const log = await logOf('test', [{ run: 'test --fast=false', fails: true }])
    const found = planIn(await planFailedJob({ ...source(workflow), log, github: { event_name: 'workflow_dispatch' } }))
    expect(found.contexts.inputs).toEqual({ fast: false, suite: 'unit' })
  })

  test('include the commit of each checkout and action', async () => {
    const output = ['Syncing repository: acme/app', '[command]/usr/bin/git log -1 --format=%H', SHA]
    const log = await logOf(
      'test',
      [{ uses: 'actions/checkout@v4', output }, FAILS],
      [`Download action repository 'actions/checkout@v4' (SHA:${SHA})`],
    )
    const found = planIn(await plan({ steps: [{ uses: 'actions/checkout@v4' }, { run: 'npm test' }] }, { log }))
    expect([found.steps[0]?.checkedOutSha, found.actionShas]).toEqual([SHA, { 'actions/checkout@v4': SHA }])
  })
})

describe('a called workflow', () => {
  const uses = 'acme/shared/ci.yml@v1'
  const caller = { on: 'push', jobs: { ci: { uses, with: { nodes: '${{ needs.a.outputs.nodes }}' } }, other: jobOf() } }
  const callee = workflowOf(
    { strategy: { matrix: { node: '${{ fromJSON(inputs.nodes) }}' } } },
    { on: { workflow_call: { inputs: { nodes: { type: 'string' } } } } },
  )
  const setUp = [`Uses: ${uses} (${SHA})`, '##[group] Inputs', '  nodes: [18, 20]', '##[endgroup]']

  test.each([
    ['through its caller, at the SHA that ran', source(caller, { [`acme/shared@${SHA}:ci.yml`]: callee })],
    ['from its own file', source(callee)],
  ])('is planned %s', async (_, files) => {
    const found = planIn(await planFailedJob({ ...files, log: await logOf('ci / test (20)', [FAILS], setUp) }))
    expect(found.contexts).toMatchObject({ matrix: { node: 20 }, inputs: { nodes: '[18, 20]' } })
  })

  test('is named when it cannot be read', async () => {
    const outcome = await planFailedJob({ ...source(caller), job: apiJob('ci / test (20)', [FAILED]) })
    expect(outcome).toMatchObject({ blocker: { code: 'workflow-unreadable', message: expect.stringContaining(uses) } })
  })
})

describe('what a step needs', () => {
  test.each([
    [{ run: 'docker compose up' }, [], ['docker-daemon']],
    [{ run: 'sudo sysctl -w a=1' }, [], []],
    [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': '7.4' } }, ['root'], ['root']],
    [{ uses: 'actions/upload-artifact@v4' }, [], ['needs-github']],
  ])('%j blocks with %j before the failure, and with %j as the failure', async (step, before, failing) => {
    const job = { steps: [{ ...step, name: 'It' }, { run: 'npm test' }, { run: 'docker push x' }] }
    expect(codesOf(planIn(await plan(job, { job: apiJob('test', ['It', FAILED]) })))).toEqual(before)
    expect(codesOf(planIn(await plan(job, { job: apiJob('test', [['It', 'failure']]) })))).toEqual(failing)
  })

  test('a step that was skipped gives no risk, unless a replay may run it', async () => {
    const steps = [
      { name: 'A', run: 'git push', if: "github.ref == 'x'" },
      { name: 'B', run: 'git clean -f', if: "steps.c.outputs.cache-hit != 'true'" },
      { run: 'npm test' },
    ]
    const found = planIn(await plan({ steps }, { job: apiJob('test', [['A', 'skipped'], ['B', 'skipped'], FAILED]) }))
    expect(found.risks).toMatchObject([{ code: 'git clean -f' }])
  })
})

test('a broken workflow is a blocker with its line', async () => {
  const outcome = await planFailedJob({ ...source('on: push\njobs: 1'), job: apiJob('test', [FAILED]) })
  expect(outcome).toMatchObject({ blocker: { code: 'invalid-workflow', line: 2 } })
})
