import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { missesOf, type CauseHistory } from '../../bench/causes/answer.js'
import { title } from '../../bench/causes/events.js'
import { skippedWithoutSecret } from '../../bench/causes/missing-evidence.js'
import { moveToWindows, windowsOnRedBase } from '../../bench/causes/other-runs.js'
import { npmRelease } from '../../bench/causes/releases.js'
import { NODE, PYTEST } from '../../bench/causes/runners.js'
import { namesake } from '../../bench/causes/sameness.js'
import { newFailureOnRedBase, testAfterBrokenLint } from '../../bench/causes/several-failures.js'
import { flakeOnGitHub, mergeOnly, pullRequestOntoRed } from '../../bench/causes/shapes.js'
import { NODE_TEST, UNKNOWN_TOOL } from '../../bench/causes/tools.js'
import { decoy } from '../../bench/guilty-lines/bugs.js'
import { missesOf as missedLines } from '../../bench/guilty-lines/grade.js'
import { pullRequest } from '../../bench/guilty-lines/histories.js'
import { NODE as JAVASCRIPT } from '../../bench/guilty-lines/languages.js'
import { Stage } from '../../bench/harness/stage.js'

const experiments = 'repeat, base, bisect, drift, factors, changes'

const unnamed = (play: CauseHistory['play'], inputs = {}) =>
  Stage.investigate({ name: 'a test', play, inputs: { experiments, ...inputs } })

describe('a quick subset of the benchmarks, in which nothing is left to chance', () => {
  test.each([
    pullRequestOntoRed(UNKNOWN_TOOL, [0, 1]),
    mergeOnly(UNKNOWN_TOOL),
    flakeOnGitHub(NODE_TEST),
    npmRelease,
    namesake(NODE),
    newFailureOnRedBase(PYTEST, false),
    testAfterBrokenLint(NODE),
    title[0],
    skippedWithoutSecret(NODE),
    windowsOnRedBase(NODE),
  ])('$name', async (history) => {
    const found = await Stage.investigate(history)
    expect(missesOf(found, found.answer)).toEqual([])
    expect(found.apiRequests.length).toBeLessThanOrEqual(30)
  })

  test('the guilty line is named, and not the decoy beside the line that throws', async () => {
    const found = await Stage.investigate(pullRequest('a decoy', decoy, JAVASCRIPT, 1))
    expect(missedLines(found, found.answer)).toEqual([])
    expect(found.summary).toContain(found.job.cause.hunks[0].path)
  })
})

test('each commit is replayed by its own workflow, and the culprit is named with its subject and files', async () => {
  const { answer, job, summary } = await unnamed(
    async (stage) => {
      const check = (limit: string) => ({
        run: '[ $LIMIT = 2 ] || { echo "too heavy"; false; }',
        env: { LIMIT: limit },
      })
      stage.project.setUp([check('2')])
      await stage.pushGreen()
      const commit = stage.project.setUp([check('1')])
      return { run: await stage.project.push(), answer: { kind: 'this-change', commit } }
    },
    { attempts: '1' },
  )
  const files = ['.github/workflows/ci.yml']
  expect(job.cause).toMatchObject({ ...answer, subject: 'Set up CI', files })
  expect(job.lastGreen.changes).toEqual([{ subject: files[0] }])
  expect(summary).toContain(answer.commit.slice(0, 7))
})

test('a time zone that flips the result is found, from the start each time when a process is left running', async () => {
  const { job } = await unnamed(
    async ({ project }) => {
      const run = '[ "$TZ" != America/Los_Angeles ] || { echo "the date is off by one"; false; }'
      project.setUp([{ run: 'sleep 600 &', recorded: { output: '', exitCode: 0 } }, run])
      return { run: await project.push({ machine: { TZ: 'America/Los_Angeles' } }), answer: { kind: 'unknown' } }
    },
    { attempts: '1', cpus: '1' },
  )
  expect(job).toMatchObject({ verdict: 'reproduced', cause: { explanation: expect.stringContaining('TZ=America') } })
  expect(job.replays.map(({ outcome }) => outcome)).toEqual(['passed', ...Array(3).fill('same-failure')])
})

test('a Windows job is told what changed since its last green run, with no replay', async () => {
  const { job, summary } = await unnamed(async (stage) => {
    const { project } = stage
    const runOnWindows = async (version: string, exitCode: number) => {
      const steps = [
        { run: 'pip install .', recorded: { output: `Successfully installed scales-${version}`, exitCode: 0 } },
        { run: 'python weigh.py', recorded: { output: exitCode ? 'scales: not calibrated' : '', exitCode } },
      ]
      project.setUp(steps, { 'poetry.lock': version }, { 'runs-on': 'windows-latest' })
      return project.push({ imageVersion: version })
    }
    await runOnWindows('1.0', 0)
    const run = await runOnWindows('1.1', 1)
    moveToWindows(stage)
    return { run, answer: { kind: 'unknown' } }
  })
  expect(job).toMatchObject({ verdict: 'not-replayed', cause: { kind: 'unknown' }, replays: [] })
  expect(job.lastGreen.changes).toEqual([
    { subject: 'scales', before: '1.0', after: '1.1' },
    { subject: 'Runner image', before: 'windows-2025 1.0', after: 'windows-2025 1.1' },
    { subject: 'poetry.lock' },
  ])
  expect(summary).toContain('poetry.lock')
})

test('when the earlier runs cannot be read, the report says that, and not that there are none', async () => {
  const { job, report } = await unnamed(
    async (stage) => {
      stage.project.setUp(['echo "too heavy"; false'])
      stage.project.git.commit({ 'README.md': 'Scales' })
      const fault = { status: 502, body: { message: 'Bad gateway' } }
      stage.project.github.inject({ fault, path: /\/workflows\/\d+\/runs/, times: Infinity })
      return { run: await stage.project.push(), answer: { kind: 'unknown' } }
    },
    { attempts: '1' },
  )
  expect(job.cause.explanation).toContain('the earlier runs could not be read')
  expect(report.warnings).toEqual([expect.stringMatching(/^Earlier runs could not be read\..*502/)])
})

describe("a branch's first push", () => {
  const WEIGH = '[ "$(cat limit)" = 2 ] || { echo "too heavy"; false; }'
  const pushBranch = async (stage: Stage, branch: string, files = {}) => {
    stage.project.git.branch(branch)
    stage.idle(1)
    const commit = stage.project.git.commit(files)
    stage.idle(2)
    const run = await stage.project.push({ branch })
    // The stand-in's default branch is the one that is checked out.
    stage.project.git.checkout('main')
    return { run, commit }
  }

  test('is compared with the commit that it started from, and traced to its own commit and line', async () => {
    const { job, answer } = await unnamed(
      async (stage) => {
        stage.project.setUp([WEIGH], { limit: '2\n' })
        await stage.pushGreen()
        const { run, commit } = await pushBranch(stage, 'feature', { limit: '1\n' })
        return { run, answer: { kind: 'this-change', commit } }
      },
      { experiments: 'bisect, lines' },
    )
    expect(job.cause).toMatchObject({ ...answer, hunks: [{ path: 'limit', line: 1 }] })
  })

  test('is not blamed for a failure of the branch that it started from', async () => {
    const { job, answer } = await unnamed(async (stage) => {
      stage.project.setUp([WEIGH], { limit: '2\n' })
      await stage.pushGreen()
      const develop = await pushBranch(stage, 'develop', { limit: '1\n' })
      stage.project.git.checkout('develop')
      return { run: (await pushBranch(stage, 'feature')).run, answer: { kind: 'unknown', commit: develop.run.headSha } }
    })
    const explanation = `It fails the same way on the branch's starting point (${answer.commit.slice(0, 7)}).`
    expect(job.cause).toEqual({ kind: 'unknown', explanation })
  })

  test('is not blamed for a commit of another branch that started no run', async () => {
    const { job, answer } = await unnamed(async (stage) => {
      stage.project.setUp([WEIGH], { limit: '2\n' })
      await stage.pushGreen()
      const commit = stage.project.git.commit({ limit: '1\n' }, 'Lower the limit [skip ci]')
      return { run: (await pushBranch(stage, 'feature')).run, answer: { kind: 'unknown', commit } }
    })
    const explanation = `It fails the same way on the branch's starting point (${answer.commit.slice(0, 7)}).`
    expect(job.cause).toEqual({ kind: 'unknown', explanation })
  })

  test('is not blamed for a failure of a branch that has since been deleted', async () => {
    const { job, answer } = await unnamed(async (stage) => {
      stage.project.setUp([WEIGH], { limit: '2\n' })
      await stage.pushGreen()
      const develop = await pushBranch(stage, 'develop', { limit: '1\n' })
      stage.project.git.checkout('develop')
      const { run } = await pushBranch(stage, 'feature')
      stage.project.git.git('branch', '-D', 'develop')
      return { run, answer: { kind: 'unknown', commit: develop.run.headSha } }
    })
    const explanation = `It fails the same way on the branch's starting point (${answer.commit.slice(0, 7)}).`
    expect(job.cause).toEqual({ kind: 'unknown', explanation })
  })

  test('has no known starting point when the other branches cannot be fetched, and the report says so', async () => {
    const { job, report } = await unnamed(async (stage) => {
      const { git } = stage.project
      stage.project.setUp([WEIGH], { limit: '2\n' })
      await stage.pushGreen()
      git.commit({ limit: '1\n' }, 'Lower the limit [skip ci]')
      git.branch('damaged')
      const lost = git.commit({ note: 'lost' })
      git.commit()
      git.checkout('main')
      const { run } = await pushBranch(stage, 'feature')
      rmSync(join(git.gitDir, 'objects', lost.slice(0, 2), lost.slice(2)))
      return { run, answer: { kind: 'unknown' } }
    })
    expect(job.cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('the parent') })
    expect(report.warnings).toEqual([expect.stringMatching(/^The branch's starting point could not be found\./)])
  })

  test('is not blamed for a broken default branch that it has merged', async () => {
    const { job } = await unnamed(async (stage) => {
      const { git } = stage.project
      stage.project.setUp([WEIGH], { limit: '2\n' })
      await stage.pushGreen()
      git.branch('feature')
      stage.idle(1)
      git.checkout('main')
      git.commit({ limit: '1\n' })
      git.checkout('feature')
      git.git('merge', '--no-edit', 'main')
      stage.idle(1)
      const run = await stage.project.push({ branch: 'feature' })
      git.checkout('main')
      return { run, answer: { kind: 'unknown' } }
    })
    expect(job.cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('the parent') })
  })

  test.each(['main', 'v1'])('is not what a push to %s is, though it has no earlier run', async (name) => {
    const { job } = await unnamed(async (stage) => {
      const { git } = stage.project
      stage.project.setUp([WEIGH], { limit: '2\n' })
      git.git('branch', 'stale')
      if (name === 'v1') git.branch('release')
      git.commit({ limit: '1\n' })
      stage.idle(2)
      const run = await stage.project.push({ branch: name })
      if (name === 'v1') {
        git.tag(name)
        git.checkout('main')
        git.git('branch', '-D', 'release')
      }
      return { run, answer: { kind: 'unknown' } }
    })
    expect(job.cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('the parent') })
  })

  test.each(['main', 'develop'])('has no known starting point once it is merged into %s', async (target) => {
    const { job } = await unnamed(async (stage) => {
      stage.project.setUp([WEIGH], { limit: '2\n' })
      await stage.pushGreen()
      if (target !== 'main') stage.project.git.branch(target)
      stage.project.git.commit({ limit: '1\n' }, 'Lower the limit [skip ci]')
      const { run } = await pushBranch(stage, 'feature')
      stage.project.git.checkout(target)
      stage.project.git.git('merge', '--ff-only', 'feature')
      return { run, answer: { kind: 'unknown' } }
    })
    expect(job.cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('the parent') })
  })

  test('is not excused by a check of its own name, which fails on every commit', async () => {
    const { job } = await unnamed(async (stage) => {
      stage.project.setUp(['[ "$GITHUB_REF_NAME" = main ] || { echo "the name is not allowed"; false; }'])
      await stage.pushGreen()
      return { run: (await pushBranch(stage, 'feature')).run, answer: { kind: 'unknown' } }
    })
    expect(job.cause.kind).toBe('unknown')
  })
})
