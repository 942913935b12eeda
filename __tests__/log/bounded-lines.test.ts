import { expect, it } from '@jest/globals'
import fc from 'fast-check'
import { BoundedLines, type LineLimits } from '../../src/log/bounded-lines.js'

function bounded(lines: readonly string[], limits: Partial<LineLimits>): BoundedLines {
  const kept = new BoundedLines(limits)
  for (const line of lines) kept.push(line)
  return kept
}

const allow = (lines: number) => ({ lines, characters: Infinity })

it('keeps the head and the end, and counts the rest', () => {
  fc.assert(
    fc.property(fc.nat(60), fc.nat(9), fc.integer({ min: 1, max: 9 }), (count, head, end) => {
      const lines = Array.from({ length: count }, (_, at) => `line ${at}`)
      const kept = bounded(lines, { head: allow(head), end: allow(end) })
      expect(kept.lines()).toEqual(lines.filter((_, at) => at < head || at >= count - end))
      expect(kept.omitted).toBe(count - kept.lines().length)
    }),
    { seed: 1 },
  )
})

it('keeps a failure in the middle, with what surrounds it', () => {
  const passes = Array<string>(500).fill('--- PASS: TestFine')
  const failure = ['    a_test.go:3: boom', '--- FAIL: TestA (0.00s)', 'FAIL']
  const kept = bounded([...passes, ...failure, ...passes], { head: allow(5), end: allow(50) }).lines()
  expect(kept).toEqual(expect.arrayContaining(failure))
  expect(kept.length).toBeLessThan(100)
})

it('never leaves part of a token', () => {
  fc.assert(
    fc.property(
      fc.array(fc.stringMatching(/^[\w+/=.:@,-]{1,40}$/)),
      fc.integer({ min: 1, max: 80 }),
      (tokens, lineLength) => {
        const [line = ''] = bounded([tokens.join(' ')], { lineLength }).lines()
        const left = line.split(/[ …]/).filter(Boolean)
        expect(line.length).toBeLessThanOrEqual(lineLength)
        expect(left).toEqual(tokens.slice(0, left.length))
      },
    ),
    { seed: 1 },
  )
})
