import { describe, expect, test } from '@jest/globals'
import {
  findGreenOfPullRequest,
  findHistory,
  passingAttempt,
  readOtherAttempts,
} from '../../src/experiments/history/branch-history.js'
import { referenceCommitsOf } from '../../src/experiments/history/reference-commits.js'
import type { Job, PullRequest, Run, RunReader } from '../../src/model/run.js'
import type { Commit } from '../../src/model/source.js'

const job = (conclusion: string, step = conclusion, name = 'test') =>
  ({ name, conclusion, steps: [{ name: 'Test', conclusion: step }] }) as unknown as Job
const [RED, GREEN] = [job('failure'), job('success')]

type PastRun = Run & { jobs: Job[] }
const run = (headSha: string, jobs: Job[], rest: Partial<Run> = {}) => {
  const conclusion = jobs.every((each) => each.conclusion === 'success') ? 'success' : 'failure'
  return { headSha, jobs, conclusion, event: 'push', headBranch: 'main', attempt: 1, ...rest } as PastRun
}
const readerOf = (earlier: PastRun[], opened: string[] = []) =>
  ({
    earlierRuns: async (_, branch) => earlier.filter(({ headBranch }) => headBranch === branch),
    jobs: async ({ jobs, headSha }: PastRun) => (opened.push(headSha), jobs),
  }) as RunReader

const PULL_REQUEST = { baseRef: 'main', baseSha: 'named base' } as PullRequest
const OF_PULL_REQUEST = { event: 'pull_request', headBranch: 'feature' }

describe('the last green run', () => {
  test.each<[string, PastRun[], string | undefined]>([
    ['may be a red run in which this job passed', [run('b', [GREEN, job('failure', 'failure', 'lint')])], 'b'],
    ['is not one that skipped the step', [run('b', [job('success', 'skipped')]), run('a', [GREEN])], 'a'],
    ['is not one without the job', [run('b', [job('success', 'success', 'lint')]), run('a', [GREEN])], 'a'],
    ['is not one with two jobs of that name', [run('b', [GREEN, GREEN])], undefined],
    ["is not a pull request's", [run('b', [GREEN], { event: 'pull_request' }), run('a', [GREEN])], 'a'],
  ])('%s', async (_, earlier, sha) => {
    const { lastGreen } = await findHistory(run('c', [RED]), RED, undefined, readerOf(earlier))
    expect(lastGreen?.run.headSha).toBe(sha)
  })

  test('is found behind many red runs without opening each', async () => {
    const opened: string[] = []
    const earlier = [...Array.from({ length: 50 }, (_, index) => run(`red ${index}`, [RED])), run('a', [GREEN])]
    const { previous, lastGreen } = await findHistory(run('c', [RED]), RED, undefined, readerOf(earlier, opened))
    expect([previous.headSha, lastGreen.run.headSha, opened]).toEqual(['red 0', 'a', ['red 0', 'red 1', 'a']])
  })

  test("of a pull request is its base branch's, and its own runs are a fork's only by name", async () => {
    const reader = readerOf([run('own', [GREEN], OF_PULL_REQUEST), run('base', [GREEN])])
    const failed = run('c', [RED], OF_PULL_REQUEST)
    expect((await findHistory(failed, RED, PULL_REQUEST, reader)).lastGreen.run.headSha).toBe('base')
    expect((await findGreenOfPullRequest(failed, RED, reader)).run.headSha).toBe('own')
    expect(await findGreenOfPullRequest({ ...failed, fromFork: true }, RED, reader)).toBeUndefined()
  })
})

test.each<[Job[], number, number | undefined]>([
  [[GREEN, RED], 2, 1],
  [[RED, RED, GREEN], 1, 3],
  [[RED, job('cancelled'), job('success', 'skipped')], 1, undefined],
])('another attempt that passed is found, earlier or later (%#)', async (attempts, attempt, passing) => {
  const reader = {
    run: async () => ({ attempt: attempts.length }),
    jobs: async (other: Run) => [attempts[other.attempt - 1]],
  } as unknown as RunReader
  expect(passingAttempt([RED], await readOtherAttempts(run('c', [RED], { attempt }), reader))).toBe(passing)
})

test('an attempt in which only some of the alike jobs passed shows no flake', async () => {
  const other = { ...RED, name: 'other leg' }
  const reader = { run: async () => ({ attempt: 2 }), jobs: async () => [GREEN, other] } as unknown as RunReader
  expect(passingAttempt([RED, other], await readOtherAttempts(run('c', [RED], { attempt: 1 }), reader))).toBeUndefined()
})

describe('the commits to compare with', () => {
  const commit = (sha: string, ...parents: string[]) => ({ sha, parents }) as unknown as Commit
  const [head, merge, other] = [
    commit('head', 'parent'),
    commit('merge', 'base', 'head'),
    commit('other', 'its parent'),
  ]
  const history = { previous: run('previous', []), lastGreen: { run: run('green', []), job: GREEN } }
  const ofPullRequest = (base: string) => ({ lastGreen: 'green', pullRequest: { base, head: 'head' } })

  test.each([
    ['push', head, head, { lastGreen: 'green', previous: 'previous', parent: 'parent', hasNoChange: false }],
    ['schedule', head, head, { lastGreen: 'green', previous: 'previous', parent: 'parent', hasNoChange: true }],
    ['merge_group', head, head, { lastGreen: 'green', previous: 'parent', parent: 'parent', hasNoChange: false }],
    ['push', head, other, { parent: 'its parent' }],
    ['pull_request', merge, merge, ofPullRequest('base')],
    ['pull_request', merge, head, ofPullRequest('base')],
    ['pull_request_target', other, head, ofPullRequest('named base')],
    ['pull_request_target', other, other, {}],
  ])('for a %s at %j that tested %j', (event, at, tested, expected) => {
    const pullRequest = event.startsWith('pull_request') ? PULL_REQUEST : undefined
    const landmarks = referenceCommitsOf({ run: run('head', [], { event }), pullRequest, commit: at, tested }, history)
    expect(landmarks).toEqual({ tested: tested.sha, ...expected })
  })
})
