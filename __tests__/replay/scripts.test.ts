import { describe, expect, test } from '@jest/globals'
import { last, outputOf, useBench } from './bench.js'

const bench = useBench()

describe('outcomes', () => {
  test('the failing step fails, with its record as a log would hold it, and later steps do not run', async () => {
    const { attempt, events } = await bench.attempt({
      failed: 1,
      job: `
        steps:
          - run: mkdir app
          - name: Test
            working-directory: app
            run: |

              echo out \${{ github.event_name }}
              echo err >&2
              echo '::error file=a.js::it broke'
              echo '::add-mask::made-up-value'
              exit 3
          - run: echo never`,
    })
    expect(attempt).toMatchObject({ outcome: 'failed', obstacles: [], workspace: '/home/runner/work/app/app' })
    expect(attempt.steps).toHaveLength(2)
    expect(last(attempt)).toMatchObject({
      index: 1,
      name: 'Test',
      header: 'echo out push',
      exitCode: 3,
      workingDirectory: 'app',
      output: ['out push', 'err', '##[error]it broke', '##[error]Process completed with exit code 3.'],
    })
    expect(events.map(({ kind }) => kind)).toEqual([
      'step-started',
      'step-ended',
      'step-started',
      'secret',
      'step-ended',
    ])
    expect(events).toContainEqual({ kind: 'secret', value: 'made-up-value' })
    expect(attempt.machine).toMatchObject({ architecture: process.arch, osRelease: expect.stringMatching(/\w/) })
    expect(attempt.receipt).not.toEqual([])
  })

  test.each([
    ['passed', '[{ run: "true" }, { run: "true" }]', ['success', 'success']],
    ['failed-earlier', '[{ run: exit 1 }, { run: "true", if: always() }]', ['failure']],
    ['not-reached', '[{ run: "true" }, { run: exit 1, if: failure() }]', ['success', 'skipped']],
  ])('%s', async (outcome, steps, outcomes) => {
    const { attempt } = await bench.attempt({ job: `steps: ${steps}` })
    expect(attempt).toMatchObject({ outcome, obstacles: [], steps: outcomes.map((each) => ({ outcome: each })) })
  })
})

test("shells have the runner's options", async () => {
  const { attempt } = await bench.attempt({
    job: `
      steps:
        - run: false | true; echo "$BASH \${0##*.}"
        - { shell: bash, continue-on-error: true, run: 'false | true' }
        - { shell: sh, continue-on-error: true, run: 'false; echo unreachable' }
        - { shell: 'node {0} "two words" \\"quoted', run: 'console.log(process.argv.slice(2).join("|"))' }
        - { shell: 'python3 -u {0}', run: 'print(6 * 7)' }
        - { shell: node, continue-on-error: true, run: '1' }
        - run: read -r line || echo 'no input'`,
  })
  expect(attempt.steps.map(({ output }) => output)).toEqual([
    [expect.stringMatching(/bash sh$/)],
    ['##[error]Process completed with exit code 1.'],
    ['##[error]Process completed with exit code 1.'],
    ['two words|"quoted'],
    ['42'],
    [expect.stringContaining('Invalid shell option')],
    ['no input'],
  ])
  expect(attempt.obstacles).toEqual([])
})

test('defaults apply unless the step has its own, and a missing folder fails as on a runner', async () => {
  const { attempt } = await bench.attempt({
    job: `
      defaults: { run: { shell: 'python3 {0}', working-directory: app } }
      steps:
        - { shell: bash, working-directory: ., run: mkdir app }
        - run: import os; print(os.getcwd())
        - { shell: bash, working-directory: ./gone, run: pwd }`,
  })
  expect(outputOf(attempt, 1)).toEqual([`${attempt.workspace}/app`])
  expect(last(attempt).output).toEqual([
    expect.stringMatching(/start process '\S+bash' with working directory '\S+\/app\/\.\/gone'. No such file/),
  ])
  expect(attempt).toMatchObject({ outcome: 'failed', obstacles: [] })
})

test("steps get the runner's variables and event, and nothing of the host's", async () => {
  process.env.REFAIL_HOST_ONLY = 'leaked'
  const { attempt, request } = await bench.attempt({
    workflow: 'env: { LEVEL: workflow, FROM_WORKFLOW: "${{ github.repository }}" }',
    job: `
      env: { LEVEL: job, TOKEN: '\${{ secrets.NPM_TOKEN }}', GITHUB_JOB: forged }
      steps:
        - run: node -p 'require(process.env.GITHUB_EVENT_PATH).after'
        - env: { LEVEL: 'step after \${{ env.LEVEL }}', with-hyphen: kept, __proto__: plain }
          shell: node {0}
          run: console.log(JSON.stringify(Object.entries(process.env)))`,
  })
  delete process.env.REFAIL_HOST_ONLY
  const entries: [string, string][] = JSON.parse(last(attempt).output[0] ?? '')
  const env = Object.fromEntries(entries)
  expect(outputOf(attempt, 0)).toEqual([request.commit.sha])
  expect(env).toMatchObject({
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_ACTION: '__run_2',
    GITHUB_JOB: 'test',
    GITHUB_REF: 'refs/heads/main',
    GITHUB_SHA: request.commit.sha,
    GITHUB_WORKSPACE: attempt.workspace,
    RUNNER_OS: 'Linux',
    RUNNER_TEMP: '/home/runner/work/_temp',
    RUNNER_WORKSPACE: '/home/runner/work/app',
    FROM_WORKFLOW: request.run.repository.owner + '/app',
    LEVEL: 'step after job',
    TOKEN: '',
    'with-hyphen': 'kept',
  })
  expect(Object.keys(env).filter((name) => /REFAIL_HOST|GITHUB_TOKEN|^ACTIONS_/.test(name))).toEqual([])
  expect(attempt.emptySecrets).toEqual(['NPM_TOKEN'])
})

describe('environment files', () => {
  test('reach later steps and expressions', async () => {
    const { attempt } = await bench.attempt({
      job: `
        steps:
          - id: first
            run: |
              printf 'A=x<<y=z\\n\\nB<<E=F\\none\\n\\n E=F\\nE=F\\nnode_options=-r x\\nNODE_OPTIONS=-r x\\nN=a\\0b\\n' >> "$GITHUB_ENV"
              printf '/one\\n/two\\n/one\\n' >> "$GITHUB_PATH"
              printf '\\xef\\xbb\\xbfcr=kept\\r\\nempty<<E\\nE' >> "$GITHUB_OUTPUT"
              echo "now: \${A-unset}"
          - run: echo /three >> "$GITHUB_PATH"; rm "$GITHUB_ENV"; ln -sf /etc/passwd "$GITHUB_OUTPUT"
          - run: echo "$A|$B|\${NODE_OPTIONS-unset}|$N|\${{ env.A }}|\${{ steps.first.outcome }}"; echo "$PATH" | cut -d/ -f2-4`,
    })
    expect(attempt.steps[0]).toMatchObject({
      output: ['now: unset', expect.stringMatching(/^##\[error\].*NODE_OPTIONS/)],
      outputs: { cr: 'kept\r', empty: '' },
    })
    expect(attempt.steps[1]?.outputs).toEqual({})
    expect(last(attempt).output).toEqual(['x<<y=z|one', '', ' E=F|unset|a|x<<y=z|success', 'three:/one:/two:'])
  })

  test('fail their step when malformed or too large', async () => {
    const { attempt } = await bench.attempt({
      job: `
        steps:
          - { continue-on-error: true, run: 'echo nonsense >> "$GITHUB_ENV"' }
          - { continue-on-error: true, run: 'printf "a<<END\\nb\\n" >> "$GITHUB_OUTPUT"' }
          - run: head -c 2000000 /dev/zero >> "$GITHUB_ENV"`,
    })
    expect(attempt.steps.map(({ outcome, output }) => [outcome, output.at(-1)])).toEqual([
      ['failure', "##[error]Invalid format 'nonsense'"],
      ['failure', "##[error]Invalid value. Matching delimiter not found 'END'"],
      ['failure', expect.stringContaining('GITHUB_ENV is larger')],
    ])
    expect(attempt.obstacles).toMatchObject([{ kind: 'output' }])
  })
})

test('hashFiles gives what the runner gives', async () => {
  const cases = {
    "'**/*.lock'": 'a.lock b/.c/d.lock b/e.lock',
    "'b/e.lock', './a.lock'": 'b/e.lock a.lock',
    "'b', '!**/.c'": 'b/e.lock b/f(1).txt',
    "'[!b].l?ck', 'b/f(1).*'": 'a.lock b/f(1).txt',
    "format('{0}/a.lock', github.workspace), '/etc/passwd', '../*.lock'": 'a.lock',
  }
  const expected = (files: string) =>
    `for f in '${files.replaceAll(' ', "' '")}'; do openssl dgst -sha256 -binary "$f"; done | sha256sum | cut -c-64`
  const { attempt } = await bench.attempt({
    job: `steps: ${JSON.stringify([
      { run: `mkdir -p b/.c; for f in a.lock b/.c/d.lock b/e.lock 'b/f(1).txt' ../up.lock; do echo "$f" > "$f"; done` },
      ...Object.entries(cases).map(([list, files]) => ({ run: `echo \${{ hashFiles(${list}) }}; ${expected(files)}` })),
      { if: "hashFiles('*.{lock,txt}') == ''", run: 'true' },
    ])}`,
  })
  expect(attempt.outcome).toBe('passed')
  for (const { output } of attempt.steps.slice(1, -1)) {
    expect(output).toEqual([output[1], expect.stringMatching(/^\w{64}$/)])
  }
})
