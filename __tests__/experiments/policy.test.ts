import { describe, expect, test } from '@jest/globals'
import { AS_OF_GREEN, OWN_EVENT } from '../../src/experiments/experiment.js'
import type { FailureOutcome } from '../../src/model/diagnosis.js'
import { brokenBy, chain, simulate, TIMEOUT_SECONDS, type SimulatedFailure, type World } from './simulation.js'

const graph = chain('m', 9)
/** Each of the commits m1 to m8 wrote one hunk. */
const hunks = Object.keys(graph).slice(1)
const REGRESSION = brokenBy(graph, 'm5', [4])
const ALWAYS: SimulatedFailure = { behave: () => 'same' }
const logged = (commit: string, ...outcomes: FailureOutcome[]) => ({ commit, outcomes })

/** A push of m1 to m8 onto the green m0. */
const push = (failure: SimulatedFailure | SimulatedFailure[], rest: Partial<World> = {}) =>
  simulate({ graph, hunks, tested: 'm8', previous: 'm0', lastGreen: 'm0', failures: [failure].flat(), ...rest })

/** A pull request of m5 to m8 onto m4. */
const pullRequest = (failure: SimulatedFailure | SimulatedFailure[], rest: Partial<World> = {}) =>
  push(failure, { previous: undefined, pullRequest: { base: 'm4', head: 'm8' }, ...rest })

const except = (
  failure: SimulatedFailure,
  odd: Record<string, ReturnType<SimulatedFailure['behave']>>,
): SimulatedFailure => ({
  behave: (run) => odd[run.commit] ?? failure.behave(run),
})

const inTurn = (...script: FailureOutcome[]): SimulatedFailure => {
  let turn = 0
  return { behave: () => script[turn++ % script.length] }
}

describe('a regression', () => {
  test('is traced with the narrow command, and only its confirmation runs the whole step again', async () => {
    const { cause, runs, verdict } = await push({ ...REGRESSION, hints: [4] })
    expect(runs.join(', ')).toBe(
      'reproduce m8*, narrow m8, previous m0, repeat m8, revert 4, confirm m5, confirm m4, confirm 4*',
    )
    expect(verdict).toBe('reproduced')
    expect(cause).toMatchObject({ kind: 'this-change', commit: 'm5', hunks: [{ line: 5 }] })
    expect(cause.doubt).toBeUndefined()
  })

  test('whose two hunks must both go has both as its guilty lines', async () => {
    const { cause } = await push(brokenBy(graph, 'm3', [2, 6]))
    expect(cause.hunks.map(({ line }) => line)).toEqual([3, 7])
    expect(cause.commit).toBe('m3')
  })

  test.each<FailureOutcome>(['skipped', 'absent', 'other'])(
    'has no guilty lines if their revert only makes the test %s',
    async (outcome) => {
      const { cause } = await push({ behave: (run) => (run.reverted.includes(4) ? outcome : REGRESSION.behave(run)) })
      expect([cause.kind, cause.commit, cause.hunks]).toEqual(['this-change', 'm5', undefined])
    },
  )

  test('in a new test file is compared by the whole step, where the narrow command finds no file', async () => {
    const behave: SimulatedFailure['behave'] = ({ commit, narrow }) =>
      commit === 'm8' ? 'same' : narrow ? 'not-reached' : 'absent'
    const { cause } = await pullRequest({ behave }, { logs: [logged('m4', 'absent')] })
    expect(cause).toMatchObject({ kind: 'this-change', explanation: expect.stringContaining('The test is new') })
  })

  test('is confirmed by the whole step on a commit that the narrow command does not suit', async () => {
    const behave: SimulatedFailure['behave'] = (run) =>
      run.narrow && run.commit === 'm0' ? 'not-reached' : REGRESSION.behave(run)
    const { cause, runs } = await push({ behave }, { enabled: ['narrow', 'base', 'repeat'] })
    expect(runs.filter((run) => run.endsWith('m0'))).toEqual(['previous m0'])
    expect(runs).toContain('confirm m0*')
    expect([cause.kind, cause.doubt]).toEqual(['this-change', 'One of 8 commits brought the failure.'])
  })

  test('is searched for again by replays when the whole step contradicts the trials', async () => {
    const { cause, runs } = await push({
      behave: (run) => (run.narrow && run.reverted.includes(1) ? 'passed' : REGRESSION.behave(run)),
      hints: [1],
    })
    expect(cause.hunks.map(({ line }) => line)).toEqual([5])
    expect(runs.slice(runs.indexOf('confirm 1*')).every((run) => run.endsWith('*'))).toBe(true)
  })

  test('that needs the other tests is traced with the whole step', async () => {
    const { cause } = await push({ behave: (run) => (run.narrow ? 'passed' : REGRESSION.behave(run)) })
    expect(cause).toMatchObject({ kind: 'this-change', commit: 'm5', hunks: [{ line: 5 }] })
  })

  test('is not blamed on an earlier commit where the same test failed in another way', async () => {
    const { cause } = await push(except(brokenBy(graph, 'm7'), { m4: 'other' }), { hunks: [] })
    expect(cause.commit).toBe('m7')
  })

  test('behind a commit that cannot be compared is given as a range', async () => {
    const { cause } = await push(except(REGRESSION, { m4: 'other' }), { hunks: [] })
    expect(cause).toMatchObject({ kind: 'this-change', range: { good: 'm3', bad: 'm5' } })
    expect(cause.commit).toBeUndefined()
  })

  test('in a new test is said to be that, and nothing is reverted', async () => {
    const { cause, runs } = await push({ behave: ({ commit }) => (commit >= 'm5' ? 'same' : 'absent') })
    expect(cause).toMatchObject({
      kind: 'this-change',
      commit: 'm5',
      explanation: expect.stringContaining('The test is new'),
    })
    expect(runs.filter((run) => run.startsWith('revert'))).toEqual([])
  })

  describe('in a test that an earlier commit of the change added', () => {
    const added = (failure: SimulatedFailure): SimulatedFailure => ({
      behave: (run) => (run.commit < 'm2' ? 'absent' : failure.behave(run)),
    })

    test('is traced to the lines since it last passed', async () => {
      const { cause } = await push(added(REGRESSION))
      expect(cause).toMatchObject({ kind: 'this-change', commit: 'm5', hunks: [{ line: 5 }] })
      expect(cause.explanation).toMatch(/The test is new.*It passed on m4, and broke after that/)
      expect(cause.doubt).toBeUndefined()
    })

    test('has no guilty lines if their revert removes the test', async () => {
      const removed: SimulatedFailure = { behave: (run) => (run.reverted.length ? 'absent' : REGRESSION.behave(run)) }
      const { cause } = await push(added(removed))
      expect([cause.commit, cause.hunks]).toEqual(['m5', undefined])
    })
  })

  test('in a head that is up to date needs no run of the head', async () => {
    const merged = { ...graph, merge: ['m4', 'm8'] }
    const pullRequest = { base: 'm4', head: 'm8', isUpToDate: true }
    const { cause, runs } = await simulate({
      graph: merged,
      tested: 'merge',
      pullRequest,
      failures: [brokenBy(merged, 'm6')],
    })
    expect(cause.commit).toBe('m6')
    expect(runs.filter((run) => run.includes('m8'))).toEqual([])
  })
})

describe('several failures', () => {
  test('the new one leads, then the old, then the flaky', async () => {
    const { order, causes, verdict } = await pullRequest([
      inTurn('same', 'passed', 'passed'),
      brokenBy(graph, 'm2'),
      REGRESSION,
    ])
    expect(order).toEqual([2, 1, 0])
    expect(causes.map(({ kind }) => kind)).toEqual(['flaky', 'already-broken', 'this-change'])
    expect([verdict, causes[2].commit]).toEqual(['reproduced', 'm5'])
  })

  test('one with no known cause keeps the change from being excused', async () => {
    const { cause } = await pullRequest([brokenBy(graph, 'm2'), except(ALWAYS, { m4: 'other' })])
    expect(cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('fails there in another way') })
  })

  test("one that goes away with the first one's guilty lines needs fewer runs than one that stays", async () => {
    const runsOfSecond = async (second: SimulatedFailure) => {
      const { causes, observations } = await push([REGRESSION, second])
      expect([causes[1].kind, causes[1].doubt]).toEqual(['this-change', undefined])
      return observations.filter(({ narrow }) => narrow?.failure === 1).length
    }
    expect(await runsOfSecond(REGRESSION)).toBeLessThan((await runsOfSecond(brokenBy(graph, 'm7', [6]))) - 1)
  })

  test('many are compared by runs of the whole step, not one by one', async () => {
    const { causes, runs } = await push(Array.from({ length: 40 }, () => REGRESSION))
    expect(new Set(causes.map(({ kind }) => kind))).toEqual(new Set(['this-change']))
    expect(runs.length).toBeLessThan(20)
  })
})

describe('an excuse', () => {
  test('is confirmed from a clean start', async () => {
    const { cause, observations } = await pullRequest(brokenBy(graph, 'm2'))
    expect(cause).toMatchObject({ kind: 'already-broken', commit: 'm2' })
    expect(observations).toContainEqual(expect.objectContaining({ tree: 'm4', source: 'replay', outcomes: ['same'] }))
  })

  test("needs no clean start when GitHub's own log has the failure", async () => {
    const { cause, runs } = await pullRequest(brokenBy(graph, 'm2'), { logs: [logged('m4', 'same')] })
    expect([cause.kind, runs.filter((run) => run.endsWith('*'))]).toEqual(['already-broken', ['reproduce m8*']])
  })

  test('cannot be rigged by a change whose set-up makes every trial fail', async () => {
    const { cause } = await pullRequest(
      { behave: (run) => (run.isTrial ? 'same' : REGRESSION.behave(run)) },
      { logs: [logged('m0', 'passed')] },
    )
    expect(cause).toMatchObject({ kind: 'this-change', commit: 'm5' })
  })

  test.each(['secret', 'sandbox', 'other-job', 'no-log', 'event'] as const)(
    'is not given when the %s could be why',
    async (kind) => {
      const { cause } = await pullRequest(
        { ...ALWAYS, sharedInput: { kind, name: 'that' } },
        { logs: [logged('m0', 'passed')] },
      )
      expect(cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('the reason may be that.') })
    },
  )

  test("is not given when the base fails only for this run's event", async () => {
    const { cause } = await pullRequest({ behave: ({ variation }) => (variation === OWN_EVENT ? 'passed' : 'same') })
    expect(cause).toEqual({ kind: 'unknown', explanation: expect.stringContaining('own event') })
  })

  test.each([
    [true, 'this-change'],
    [false, 'unknown'],
  ])('is never given to a check of the pull request itself (self-contained: %s)', async (isSelfContained, kind) => {
    const sharedInput = { kind: 'pull-request', name: 'its title', isSelfContained } as const
    const { cause } = await pullRequest({ ...ALWAYS, sharedInput }, { logs: [logged('m4', 'same')] })
    expect(cause).toEqual({ kind, explanation: 'This check depends on the pull request itself: it reads its title.' })
  })

  test('is not given to a head that is tested alone for what its base has since fixed', async () => {
    const forked = { ...chain('m', 2), ...chain('b', 3, 'm0') }
    const { cause } = await simulate({
      graph: forked,
      tested: 'b2',
      pullRequest: { base: 'm1', head: 'b2' },
      failures: [except(ALWAYS, { m1: 'passed' })],
    })
    expect(cause).toMatchObject({ kind: 'already-broken', explanation: expect.stringContaining('starting point (m0)') })
  })
})

describe('drift', () => {
  const green = { logs: [logged('m0', 'passed')] }

  test('needs a green run in which the test really ran', async () => {
    expect((await push(ALWAYS, green)).cause.kind).toBe('drift')
    expect((await push(ALWAYS, { logs: [logged('m0', 'skipped')] })).cause.kind).toBe('unknown')
    expect((await push(ALWAYS)).cause.kind).toBe('unknown')
  })

  test('is not claimed when the change touches what the test uses, unless older packages pass', async () => {
    const near = { importsChangedFile: true }
    expect((await push({ ...ALWAYS, ...near }, green)).cause.kind).toBe('unknown')
    const behave: SimulatedFailure['behave'] = ({ variation }) => (variation === AS_OF_GREEN ? 'passed' : 'same')
    const { cause } = await push({ behave, ...near }, { ...green, canResolveAsOf: true })
    expect(cause).toMatchObject({ kind: 'drift', explanation: expect.stringContaining('packages as of that run') })
  })

  test('is not claimed for a nightly run that tests more than the green push did', async () => {
    const nightly = { hasNoChange: true, previous: undefined, lastGreen: 'm8', logs: [logged('m8', 'skipped')] }
    expect((await push(REGRESSION, nightly)).cause).toMatchObject({ kind: 'this-change', commit: 'm5' })
  })
})

describe('a flake', () => {
  test('that fails four times in five is found by quick repeats', async () => {
    const { verdict, cause } = await push(inTurn(...Array<FailureOutcome>(11).fill('same'), 'passed'), {
      logs: [logged('m0', 'passed')],
    })
    expect([verdict, cause.kind]).toEqual(['flaky', 'flaky'])
  })

  test('that the change made fail every time is not excused', async () => {
    const old = inTurn('same', 'passed')
    const { cause } = await pullRequest(
      { behave: (run) => (run.commit === 'm8' ? 'same' : old.behave(run)) },
      { lastGreen: undefined },
    )
    expect(cause).toMatchObject({ kind: 'unknown', explanation: expect.stringContaining('broken it for good') })
  })

  test('is shown by an attempt that passed on GitHub, whatever the replays do', async () => {
    const { verdict, cause } = await push(REGRESSION, { passedInAttempt: 2 })
    expect([verdict, cause.explanation]).toEqual([
      'flaky',
      'This job passed on the same commit in attempt 2 of the run.',
    ])
  })
})

describe('when the replay passes', () => {
  test('a factor that brings the failure three times running is reported', async () => {
    expect(
      await push({ behave: ({ variation }) => (variation?.label === 'LC_ALL=C' ? 'same' : 'passed') }),
    ).toMatchObject({
      verdict: 'reproduced',
      reason: 'The same test failed in 3 of 3 replays with LC_ALL=C. Without, "Test" passed in 3 of 3 replays.',
      cause: { kind: 'unknown', explanation: 'It depends on the machine: it fails only with LC_ALL=C.' },
    })
  })

  test('a suspected fault of the platform is confirmed, and when it fails again the code is examined', async () => {
    const suspected = { isTest: false, suspectedFault: 'A server answered 500.' }
    expect((await push({ ...suspected, behave: () => 'passed' })).cause.kind).toBe('infrastructure')
    expect((await push({ ...suspected, ...REGRESSION })).cause.kind).toBe('this-change')
  })
})

describe('the budget', () => {
  test('what has been shown when it runs out is kept, with what is unconfirmed', async () => {
    const { cause, ranOutOfTime } = await push(REGRESSION, { budgetSeconds: 20 })
    expect([cause.kind, cause.commit, cause.hunks, ranOutOfTime]).toEqual(['this-change', 'm5', undefined, true])
    expect(cause.doubt).toContain('It passed with 1 hunk in `app.js` reverted, but the guilty lines are not confirmed.')
  })

  test('a run that it cuts short does not count against its commit', async () => {
    const { runs, cause } = await push(except(REGRESSION, { m0: 'hangs' }), { budgetSeconds: 100 })
    expect(runs).toEqual(['reproduce m8*', 'narrow m8'])
    expect(cause).toEqual({ kind: 'unknown', explanation: 'It has not been compared with the previous commit (m0).' })
  })

  test('a commit that hangs is skipped', async () => {
    const { cause } = await push(except(REGRESSION, { m6: 'hangs' }), {
      hunks: [],
      budgetSeconds: TIMEOUT_SECONDS + 200,
    })
    expect(cause.commit).toBe('m5')
  })

  test('a blocked replay is not repeated', async () => {
    expect(await push({ behave: () => 'blocked' })).toMatchObject({ verdict: 'blocked', runs: ['reproduce m8*'] })
  })
})
