import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import type { Cause } from '../../src/model/report.js'
import { EXPERIMENTS } from '../../src/settings/settings.js'
import { scoreHistories } from './random-histories.js'
import { ancestry, brokenBy, chain, simulate, type SimulatedFailure, type World } from './simulation.js'

type Behaviour = ReturnType<SimulatedFailure['behave']>

interface Story {
  readonly world: World
  readonly truth: Pick<Cause, 'kind' | 'commit'>
}

const check = <T>(values: fc.Arbitrary<T>, holds: (value: T) => Promise<void>): Promise<void> =>
  fc.assert(fc.asyncProperty(values, holds), { seed: 20_261_225, numRuns: 250 })

/** Main is green at m0. A branch forks from it, and is merged by a push or by a pull request's test merge. */
const stories: fc.Arbitrary<Story> = fc
  .record({
    main: fc.integer({ min: 1, max: 20 }),
    branch: fc.integer({ min: 1, max: 12 }),
    event: fc.constantFrom('push', 'push of a merge', 'pull request', 'pull request, unmerged'),
    fault: fc.constantFrom('commit', 'commit', 'commit', 'merge', 'drift'),
    picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  })
  .map(({ main, branch, event, fault, picks: [fork, previous, culprit] }) => {
    const [base, head] = [`m${main}`, `b${branch - 1}`]
    const graph = { ...chain('m', main + 1), ...chain('b', branch, `m${fork % (main + 1)}`), merge: [base, head] }
    const tested = { push: base, 'pull request, unmerged': head }[event] ?? 'merge'
    const before = event.startsWith('push') ? `m${previous % main}` : base
    const landmarks = event.startsWith('push') ? { previous: before } : { pullRequest: { base, head } }
    const candidates = [...ancestry(graph, tested)].filter((commit) => commit !== 'm0' && commit !== 'merge')
    const planted = fault === 'merge' && tested === 'merge' ? 'merge' : candidates[culprit % candidates.length]
    const commit = fault === 'drift' ? 'm0' : planted
    const logs = [{ commit: 'm0', outcomes: ['passed' as const] }]
    const world = { graph, tested, lastGreen: 'm0', logs, ...landmarks, failures: [brokenBy(graph, commit)] }

    if (fault === 'drift') return { world, truth: { kind: 'drift' } }
    if (commit === 'merge' && event === 'pull request') return { world, truth: { kind: 'merge-only' } }
    return { world, truth: { kind: ancestry(graph, before).has(commit) ? 'already-broken' : 'this-change', commit } }
  })

const settings = fc.record({
  attempts: fc.option(fc.integer({ min: 1, max: 6 }), { nil: undefined }),
  enabled: fc.oneof(fc.constant(EXPERIMENTS), fc.subarray([...EXPERIMENTS])),
  budgetSeconds: fc.oneof(fc.constant(1e6), fc.nat(300)),
  canResolveAsOf: fc.boolean(),
})
const traits = fc.record({ isDeterministic: fc.boolean(), narrows: fc.boolean() })
const mishaps = fc.constantFrom<Behaviour>('other', 'not-reached', 'blocked', 'hangs')

/** Some commits cannot be compared, whatever is true of them. */
const troubledStories = fc
  .tuple(stories, settings, traits, fc.array(fc.tuple(fc.nat(), mishaps), { maxLength: 6 }), fc.boolean())
  .map(([{ world, truth }, chosen, trait, troubles, knowsGreen]): Story => {
    const others = Object.keys(world.graph).filter((commit) => commit !== world.tested)
    const troubled = new Map(troubles.map(([pick, mishap]) => [others[pick % others.length], mishap]))
    const behave: SimulatedFailure['behave'] = (run) => troubled.get(run.commit) ?? world.failures[0].behave(run)
    const lastGreen = knowsGreen ? world.lastGreen : undefined
    return { world: { ...world, ...chosen, failures: [{ ...trait, behave }], lastGreen }, truth }
  })

const anything = fc.oneof(fc.constantFrom<Behaviour>('same', 'same', 'same', 'passed', 'skipped', 'absent'), mishaps)

/** Each run does anything at all to each failure. */
const chaos = fc
  .tuple(
    stories,
    settings,
    fc.array(fc.tuple(traits, fc.array(anything, { minLength: 1 })), { minLength: 1, maxLength: 6 }),
  )
  .map(([{ world }, chosen, scripts]): World => {
    const failures = scripts.map(([trait, script]) => {
      let turn = 0
      return { ...trait, behave: () => script[turn++ % script.length] }
    })
    return { ...world, ...chosen, failures, hunks: Object.keys(world.graph) }
  })

describe('on histories in which each commit always does the same', () => {
  test('the cause and the commit are found', () =>
    check(stories, async ({ world, truth }) => {
      const { cause, verdict } = await simulate(world)
      expect({ verdict, kind: cause.kind, commit: cause.commit }).toEqual({ verdict: 'reproduced', ...truth })
    }))

  test('no broken commit, setting or budget leads to a wrong cause', () =>
    check(troubledStories, async ({ world, truth }) => {
      const { cause } = await simulate(world)
      // What drifted is broken on the base too, which is all that can be said without a green commit to replay.
      // What fails only on the merge came with the change too, which is all that can be said without the head.
      const lesser = { drift: ['already-broken'], 'merge-only': cause.doubt ? ['this-change'] : [] }[truth.kind] ?? []
      expect([truth.kind, 'unknown', ...lesser]).toContain(cause.kind)
      // A merge stands for its branch when no one commit there can be told.
      const merge = truth.commit?.startsWith('b') && !world.pullRequest ? ['merge'] : []
      expect([truth.commit, undefined, ...merge]).toContain(cause.commit)
    }))

  test('a commit is named only when it and its parent have repeated their results', () =>
    check(troubledStories, async ({ world }) => {
      const { cause, observations } = await simulate(world)
      if (cause.commit === undefined) return
      const times = (sha: string, outcome: string) =>
        observations.filter(({ tree, outcomes }) => tree === sha && outcomes[0] === outcome).length
      const failedOnGitHub = cause.commit === world.tested ? 1 : 0
      expect(times(cause.commit, 'same') + failedOnGitHub).toBeGreaterThan(1)
      expect(times(world.graph[cause.commit][0], 'passed')).toBeGreaterThan(1)
    }))

  test.each([
    ['a push', { tested: 'm64', previous: 'm0' }, 'm'],
    ['an earlier push', { tested: 'm65', previous: 'm64' }, 'm'],
    ['a pull request', { tested: 'merge', pullRequest: { base: 'm1', head: 'b64' } }, 'b'],
    ["a pull request's base", { tested: 'late', pullRequest: { base: 'm64', head: 'm0' } }, 'm'],
  ])('any of the 64 commits of %s is found in 7 steps of bisection', async (_, landmarks, line) => {
    const branch = { ...chain('b', 65), b1: ['m0'] }
    const graph = { ...chain('m', 66), ...branch, merge: ['m1', 'b64'], late: ['m64', 'm0'] }
    for (let place = 1; place <= 64; place++) {
      const { cause, runs } = await simulate({
        graph,
        lastGreen: 'm0',
        ...landmarks,
        failures: [brokenBy(graph, line + place)],
      })
      expect(cause.commit).toBe(line + place)
      expect(runs.filter((run) => run.startsWith('bisect')).length).toBeLessThanOrEqual(7)
    }
  })
})

describe('whatever the runs do', () => {
  test('the experiments end within the budget, and every cause is explained', () =>
    check(chaos, async (world) => {
      const { secondsSpent, causes } = await simulate(world)
      expect(secondsSpent).toBeLessThanOrEqual(world.budgetSeconds)
      for (const cause of causes) expect(cause.explanation).toMatch(/^[A-Z].*\.$/)
    }))

  test('guilty lines have passed the whole step, and never failed', () =>
    check(chaos, async (world) => {
      const { cause, order, observations } = await simulate(world)
      const lines = cause.hunks?.map(({ line }) => line - 1).join()
      const seen = observations.filter(
        ({ tree, narrow }) => typeof tree !== 'string' && !narrow && tree.reverted.join() === lines,
      )
      expect(seen.some(({ outcomes }) => outcomes[order[0]] === 'passed')).toBe(lines !== undefined)
    }))

  test('`attempts` asks for that many runs of the whole step', () =>
    check(chaos, async (world) => {
      const { observations, ranOutOfTime } = await simulate({ ...world, enabled: [], attempts: world.attempts ?? 1 })
      const isComplete = !ranOutOfTime && !observations.at(-1).isBlocked
      expect(observations.length).toBeLessThanOrEqual(world.attempts ?? 1)
      if (isComplete) expect(observations).toHaveLength(world.attempts ?? 1)
    }))

  test('only what `experiments` lists is run', () =>
    check(chaos, async (world) => {
      const { observations } = await simulate(world)
      const needs = {
        reproduce: [],
        repeat: [],
        narrow: ['narrow'],
        bisect: ['bisect'],
        revert: ['lines'],
        factor: ['factors'],
        'as-of': ['drift'],
      }
      const isAllowed = (names: string[]) => names.length === 0 || world.enabled.some((name) => names.includes(name))
      expect(
        observations.filter(({ purpose }) => !isAllowed(needs[purpose] ?? ['base', 'bisect', 'lines', 'drift'])),
      ).toEqual([])
    }))
})

test('of 1,000 random histories, under 1% get a wrong cause and at least 85% the right one', async () => {
  const { history } = await scoreHistories(1000, 1)
  expect(history.wrong).toBeLessThan(10)
  expect(history.right).toBeGreaterThanOrEqual(850)
})
