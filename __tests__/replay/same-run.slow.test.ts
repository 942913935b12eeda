import { describe, expect, test } from '@jest/globals'
import type { JobPlan } from '../../src/model/plan.js'
import { nodeAction } from '../support/runner/recorded-jobs.js'
import { last, outputOf, useBench, withSteps } from './bench.js'

const bench = useBench()
const CHECKOUT = { uses: 'actions/checkout@v5' }
const jobOf = (...steps: object[]) => `steps: ${JSON.stringify(steps)}`

describe('a step that fetches from origin', () => {
  test("gets a private repository's branches, tags and pull request, with no token in the sandbox", async () => {
    const project = bench.project({ 'a.txt': 'a' })
    const { git, name } = project
    bench.github.repository(name).private = true
    git.tag('v1')
    git.branch('feature')
    const head = git.commit({ 'b.txt': 'b' })
    git.checkout('main')
    const sha = git.pullRequest(7, 'feature')
    const script = `git fetch -q --unshallow --tags origin main refs/pull/7/head:refs/heads/theirs
      git diff --name-only origin/main...theirs; git describe --tags origin/main; git remote get-url origin
      git ls-remote --symref origin HEAD | head -1; git config --list | grep -c -e ${bench.github.token} -e extraheader || true
      git push origin HEAD:main 2>&1 | head -1`
    const { attempt } = await bench.attempt({
      ...{ project, sha, pullRequest: { number: 7, headSha: head } },
      job: jobOf(CHECKOUT, { run: script }),
    })
    expect(last(attempt).output).toEqual([
      ...['b.txt', 'v1', `${bench.github.serverUrl}/${name}`, 'ref: refs/heads/main\tHEAD', '0'],
      'refail: a replay cannot push.',
    ])
    expect(attempt.obstacles).toEqual([])
  })

  test('goes through the allowlist once the remote points elsewhere', async () => {
    const run = 'git remote set-url origin https://code.example/other; git fetch origin'
    expect((await bench.attempt({ job: jobOf(CHECKOUT, { run }) })).attempt.deniedHosts).toEqual(['code.example'])
  })
})

test('the event file has the values that the log shows, and the inputs of a manual run', async () => {
  const recorded = { 'github.event.client_payload.suite': 'slow', 'github.event.ref': 'forged' }
  const plan = (given: JobPlan) => ({ ...withSteps(() => ({ recorded }))(given), contexts: { inputs: { level: 3 } } })
  const run = `node -p 'e = require(process.env.GITHUB_EVENT_PATH); [e.client_payload.suite, e.inputs.level, e.ref].join()'`
  const { attempt } = await bench.attempt({ job: jobOf({ run }), run: { event: 'workflow_dispatch' }, plan })
  expect(last(attempt).output).toEqual(['slow,3,refs/heads/main'])
})

describe('a set-up action that does not run', () => {
  const setUpNode = (inputs: object = {}) => ({ uses: 'actions/setup-node@v6', with: inputs })

  test('still exports what the log shows, except for folders that this machine lacks', async () => {
    const loggedExports = { MODE: 'local', OWN_HOME: '/home/runner/.own', THERE: '/usr/bin', GONE: '/opt/gone' }
    const { attempt } = await bench.attempt({
      job: jobOf(setUpNode(), { run: 'echo $MODE $OWN_HOME $THERE ${GONE-unset}' }),
      plan: withSteps((index) => (index === 0 ? { loggedExports } : {})),
    })
    expect(last(attempt).output).toEqual(['local /home/runner/.own /usr/bin unset'])
  })

  test('leaves PATH alone with update-environment: false', async () => {
    const python = { uses: 'actions/setup-python@v6', with: { 'update-environment': false } }
    const { attempt } = await bench.attempt({ job: jobOf({ run: 'echo $PATH' }, python, { run: 'echo $PATH' }) })
    expect(last(attempt).output).toEqual(outputOf(attempt, 0))
  })

  test("writes Maven's list of toolchains", async () => {
    const folder = `/opt/hostedtoolcache/Java_Zulu_jdk/21.0.1/${process.arch}`
    const java = { uses: 'actions/setup-java@v5', with: { distribution: 'zulu', 'java-version': 21 } }
    const steps = [{ run: `mkdir -p ${folder}; touch ${folder}.complete` }, java, { run: 'cat ~/.m2/toolchains.xml' }]
    const [xml] = last((await bench.attempt({ job: jobOf(...steps) })).attempt).output
    expect(xml).toContain(`<version>21</version><vendor>zulu</vendor></provides><configuration><jdkHome>${folder}<`)
  })

  test('for sccache leaves a wrapper that only runs the compiler', async () => {
    const steps = [
      { uses: 'mozilla-actions/sccache-action@v0.0.9' },
      { run: 'sccache echo built; sccache --show-stats' },
    ]
    const { attempt } = await bench.attempt({ job: jobOf(...steps) })
    expect([last(attempt).output, attempt.obstacles]).toEqual([['built'], []])
  })
})

describe.each([
  ['astral-sh/setup-uv', 'uv', 'VERSION', { 'uv.toml': 'required-version = "0.8.0"' }],
  ['pnpm/action-setup', 'pnpm', 'VERSION', { 'package.json': '{ "packageManager": "pnpm@0.8.0" }' }],
  ['oven-sh/setup-bun', 'bun', 'BUN-VERSION', { 'package.json': '{ "engines": { "bun": "0.8.0" } }' }],
])('%s', (action, tool, input, filesWithVersion) => {
  test.each([
    ['the version in the log', {}, '0.9.1'],
    ['no version, when the repository names one', filesWithVersion, 'undefined'],
  ])('is given %s', async (_, files, version) => {
    bench.publish(action, nodeAction(`console.log(String(process.env['INPUT_${input}']))`))
    const { attempt } = await bench.attempt({
      files,
      job: jobOf(CHECKOUT, { uses: `${action}@main` }, { run: 'true' }),
      plan: (plan) => ({ ...plan, toolVersions: { [tool]: '0.9.1' } }),
    })
    expect(outputOf(attempt, 1)).toEqual([version])
  })
})

test('an action that looks for a cache gets a miss from both versions of the service', async () => {
  const main = `const { ACTIONS_RESULTS_URL: v2, ACTIONS_CACHE_URL: v1 } = process.env
    fetch(v2 + 'twirp/github.actions.results.api.v1.CacheService/GetCacheEntryDownloadURL', { method: 'POST' })
      .then(async (reply) => console.log(await reply.text(), (await fetch(v1 + '_apis/artifactcache/cache?keys=a')).status))`
  const { attempt } = await bench.attempt({ files: nodeAction(main), job: jobOf(CHECKOUT, { uses: './' }) })
  expect(last(attempt).output).toEqual(['{"ok":false} 204'])
})

describe('an action that asks for a newer Node.js than refail has', () => {
  const files = { 'action.yml': 'runs: { using: node98, main: main.cjs }', 'main.cjs': 'process.exitCode = 1' }

  test("gets the tool cache's", async () => {
    const folder = `/opt/hostedtoolcache/node/98.1.0/${process.arch}`
    const run = `mkdir -p ${folder}/bin; touch ${folder}.complete; cp /usr/bin/echo ${folder}/bin/node`
    const { attempt } = await bench.attempt({ files, job: jobOf(CHECKOUT, { run }, { uses: './' }) })
    expect(last(attempt).output).toEqual([expect.stringMatching(/\/main\.cjs$/)])
  })

  test('or else says so', async () => {
    const { attempt } = await bench.attempt({ files, job: jobOf(CHECKOUT, { uses: './' }) })
    expect(attempt.obstacles).toMatchObject([{ detail: expect.stringContaining('asks for Node.js 98') }])
  })
})
