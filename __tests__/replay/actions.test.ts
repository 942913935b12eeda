import { describe, expect, test } from '@jest/globals'
import { last, outputOf, useBench } from './bench.js'

const bench = useBench()

const nodeAction = (main: string, rest = '') => ({
  'action.yml': `runs: { using: node20, main: main.js }\n${rest}`,
  'main.js': main,
})
const composite = (steps: object[], rest = {}) => JSON.stringify({ runs: { using: 'composite', steps }, ...rest })
const bash = (run: string, rest = {}) => ({ shell: 'bash', run, ...rest })

describe('a JavaScript action', () => {
  test('runs its pre and main, with inputs and state and no token', async () => {
    bench.publish('tools/greet', {
      'sub/action.yml': `
        inputs:
          Who To-Greet: { default: nobody }
          mood: { default: 'happy in \${{ github.job }}' }
          token: { default: '\${{ github.token }}' }
        runs: { using: node20, pre: pre.js, main: main.js, post: post.js }`,
      'sub/pre.js': "require('fs').appendFileSync(process.env.GITHUB_STATE, 'ready=yes')",
      'sub/main.js': `
        const { env } = process
        const names = ['INPUT_WHO_TO-GREET', 'INPUT_MOOD', 'INPUT_TOKEN', 'STATE_ready', 'GITHUB_ACTION_REPOSITORY']
        console.log(JSON.stringify([...names.map((name) => env[name]), process.cwd(), __dirname]))
        require('fs').appendFileSync(env.GITHUB_OUTPUT, 'said=hello')`,
      'sub/post.js': "require('fs').writeFileSync('post', '')",
    })
    const { attempt } = await bench.attempt({
      job: `
        steps:
          - { id: greet, uses: tools/greet/sub@main, with: { who to-greet: world } }
          - run: echo \${{ steps.greet.outputs.said }} $(ls) "\${STATE_ready-}"`,
    })
    expect(JSON.parse(outputOf(attempt, 0)[0] ?? '')).toEqual([
      'world',
      'happy in test',
      '',
      'yes',
      'tools/greet',
      attempt.workspace,
      '/home/runner/work/_actions/tools/greet/main/sub',
    ])
    expect(last(attempt).output).toEqual(['hello '])
  })

  test('is taken at the SHA that ran originally, and can be the failing step', async () => {
    const repository = bench.publish('tools/lint', nodeAction("console.log('::error::old'); process.exitCode = 1"))
    const original = repository.sha()
    repository.commit({ 'main.js': '' })
    const { attempt } = await bench.attempt({
      job: 'steps: [{ uses: Tools/Lint@main }]',
      plan: (plan) => ({ ...plan, actionShas: { 'tools/lint@main': original } }),
    })
    expect(attempt).toMatchObject({ outcome: 'failed', obstacles: [] })
    expect(last(attempt)).toMatchObject({ header: 'Tools/Lint@main', output: ['##[error]old'] })
    expect(last(attempt).exitCode).toBeUndefined()
  })

  test('that asks for the token is left out', async () => {
    bench.publish('tools/filter', nodeAction("throw new Error('Input required and not supplied: token')"))
    const { attempt } = await bench.attempt({ job: 'steps: [{ uses: tools/filter@main }, { run: "true" }]' })
    expect(attempt).toMatchObject({
      outcome: 'passed',
      steps: [{ outcome: 'left-out' }, {}],
      emptySecrets: ['GITHUB_TOKEN'],
      obstacles: [{ kind: 'missing-secret' }],
    })
  })
})

describe('a composite action', () => {
  test('has its own inputs, steps and status, and shares the environment files', async () => {
    const { attempt } = await bench.attempt({
      files: {
        'outer/action.yaml': composite(
          [
            { uses: 'actions/cache@v4' },
            { id: 'same', uses: './inner', with: { word: '${{ inputs.word }}!' } },
            bash('echo "$PWD $GITHUB_ACTION_PATH $AROUND ${INPUT_WORD-none}"; echo SHARED=1 >> "$GITHUB_ENV"'),
          ],
          { inputs: { word: { default: 'hi' } }, outputs: { said: { value: '${{ steps.same.outputs.said }}' } } },
        ),
        'inner/action.yml': composite([bash('echo "said=${{ inputs.word }}" >> "$GITHUB_OUTPUT"', { id: 'same' })], {
          outputs: { said: { value: '${{ steps.same.outputs.said }}' } },
        }),
      },
      job: `
        defaults: { run: { working-directory: inner } }
        steps:
          - uses: actions/checkout@v5
          - { id: outer, uses: ./outer, env: { AROUND: around } }
          - run: echo "\${{ steps.outer.outputs.said }} $SHARED \${AROUND-gone} [\${{ steps.same.outcome }}]"`,
    })
    const { workspace } = attempt
    expect(attempt.steps[1]?.children).toMatchObject([
      { outcome: 'left-out' },
      { outputs: { said: 'hi!' } },
      { output: [`${workspace} ${workspace}/outer around none`] },
    ])
    expect(attempt.notes).toContainEqual(expect.stringContaining('actions/cache@v4'))
    expect(last(attempt).output).toEqual(['hi! 1 gone []'])
  })

  test('fails with the output of its step that failed, after running those that ask to', async () => {
    bench.publish('tools/suite', {
      'check/action.yml': composite([bash('echo broken; exit 4')]),
      'action.yml': composite([
        bash('exit 1', { 'continue-on-error': true }),
        { uses: '$/check' },
        bash('echo skipped'),
        bash('echo tidy', { if: 'failure()' }),
      ]),
    })
    const { attempt } = await bench.attempt({ job: 'steps: [{ uses: tools/suite@main }]' })
    expect(last(attempt)).toMatchObject({
      outcome: 'failure',
      exitCode: 4,
      output: ['broken', '##[error]Process completed with exit code 4.'],
      children: ['failure', 'failure', 'skipped', 'success'].map((outcome) => ({ outcome })),
    })
  })

  test('that fails the job is not said to pass when a part of it was left out', async () => {
    bench.publish('tools/finish', { 'action.yml': composite([bash('true'), { uses: 'docker://alpine' }]) })
    const { attempt } = await bench.attempt({ job: 'steps: [{ uses: tools/finish@main }]' })
    expect(attempt).toMatchObject({ outcome: 'not-reached', obstacles: [{ kind: 'unsupported' }] })
  })

  test('that uses itself comes to an end', async () => {
    const { attempt } = await bench.attempt({
      files: {
        'deep/action.yml': composite([{ uses: './deep' }]),
        'wide/action.yml': composite(Array(400).fill({ uses: './wide' })),
      },
      job: 'steps: [{ uses: actions/checkout@v5 }, { uses: ./deep, continue-on-error: true }, { uses: ./wide }]',
    })
    expect(outputOf(attempt, 1)).toEqual([expect.stringContaining('max depth 9')])
    expect(outputOf(attempt, 2)).toEqual([expect.stringContaining('at most 1000 steps')])
  })
})

test('an action that cannot be had fails its step, and a Docker action is left out', async () => {
  const { attempt } = await bench.attempt({
    files: { 'image/Dockerfile': 'FROM scratch', 'broken/action.yml': 'runs: [' },
    job: `
      steps:
        - uses: actions/checkout@v5
        - { uses: tools/absent@v1, continue-on-error: true }
        - { uses: ./absent, continue-on-error: true }
        - { uses: ./broken, continue-on-error: true }
        - uses: ./image`,
  })
  expect(attempt.steps.slice(1)).toMatchObject([
    { outcome: 'failure', output: [expect.stringContaining('tools/absent@v1 could not be fetched')] },
    { outcome: 'failure', output: [expect.stringContaining("Can't find 'action.yml'")] },
    { outcome: 'failure', output: [expect.stringContaining('broken/action.yml')] },
    { outcome: 'left-out', note: expect.stringContaining('Docker') },
  ])
  expect(attempt.outcome).toBe('not-reached')
})
