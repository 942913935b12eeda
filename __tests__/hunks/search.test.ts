import { describe, expect, it } from '@jest/globals'
import fc from 'fast-check'
import { searchHunks, type RevertResult } from '../../src/hunks/search.js'

type Trial = (reverted: readonly number[]) => RevertResult
/** Reverting the first hunk without the second does not build. */
type Need = readonly [number, number]

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index)

function change(guilty: readonly number[], needs: readonly Need[] = []): Trial {
  return (reverted) => {
    if (needs.some(([hunk, needed]) => reverted.includes(hunk) && !reverted.includes(needed))) return 'unusable'
    return guilty.every((hunk) => reverted.includes(hunk)) ? 'passes' : 'fails'
  }
}

function withNeeds(guilty: readonly number[], needs: readonly Need[]): number[] {
  const all = new Set(guilty)
  for (const hunk of all) for (const [from, to] of needs) if (from === hunk) all.add(to)
  return [...all].sort((a, b) => a - b)
}

/** Runs the search to its end, and checks on the way what must hold for any results. */
function search(candidates: readonly number[], hints: number, trial: Trial) {
  const results = new Map<string, RevertResult>()
  for (;;) {
    const state = searchHunks(candidates, hints, (reverted) => results.get(reverted.join()))
    const { narrowest } = state
    if (narrowest.length > 0 && narrowest.length < candidates.length && results.get(narrowest.join()) !== 'passes') {
      throw new Error(`${narrowest} was not seen to pass.`)
    }
    if ('guilty' in state) expect(results.get(state.guilty.join())).toBe('passes')
    if (!('next' in state)) return { guilty: 'guilty' in state ? state.guilty : undefined, narrowest, results }
    if (results.has(state.next.join())) throw new Error(`${state.next} was asked for twice.`)
    results.set(state.next.join(), trial(state.next))
  }
}

describe('with hunks that are independent', () => {
  it.each([0, 1, 2, 3, 40, 255])(
    'one among 256 or fewer is found in 10 trials, whichever %d are hinted at',
    (hints) => {
      for (const count of [20, 64, 65, 128, 129, 256]) {
        const searches = upTo(count).map((hunk) => search(upTo(count), Math.min(hints, count), change([hunk])))
        expect(searches.map(({ guilty }) => guilty)).toEqual(upTo(count).map((hunk) => [hunk]))
        expect(Math.max(...searches.map(({ results }) => results.size))).toBeLessThanOrEqual(10)
      }
    },
  )

  it('a right hint takes a trial or two, and one more in a large change', () => {
    const trials = (count: number) => [0, 1].map((hunk) => search(upTo(count), 2, change([hunk])).results.size)
    expect([trials(20), trials(256)]).toEqual([
      [1, 2],
      [2, 3],
    ])
  })

  it('two that must both be reverted take 20 trials or fewer', () => {
    const pair = fc.uniqueArray(fc.nat(255), { minLength: 2, maxLength: 2 })
    fc.assert(
      fc.property(pair, (hunks) => {
        const { guilty, results } = search(upTo(256), 0, change(hunks))
        expect(guilty).toEqual(withNeeds(hunks, []))
        expect(results.size).toBeLessThanOrEqual(20)
      }),
    )
  })

  it('one is enough where either revert passes', () => {
    const either: Trial = (reverted) => (reverted.includes(4) || reverted.includes(11) ? 'passes' : 'fails')
    expect(search(upTo(20), 0, either).guilty).toEqual([4])
  })

  it('the only candidate is tried before it is blamed', () => {
    expect(search([7], 0, change([7])).guilty).toEqual([7])
    expect(search([7], 0, change([8])).guilty).toBeUndefined()
    expect(search([], 0, change([8])).results.size).toBe(0)
  })

  it('the search gives up soon when no revert passes', () => {
    const { guilty, narrowest, results } = search(upTo(256), 0, () => 'fails')
    expect([guilty, narrowest, results.size]).toEqual([undefined, [], 10])
  })
})

describe('with hunks that need each other', () => {
  const hunk = fc.nat(19)
  const needs = (most: number) =>
    fc.array(fc.tuple(hunk, hunk, fc.boolean()), { maxLength: most, size: 'max' }).map((each) =>
      each.flatMap(([a, b, isMutual]): Need[] =>
        isMutual
          ? [
              [a, b],
              [b, a],
            ]
          : [[a, b]],
      ),
    )
  const guiltyHunks = fc.uniqueArray(hunk, { minLength: 1, maxLength: 2 })

  it('the answer is the guilty hunks and what they need to build, or there is none', () => {
    fc.assert(
      fc.property(guiltyHunks, needs(12), fc.nat(5), (hunks, needs, hints) => {
        const { guilty, narrowest } = search(upTo(20), hints, change(hunks, needs))
        if (guilty) expect(guilty).toEqual(withNeeds(hunks, needs))
        expect(narrowest).toEqual(expect.arrayContaining(hunks))
      }),
      { numRuns: 300 },
    )
  })

  it('a few dependencies cost few trials, and leave an answer', () => {
    const changes = fc.sample(fc.tuple(hunk, needs(4)), { numRuns: 300, seed: 1, unbiased: true })
    const searches = changes.map(([guilty, needs]) => search(upTo(20), 0, change([guilty], needs)))
    const trials = searches.map(({ results }) => results.size).sort((a, b) => a - b)
    expect(searches.filter(({ guilty }) => !guilty)).toEqual([])
    expect(trials[150]).toBeLessThanOrEqual(10)
  })

  it('a set is blamed only if it is exactly right, however many hunks are guilty and wherever the hints point', () => {
    const guiltySets = fc.uniqueArray(hunk, { minLength: 1, maxLength: 5 })
    const order = fc.shuffledSubarray(upTo(20), { minLength: 20 })
    fc.assert(
      fc.property(guiltySets, needs(4), order, fc.nat(20), (hunks, needs, candidates, hints) => {
        const { guilty } = search(candidates, hints, change(hunks, needs))
        if (guilty || needs.length === 0) expect(guilty).toEqual(withNeeds(hunks, needs))
      }),
      { numRuns: 300 },
    )
  })

  it('a hunk is found though reverting everything does not build', () => {
    const needsTestFile: Need[] = [[2, 99]]
    expect(search(upTo(20), 0, change([13], needsTestFile)).guilty).toEqual([13])
  })

  it('too many that only build together are given as the narrowest set, and not as guilty', () => {
    const ring = upTo(12).map((each): Need => [each, (each + 1) % 12])
    expect(search(upTo(20), 0, change([3], ring))).toMatchObject({ guilty: undefined, narrowest: upTo(12) })
  })
})

it('ends on any results, and blames only a set from which no hunk can be left out', () => {
  const results = fc.func(fc.constantFrom<RevertResult>('passes', 'fails', 'unusable'))
  fc.assert(
    fc.property(fc.nat(12), fc.nat(14), results, (count, hints, trial) => {
      const { guilty = [] } = search(upTo(count), hints, (reverted) => trial(reverted.join()))
      const smaller = guilty.map((hunk) => guilty.filter((other) => other !== hunk).join()).filter(Boolean)
      expect(smaller.map((reverted) => trial(reverted))).not.toContain('passes')
    }),
    { numRuns: 500 },
  )
})
