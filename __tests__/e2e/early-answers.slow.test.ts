import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { unzipSync } from 'fflate'
import { ENGINE, ONCE, Workstation } from '../cli/workstation.js'
import { runAction, whenPrinted, type ActionOptions } from '../support/bundle.js'
import type { StoredRun } from '../support/github/stand-in.js'
import { cart } from '../support/project.js'

const workstation = Workstation.perTest({ hostname: 'github.localhost' })

/** An inspection that never ends keeps refail busy once it has its verdict. */
const STALLS_AFTER_VERDICT = { experiments: 'fix', 'fix-command': 'sleep 600' }
const FIRST_STEP = /^ {2}✓ /m
const TEST_NAME = 'multiplies price by quantity'

async function brokenPullRequest(steps: Parameters<typeof workstation.project.setUp>[0] = ['node --test']) {
  const { project } = workstation
  project.setUp(steps, cart())
  project.git.branch('feature')
  project.git.commit(cart('+'), 'Add instead')
  project.git.checkout('main')
  return project.pullRequest('feature')
}

function act(run: StoredRun, { inputs, env, ...options }: ActionOptions = {}) {
  return runAction({
    inputs: { 'run-id': run.url, artifact: 'false', offline: 'true', ...inputs },
    env: { ...workstation.project.env, ...env },
    ...options,
  })
}

/** The bodies of the requests that wrote a check. */
const checkWrites = () =>
  workstation.project.github.apiRequests
    .filter(({ method, path }) => method !== 'GET' && path.includes('/check-runs'))
    .map(({ body }) => JSON.parse(String(body)))

const warningsIn = (stdout: string) => stdout.split('\n').filter((line) => line.startsWith('::warning'))

describe('the action', () => {
  test('posts the diagnosis before the first replay, and updates that check and comment', async () => {
    const { github } = workstation.project
    let early: unknown
    const snapshot = () => (early = JSON.parse(JSON.stringify([github.annotations, github.comments])))
    const { outputs, report } = await act(await brokenPullRequest(), {
      inputs: { comment: 'true' },
      onStart: (child) => whenPrinted(child, FIRST_STEP, snapshot),
    })

    expect(early).toMatchObject([
      [{ path: 'cart.test.mjs', start_line: 6, annotation_level: 'warning' }],
      [{ body: expect.stringContaining(TEST_NAME) }],
    ])
    expect([outputs.cause, report.status]).toEqual(['this-change', undefined])
    const titles = checkWrites().map(({ output }) => output.title)
    expect(titles[0]).toMatch(/^In progress, test failed/)
    expect(titles.slice(1, -1)).toContainEqual(expect.stringMatching(/^In progress, reproduced/))
    expect(github.checkRuns).toMatchObject([{ title: expect.stringMatching(/^Reproduced, caused by this change/) }])
    expect(github.annotations.filter(({ path }) => path === 'cart.test.mjs')).toHaveLength(1)
    expect(github.comments).toMatchObject([{ body: expect.stringContaining(github.checkRuns[0].summary) }])
    expect(checkWrites().length).toBeLessThanOrEqual(6)
    expect(github.apiRequests.length).toBeLessThanOrEqual(30)
  })

  test('posts once when nothing will be replayed', async () => {
    await act(await brokenPullRequest(), { inputs: { 'max-replays': '0' } })
    expect(checkWrites()).toMatchObject([{ output: { annotations: [{ annotation_level: 'failure' }] } }])
  })

  test('makes up for an early answer that GitHub did not take', async () => {
    const { github } = workstation.project
    github.inject({ method: 'POST', path: /check-runs$/, fault: { status: 422, body: { message: 'Not now' } } })
    const { stdout } = await act(await brokenPullRequest(), { inputs: { experiments: 'none' } })
    expect(warningsIn(stdout)).toEqual([])
    expect(github.checkRuns).toMatchObject([{ title: expect.stringMatching(/^Reproduced/), annotations: [{}] }])
  })

  test('hides, in later answers, a secret that only the replay names', async () => {
    const secret = 'known-only-in-the-replay'
    const masks = {
      run: 'echo "::add-mask::$(echo known only in the replay | tr " " -)"',
      recorded: { output: '', exitCode: 0 },
    }
    const fails = 'echo "error: $(echo known only in the replay | tr " " -) is refused"; exit 1'
    await act(await brokenPullRequest([masks, fails]), { inputs: { experiments: 'none' } })
    const later = checkWrites().slice(1)
    expect(JSON.stringify(later)).toContain('is refused')
    expect(JSON.stringify(later)).not.toContain(secret)
  })

  test.each(['SIGINT', 'SIGTERM'] as const)('publishes what it has on %s', async (signal) => {
    const { github } = workstation.project
    const run = await brokenPullRequest()
    const { code, outputs, report, summary } = await act(run, {
      inputs: { ...STALLS_AFTER_VERDICT, artifact: 'true' },
      env: github.artifactEnv(run),
      onStart: (child) => whenPrinted(child, /Reproduced\./, () => child.kill(signal)),
    })

    expect(code).toBe(1)
    expect(report).toMatchObject({ status: 'interrupted', jobs: [{ verdict: 'reproduced' }] })
    expect(outputs).toMatchObject({ verdict: 'reproduced', 'check-url': expect.stringMatching(/^http/) })
    expect(summary).toContain(TEST_NAME)
    expect(github.checkRuns).toMatchObject([{ summary, annotations: [{}] }])
    expect(JSON.parse(Buffer.from(unzipSync(github.artifacts[0].zip)['report.json']).toString())).toEqual(report)
  })

  test('writes its own files when it is cancelled while GitHub does not answer', async () => {
    workstation.project.github.inject({ method: 'PATCH', fault: 'hang', times: Infinity })
    const { outputs, report, summary } = await act(await brokenPullRequest(), {
      inputs: STALLS_AFTER_VERDICT,
      onStart: (child) => whenPrinted(child, /Reproduced\./, () => child.kill('SIGINT')),
    })
    expect([outputs.verdict, report.status]).toEqual(['reproduced', 'interrupted'])
    expect(summary).toContain(TEST_NAME)
  })

  test('leaves a completed check when it is killed', async () => {
    const { state } = await act(await brokenPullRequest(), {
      inputs: STALLS_AFTER_VERDICT,
      onStart: (child) => whenPrinted(child, FIRST_STEP, () => child.kill('SIGKILL')),
      env: { TMPDIR: workstation.path('tmp') },
    })
    await runAction({ entry: 'post', env: { STATE_owner: state.owner } })
    expect(checkWrites()).toMatchObject([{ status: 'completed', conclusion: 'neutral' }])
  })

  test('warns of a report-dir that cannot be written, and still sets its outputs', async () => {
    const inputs = { 'max-replays': '0', 'report-dir': `${workstation.write('a-file', '')}/report` }
    const { code, stdout, outputs, report } = await act(await brokenPullRequest(), { inputs })
    expect(warningsIn(stdout)).toEqual([expect.stringContaining('a-file/report')])
    expect([code, outputs.verdict, report.jobs.length]).toEqual([0, 'not-replayed', 1])
  })
})

describe('the CLI', () => {
  test('prints each answer once on standard error, and one document on standard output', async () => {
    const { url } = await brokenPullRequest()
    const { json, stderr } = await workstation.json([url, '--offline'], { env: ENGINE })
    const answers = stderr.split('\n').filter((line) => /^[✗→]/.test(line))
    expect(answers.slice(0, 3)).toEqual([
      `✗ Test failed: ${TEST_NAME} (cart.test.mjs:6, job test)`,
      '→ Reproduced.',
      '→ Caused by this change.',
    ])
    expect(answers).toEqual([...new Set(answers)])
    expect(stderr.indexOf(TEST_NAME)).toBeLessThan(stderr.search(FIRST_STEP))
    expect(json.status).toBeUndefined()
  })

  test('keeps the verdict on Ctrl-C', async () => {
    const { url } = await brokenPullRequest()
    const flags = Object.entries(STALLS_AFTER_VERDICT).flatMap(([name, value]) => [`--${name}`, value])
    const { code, json } = await workstation.json([url, ...flags, '--offline', '--report-dir', 'report'], {
      env: ENGINE,
      onStart: (child) => whenPrinted(child, /Reproduced\./, () => child.kill('SIGINT')),
    })
    expect({ code, json }).toMatchObject({
      code: 130,
      json: { status: 'interrupted', jobs: [{ verdict: 'reproduced' }] },
    })
    expect((await workstation.json(['status'])).json).toEqual(json)
    expect(JSON.parse(readFileSync(workstation.path('report/report.json'), 'utf8'))).toEqual(json)
  })

  test('takes a replay that Ctrl-C cut short for no evidence', async () => {
    const { url } = await brokenPullRequest([{ run: 'sleep 600', recorded: { output: 'gave up', exitCode: 1 } }])
    const { code, json } = await workstation.json([url, ...ONCE], {
      env: ENGINE,
      onStart: (child) => whenPrinted(child, FIRST_STEP, () => child.kill('SIGINT')),
    })
    expect({ code, json }).toMatchObject({
      code: 130,
      json: { status: 'interrupted', jobs: [{ verdict: 'not-replayed', excerpt: ['gave up'], replays: [] }] },
    })
  })
})
