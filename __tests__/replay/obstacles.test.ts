import { describe, expect, test } from '@jest/globals'
import { last, useBench, withSteps } from './bench.js'

const bench = useBench()

describe('a failing step', () => {
  test.each([
    ['missing-tool', 'no-such-tool --version', 'no-such-tool was not found'],
    ['missing-tool', `node -e "require('child_process').spawn('no-such-tool')"`, 'no-such-tool was not found'],
    ['missing-tool', 'exit 127', 'a command was not found'],
    ['missing-secret', 'test -n "${{ secrets.API_KEY }}"', 'API_KEY'],
    ['root', 'sudo touch /etc/motd', 'sudo touch'],
    ['denied-host', 'git ls-remote https://code.example/x', 'code.example'],
    ['unsupported', "echo ${{ fromJSON('') }}", 'template is not valid'],
    ['unsupported', 'echo Cannot connect to the Docker daemon; exit 1', 'Docker daemon'],
  ])('meets a %s obstacle in `%s`, and is not left out for it', async (kind, run, detail) => {
    const { attempt } = await bench.attempt({ job: `steps: ${JSON.stringify([{ run }])}` })
    expect(attempt).toMatchObject({ outcome: 'failed', obstacles: [{ kind, detail: expect.stringContaining(detail) }] })
  })

  test('is not excused by what did no harm to other steps', async () => {
    const { attempt } = await bench.attempt({
      job: `
        steps:
          - run: no-such-tool || true
          - run: echo "\${{ secrets.OPTIONAL }}"
          - uses: actions/cache@v4
          - run: exit 1`,
    })
    expect(attempt).toMatchObject({ outcome: 'failed', obstacles: [], emptySecrets: ['OPTIONAL'] })
    expect(attempt.steps[2]).toMatchObject({ outcome: 'left-out', note: expect.stringContaining('cache') })
  })
})

test('earlier steps that lack a secret or Docker are left out visibly, and the job goes on', async () => {
  const { attempt } = await bench.attempt({
    files: { 'up.sh': '#!/bin/sh\necho "Cannot connect to the Docker daemon at unix:///x"; exit 1' },
    job: `
      steps:
        - uses: actions/checkout@v5
        - { name: Licence, id: licence, env: { KEY: '\${{ secrets.KEY }}' }, run: 'test -n "$KEY"' }
        - { name: Hidden, run: ./up.sh }
        - { name: Plain, run: docker compose up }
        - run: echo \${{ steps.licence.outcome }}`,
  })
  expect(attempt.steps.map(({ outcome }) => outcome)).toEqual([
    'success',
    'left-out',
    'left-out',
    'left-out',
    'success',
  ])
  expect(attempt.obstacles).toMatchObject([
    { kind: 'missing-secret', detail: expect.stringMatching(/"Licence" was left out.*KEY/) },
    { kind: 'unsupported', detail: expect.stringMatching(/"Hidden" was left out.*Docker/) },
    { kind: 'skipped-step', detail: expect.stringMatching(/"Plain" was left out.*Docker/) },
  ])
  expect(last(attempt).output).toEqual(['success'])
})

test.each([
  ['a step of a kind that cannot run', 'steps: [{ wait-all: null }]'],
  ['a job whose env cannot be evaluated', `env: { A: "\${{ fromJSON('') }}" }\nsteps: [{ run: 'true' }]`],
])('%s is not reached', async (_, job) => {
  const { attempt } = await bench.attempt({ job })
  expect(attempt).toMatchObject({ outcome: 'not-reached', obstacles: [{ kind: 'unsupported' }] })
})

describe('time', () => {
  test.each([
    [
      "The action 'Hang' has timed out after 0.01 minutes.",
      'steps: [{ name: Hang, timeout-minutes: 0.01, run: sleep 600 }]',
    ],
    ['The operation was canceled.', 'timeout-minutes: 0.01\nsteps: [{ run: sleep 600 }]'],
  ])("the workflow's own timeout is the step's failure: %s", async (message, job) => {
    const { attempt } = await bench.attempt({ job })
    expect(attempt).toMatchObject({ outcome: 'failed', obstacles: [] })
    expect(last(attempt).output).toEqual([`##[error]${message}`])
  })

  test("an earlier step's timeout may be the replay's doing", async () => {
    const { attempt } = await bench.attempt({ job: 'steps: [{ timeout-minutes: 0.01, run: sleep 600 }, { run: ls }]' })
    expect(attempt).toMatchObject({ outcome: 'failed-earlier', obstacles: [{ kind: 'time' }] })
  })

  test("the attempt's own is an obstacle, and no secret excuses it", async () => {
    const { attempt } = await bench.attempt(
      { job: 'steps: [{ run: sleep 600 }, { run: ls }]', plan: withSteps(() => ({ secrets: ['KEY'] })) },
      { timeoutSeconds: 3 },
    )
    expect(attempt.outcome).toBe('failed-earlier')
    expect(attempt.obstacles).toContainEqual(expect.objectContaining({ kind: 'time' }))
  })
})
