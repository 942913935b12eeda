import { describe, expect, test } from '@jest/globals'
import { observeReplay, observeTestedCommit, summariseReplay } from '../../src/experiments/observation.js'
import { diagnosisOf, failuresIn, goTests, replayOf } from './replays.js'

const FAILURES = failuresIn(goTests({ TestTotal: 'got 5, want 6', TestTax: 'got 1, want 2' }))
const MEMORY = { kind: 'memory', detail: 'The step ran out of memory.', setting: 'memory' }

describe('a replay of any tree', () => {
  test.each([
    [{ TestTotal: 'got 5, want 6', TestTax: 'got 1, want 2' }, ['same', 'same'], 'same-failure'],
    [{ TestTotal: 'got 5, want 6', TestTax: 'PASS' }, ['same', 'passed'], 'partly-same-failure'],
    [{ TestTotal: 'got 7, want 6', TestTax: 'SKIP' }, ['other', 'skipped'], 'other-failure'],
  ])('gives each failure its own outcome: %j', (tests, outcomes, summary) => {
    const replay = replayOf('failed', goTests(tests))
    const findings = observeReplay(replay, FAILURES)
    expect(findings).toEqual({ outcomes })
    expect(summariseReplay(replay, findings, true)).toBe(summary)
  })

  test('does not clear a tree on which the failing test only has another name', () => {
    const replay = replayOf('failed', goTests({ TestSum: 'got 5, want 6', TestTax: 'PASS' }))
    expect(observeReplay(replay, FAILURES).outcomes).toEqual(['other', 'passed'])
  })

  test('shows no pass when a limit cut the step short, even if it exited with 0', () => {
    const replay = replayOf('passed', goTests({ TestTotal: 'PASS', TestTax: 'PASS' }), { obstacles: [MEMORY] })
    expect(observeReplay(replay, FAILURES)).toEqual({
      outcomes: ['not-reached', 'not-reached'],
      problem: 'The step ran out of memory. The memory setting changes that.',
      isBlocked: true,
    })
  })

  test('is blocked by a failure of its own, if it is of a kind that the sandbox causes', () => {
    const own = (message: string) => observeReplay(replayOf('failed', goTests({ TestCache: message })), FAILURES)
    expect(own('mkdir /opt/cache: read-only file system')).toMatchObject({
      problem: expect.stringContaining('`TestCache` failed on a read-only file system'),
      isBlocked: true,
    })
    expect(own('the cache is stale').isBlocked).toBeUndefined()
  })

  test('names the earlier step that failed', () => {
    const rest = { outcome: 'failed-earlier', diagnoses: [], earlierFailure: diagnosisOf('error: no such package') }
    expect(observeReplay(replayOf('failed', '', { ...rest, steps: [{ name: 'Install' }] }), FAILURES)).toEqual({
      outcomes: ['not-reached', 'not-reached'],
      problem: 'An earlier step, "Install", failed.',
    })
  })
})

describe('a replay of the tested commit', () => {
  const emptySecrets = ['API_KEY']

  test('is blocked when it passes only by skipping what failed', () => {
    const replay = replayOf('passed', goTests({ TestTotal: 'SKIP', TestTax: 'SKIP' }), { emptySecrets })
    expect(observeTestedCommit(replay, FAILURES)).toMatchObject({
      problem: expect.stringContaining('These secrets are empty in a replay: API_KEY.'),
      isBlocked: true,
    })
  })

  test.each([
    ['No key, skipping the upload', 'skipped'],
    ['Uploaded 3 files', 'passed'],
  ])("goes by an unknown tool's own word: %s", (output, outcome) => {
    const failures = failuresIn('error: the upload was rejected')
    expect(observeTestedCommit(replayOf('passed', output, { emptySecrets }), failures).outcomes).toEqual([outcome])
  })
})
