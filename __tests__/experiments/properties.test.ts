import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { failedThisWay, passed } from '../../src/experiments/evidence.js'
import type { Cause } from '../../src/model/report.js'
import { EXPERIMENTS } from '../../src/settings/settings.js'
import { ancestry, chain, FAILS, FAILS_OTHERWISE, simulate, type Behaviour, type World } from './simulation.js'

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
    const behave: World['behave'] = (replay) => (ancestry(graph, replay.commit).has(commit) ? FAILS : 'passes')
    const world = { graph, tested, lastGreen: 'm0', ...landmarks, behave }

    if (fault === 'drift') return { world, truth: { kind: 'drift' } }
    if (commit === 'merge' && event === 'pull request') return { world, truth: { kind: 'merge-only' } }
    return { world, truth: { kind: ancestry(graph, before).has(commit) ? 'already-broken' : 'this-change', commit } }
  })

const settings = fc.record({
  attempts: fc.integer({ min: 1, max: 6 }),
  enabled: fc.oneof(fc.constant(EXPERIMENTS), fc.subarray([...EXPERIMENTS])),
  budgetSeconds: fc.oneof(fc.constant(1e6), fc.nat(300)),
  deterministic: fc.boolean(),
  hasOriginal: fc.boolean(),
  canSnapshot: fc.boolean(),
  canResolveAsOf: fc.boolean(),
})

const mishaps = fc.constantFrom<Behaviour>(FAILS_OTHERWISE, 'is gone', 'hangs', { fails: { total: FAILS.fails.total } })

/** Some commits cannot be compared, whatever is true of them. */
const troubledStories = fc
  .tuple(stories, settings, fc.array(fc.tuple(fc.nat(), mishaps), { maxLength: 6 }), fc.boolean())
  .map(([{ world, truth }, chosen, troubles, knowsGreen]): Story => {
    const others = Object.keys(world.graph).filter((commit) => commit !== world.tested)
    const troubled = new Map(troubles.map(([pick, mishap]) => [others[pick % others.length], mishap]))
    const behave: World['behave'] = (replay, turn) => troubled.get(replay.commit) ?? world.behave(replay, turn)
    return { world: { ...world, ...chosen, behave, lastGreen: knowsGreen ? world.lastGreen : undefined }, truth }
  })

/** Each replay does anything at all. */
const chaos = fc
  .tuple(
    stories,
    settings,
    fc.array(fc.oneof(fc.constantFrom<Behaviour>(FAILS, FAILS, 'passes'), mishaps), { minLength: 1 }),
  )
  .filter(([, , [first]]) => first !== 'is gone')
  .map(([{ world }, chosen, script]): World => ({
    ...world,
    ...chosen,
    behave: (_, turn) => script[turn % script.length],
  }))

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
      const lesser = truth.kind === 'drift' ? ['already-broken'] : []
      expect([truth.kind, 'unknown', ...lesser]).toContain(cause.kind)
      // A merge stands for its branch when no one commit there can be told.
      const merge = truth.commit?.startsWith('b') && !world.pullRequest ? ['merge'] : []
      expect([truth.commit, undefined, ...merge]).toContain(cause.commit)
    }))

  test('a commit is named only when it and its parent have repeated their results', () =>
    check(troubledStories, async ({ world }) => {
      const { cause, results } = await simulate(world)
      if (cause.commit === undefined) return
      const on = (sha: string) => results.filter(({ commit }) => commit === sha)
      const failedOnGitHub = cause.commit === world.tested ? 1 : 0
      expect(on(cause.commit).filter(failedThisWay).length + failedOnGitHub).toBeGreaterThan(1)
      expect(on(world.graph[cause.commit][0]).filter(passed).length).toBeGreaterThan(1)
    }))

  test.each([
    ['a push', { tested: 'm64', previous: 'm0' }, 'm'],
    ['an earlier push', { tested: 'm65', previous: 'm64' }, 'm'],
    ['a pull request', { tested: 'merge', pullRequest: { base: 'm1', head: 'b64' } }, 'b'],
    ["a pull request's base", { tested: 'late', pullRequest: { base: 'm64', head: 'm0' } }, 'm'],
  ])('any of the 64 commits of %s is found in 16 replays', async (_, landmarks, line) => {
    const branch = { ...chain('b', 65), b1: ['m0'] }
    const graph = { ...chain('m', 66), ...branch, merge: ['m1', 'b64'], late: ['m64', 'm0'] }
    for (let place = 1; place <= 64; place++) {
      const behave: World['behave'] = ({ commit }) => (ancestry(graph, commit).has(line + place) ? FAILS : 'passes')
      const { cause, replays } = await simulate({ graph, lastGreen: 'm0', ...landmarks, behave })
      expect(cause.commit).toBe(line + place)
      expect(replays.length).toBeLessThanOrEqual(16)
    }
  })
})

describe('whatever the replays do', () => {
  test('the experiments end within the budget, with few sandboxes at a time and none left', () =>
    check(chaos, async (world) => {
      const { secondsSpent, mostOpen, leftOpen } = await simulate(world)
      expect(secondsSpent).toBeLessThanOrEqual(world.budgetSeconds)
      expect(mostOpen).toBeLessThanOrEqual(4)
      expect(leftOpen).toBe(0)
    }))

  test('a commit that both passes and fails is flaky, and nothing but repeats follows', () =>
    check(chaos, async (world) => {
      const { results, cause, verdict } = await simulate(world)
      const plain = results.filter(({ purpose }) => purpose !== 'factor' && purpose !== 'as-of')
      const mixedAt = plain.findIndex((latest, index) => {
        const sofar = plain.slice(0, index + 1).filter(({ commit }) => commit === latest.commit)
        return sofar.some(passed) && sofar.some(failedThisWay)
      })
      if (mixedAt < 0) return
      expect([verdict, cause.kind, cause.commit]).toEqual(['flaky', 'flaky', undefined])
      const later = results.slice(results.indexOf(plain[mixedAt]) + 1)
      expect(later.filter(({ purpose }) => purpose !== 'repeat')).toEqual([])
    }))

  test('`attempts` counts the replays of the failing commit', () =>
    check(chaos, async (world) => {
      const { evidence, ranOutOfTime } = await simulate(world)
      const own = evidence.trials.filter(({ commit, factor }) => commit === world.tested && !factor)
      expect(own.length).toBeLessThanOrEqual(world.attempts)
      if (!ranOutOfTime && own.at(-1).outcome !== 'blocked') expect(own).toHaveLength(world.attempts)
    }))

  test('only what `experiments` lists is run', () =>
    check(chaos, async (world) => {
      const { results } = await simulate(world)
      const needs = { reproduce: [], repeat: [], bisect: ['bisect'], factor: ['factors'], 'as-of': ['drift'] }
      const isAllowed = (names: string[]) => names.length === 0 || world.enabled.some((name) => names.includes(name))
      expect(results.filter(({ purpose }) => !isAllowed(needs[purpose] ?? ['base', 'bisect', 'drift']))).toEqual([])
    }))

  test('without the original log, nothing is reproduced, and no cause is given unless some replay passed', () =>
    check(chaos, async (world) => {
      const { results, cause, verdict } = await simulate({ ...world, hasOriginal: false })
      expect(verdict).not.toBe('reproduced')
      if (!results.some(passed)) expect(cause.kind).toBe('unknown')
    }))
})
