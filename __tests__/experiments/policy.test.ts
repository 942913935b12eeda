import { describe, expect, test } from '@jest/globals'
import { repeatsOf } from '../../src/experiments/repeats.js'
import {
  chain,
  DENIED,
  diagnosisOf,
  FAILS,
  FAILS_OTHERWISE,
  simulate,
  TIMEOUT_SECONDS,
  type Behaviour,
  type World,
} from './simulation.js'

/** A push of m1 to m8 onto the green m0, in which m5 brings the failure. */
const push = (odd: Record<string, Behaviour> = {}, rest: Partial<World> = {}) =>
  simulate({
    graph: chain('m', 9),
    tested: 'm8',
    previous: 'm0',
    lastGreen: 'm0',
    behave: ({ commit }) => odd[commit] ?? (commit >= 'm5' ? FAILS : 'passes'),
    ...rest,
  })

const inTurn = (...script: Behaviour[]) => push({}, { enabled: [], behave: (_, turn) => script[turn] })

describe('the order', () => {
  test('the base goes first, and the repeats before any bisecting', async () => {
    expect((await push()).replays.join(', ')).toBe(
      'reproduce m8, last-green m0, repeat m8, repeat m8, bisect m4, bisect m6, bisect m5, confirm m4, confirm m4, confirm m5',
    )
  })

  test('repeats go first when a snapshot makes them far cheaper, and not when services rule it out', async () => {
    const slowInstall = { installSeconds: 300, stepSeconds: 2 }
    expect((await push({}, slowInstall)).replays[1]).toBe('repeat m8')
    expect((await push({}, { ...slowInstall, canSnapshot: false })).replays[1]).toBe('last-green m0')
  })
})

describe('the budget', () => {
  test('what has been shown when it runs out is kept, and no commit is named', async () => {
    const { cause, ranOutOfTime } = await push({}, { budgetSeconds: 45 })
    const explanation = 'The step passes on m4, and one of the next 4 commits brought the failure.'
    expect({ cause, ranOutOfTime }).toEqual({ cause: { kind: 'this-change', explanation }, ranOutOfTime: true })
  })

  test.each<Behaviour>(['hangs', 'is slow to fetch'])(
    'a replay that %s until it ends is not reported, and does not count against its commit',
    async (m0) => {
      const { replays, cause, ranOutOfTime } = await push({ m0 }, { budgetSeconds: 100 })
      expect([replays, cause, ranOutOfTime]).toEqual([['reproduce m8'], { kind: 'unknown' }, true])
    },
  )

  test('a commit that hangs is stepped round', async () => {
    const { cause, ranOutOfTime } = await push({ m6: 'hangs' }, { budgetSeconds: TIMEOUT_SECONDS + 200 })
    expect([cause.commit, ranOutOfTime]).toEqual(['m5', false])
  })

  test('a first replay that runs out of time is blocked, with the setting', async () => {
    const reason = 'The step was stopped. The timeout setting lifts that.'
    expect(await push({ m8: 'hangs' })).toMatchObject({ verdict: 'blocked', reason, replays: ['reproduce m8'] })
  })
})

describe('which failures count as the same on another commit', () => {
  const inOtherWords = { total: 'ECONNREFUSED', tax: 'ECONNREFUSED' }

  test.each<[string, Behaviour, string]>([
    ['the same tests in other words', { fails: inOtherWords }, 'drift'],
    ['the same messages and more tests', { fails: { ...FAILS.fails, ...FAILS_OTHERWISE.fails } }, 'drift'],
    ['the same messages after a refused host', { ...FAILS, obstacles: [DENIED] }, 'drift'],
    ['other messages and more tests', { fails: { ...inOtherWords, ...FAILS_OTHERWISE.fails } }, 'this-change'],
    ['other messages after a refused host', { fails: inOtherWords, obstacles: [DENIED] }, 'this-change'],
    ['the same failure on some other commit than was asked for', { ...FAILS, checkedOutSha: 'm8' }, 'this-change'],
  ])('%s', async (_, green, kind) => {
    const { cause } = await push({ m0: green, m7: 'passes' })
    expect(cause.kind).toBe(kind)
  })

  test("a match that may be the sandbox's doing stands, and nobody is blamed for it", async () => {
    const { verdict, cause } = await push({}, { behave: () => ({ fails: inOtherWords, obstacles: [DENIED] }) })
    expect([verdict, cause.kind]).toEqual(['reproduced', 'unknown'])
  })

  test('a culprit behind a commit that fails otherwise is given as a range', async () => {
    expect((await push({ m4: FAILS_OTHERWISE })).cause).toEqual({
      kind: 'this-change',
      explanation: expect.stringMatching(
        /^The step passes on m3, and one of the next 2 commits .* fail in another way/,
      ),
    })
  })

  test('what every replay takes from the failed run is not called drift', async () => {
    expect((await push({}, { dependsOnRun: true, behave: () => FAILS })).cause.kind).toBe('unknown')
    expect((await push({}, { dependsOnRun: true })).cause.commit).toBe('m5')
  })
})

describe('drift', () => {
  const drifted = (...asOf: Behaviour[]) =>
    push({}, { canResolveAsOf: true, behave: ({ purpose }) => (purpose === 'as-of' ? asOf.shift() : FAILS) })

  test('is proven by two passes with the packages of then', async () => {
    const { cause, replays } = await drifted('passes', 'passes')
    expect(cause).toEqual({ kind: 'drift', explanation: expect.stringContaining('passes with packages as of') })
    expect(replays.slice(-4)).toEqual(['confirm m0', 'confirm m0', 'as-of m0', 'as-of m0'])
  })

  test('stands unproven when the packages of then fail too, and is a flake when they do both', async () => {
    expect((await drifted(FAILS)).cause).toEqual({ kind: 'drift', explanation: expect.stringContaining('outside') })
    expect((await drifted('passes', FAILS)).cause.kind).toBe('flaky')
  })

  test('needs no other commit when the failing one was green before', async () => {
    const { cause, replays } = await push({}, { lastGreen: 'm8', previous: 'm8' })
    expect([cause.kind, replays.length]).toEqual(['drift', 3])
  })
})

test('a head that is tested alone is not blamed for what its base has since mended', async () => {
  const { cause } = await simulate({
    graph: { ...chain('m', 2), ...chain('b', 3, 'm0') },
    tested: 'b2',
    pullRequest: { base: 'm1', head: 'b2' },
    behave: ({ commit }) => (commit === 'm1' ? 'passes' : FAILS),
  })
  expect(cause).toEqual({ kind: 'already-broken', explanation: expect.stringContaining('m0, where this branch began') })
})

describe('when the replay passes', () => {
  const under = (label: string, ...script: Behaviour[]) =>
    push({}, { behave: ({ factor }) => (factor?.label === label ? script.shift() : 'passes') })

  test('each factor is tried once', async () => {
    const { verdict, reason, replays } = await under('none')
    expect([verdict, reason]).toEqual(['not-reproduced', '"Test" passed in 3 of 3 replays.'])
    expect(replays.slice(3).join(', ')).toBe(
      'factor one CPU, factor TZ=America/Los_Angeles, factor TZ=Pacific/Kiritimati, factor LC_ALL=C, factor LC_ALL=de_DE.UTF-8',
    )
  })

  test('one that flips it three times running is reported', async () => {
    expect(await under('LC_ALL=C', FAILS, FAILS, FAILS)).toMatchObject({
      verdict: 'reproduced',
      reason: 'The same 2 tests failed in 3 of 3 replays with LC_ALL=C. Without, "Test" passed in 3 of 3 replays.',
      cause: { kind: 'unknown', explanation: 'It depends on the machine: LC_ALL=C brings it on.' },
    })
  })

  test('one that flips it by chance shows a flake, and one with a failure of its own shows nothing', async () => {
    expect((await under('one CPU', FAILS, 'passes')).verdict).toBe('flaky')
    expect((await under('LC_ALL=C', FAILS_OTHERWISE)).verdict).toBe('not-reproduced')
  })

  test('a CPU limit that could not be applied is not reported', async () => {
    const { replays } = await under('one CPU', {
      ...FAILS,
      obstacles: [{ kind: 'unsupported', detail: 'No snapshot.' }],
    })
    expect(replays).not.toContain('factor one CPU')
  })
})

describe('repeats', () => {
  test.each<[Behaviour[], string]>([
    [[FAILS, 'passes', FAILS], 'flaky'],
    [['passes', { fails: { total: '' } }, 'passes'], 'flaky'],
    [[FAILS_OTHERWISE, FAILS, FAILS], 'reproduced'],
    [[{ fails: { total: '' } }, FAILS_OTHERWISE, FAILS_OTHERWISE], 'partly-reproduced'],
    [['passes', FAILS_OTHERWISE, 'passes'], 'different-failure'],
    [[{ ...FAILS_OTHERWISE, obstacles: [DENIED] }], 'blocked'],
  ])('%j are %s', async (script, verdict) => {
    const result = await inTurn(...script)
    expect([result.verdict, result.replays.length]).toEqual([verdict, script.length])
  })

  test('an attempt that passed on GitHub makes it flaky, whatever the replays do', async () => {
    expect(await push({}, { passedInAttempt: 2 })).toMatchObject({
      verdict: 'flaky',
      reason: 'The step failed in 3 of 3 replays. This job passed on the same commit in attempt 2 of the run.',
    })
  })

  test("give k of n for the step and for each test, with Wilson's interval", async () => {
    const { results } = await inTurn(FAILS, 'passes', { fails: { total: '' } })
    expect(repeatsOf(results, diagnosisOf({ ...FAILS.fails, never: '' }))).toEqual({
      ...{ failed: 1, total: 3, low: 0.06, high: 0.79 },
      tests: [
        { test: 'total', failed: 2, total: 3, low: 0.21, high: 0.94 },
        { test: 'tax', failed: 1, total: 3, low: 0.06, high: 0.79 },
        { test: 'never', failed: 0, total: 3, low: 0, high: 0.56 },
      ],
    })
    expect(repeatsOf(results.slice(0, 1), undefined)).toBeUndefined()
  })
})
