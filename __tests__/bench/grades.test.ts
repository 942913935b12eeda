import { describe, expect, test } from '@jest/globals'
import { missesOf, type Answer } from '../../bench/causes/answer.js'
import { missesOf as missedLines } from '../../bench/guilty-lines/grade.js'
import { gradeOf } from '../../bench/harness/score.js'
import type { Investigation } from '../../bench/harness/stage.js'

const found = (job: object, suspects?: string[]) => ({ job, suspects }) as unknown as Investigation

describe('the grade of a cause', () => {
  const cause = { kind: 'this-change', commit: 'culprit' } as const
  const answer: Answer = {
    ...cause,
    failures: [
      { part: 'cart', ...cause },
      { part: 'billing', kind: 'flaky' },
    ],
  }
  const cart = { test: 'cart', cause }
  const billing = { test: 'billing', cause: { kind: 'flaky' } }
  const right = { verdict: 'reproduced', cause, failures: [cart, billing] }

  test.each([
    ['right', 'the whole truth', {}],
    ['unknown', 'no commit', { cause: { kind: 'this-change' } }],
    ['unknown', 'no cause', { cause: { kind: 'unknown', explanation: 'The time ran out.' } }],
    ['unknown', 'a failure left out', { failures: [cart] }],
    ['unknown', 'a verdict that claims nothing', { verdict: 'blocked' }],
    ['wrong', 'another commit', { cause: { ...cause, commit: 'innocent' } }],
    ['wrong', 'another kind', { cause: { kind: 'drift' } }],
    ['wrong', 'another verdict', { verdict: 'flaky' }],
    ['wrong', 'a flake blamed on the change', { failures: [cart, { ...billing, cause }] }],
    ['wrong', 'a flake told first', { failures: [billing, cart] }],
  ])('is %s for %s', (grade, _, said) => {
    expect(gradeOf(missesOf(found({ ...right, ...said }), answer))).toBe(grade)
  })

  test('is wrong for a range that leaves out the culprit', () => {
    const job = { ...right, cause: { kind: 'this-change' } }
    expect(gradeOf(missesOf(found(job, ['innocent', 'culprit']), answer))).toBe('unknown')
    expect(gradeOf(missesOf(found(job, ['innocent']), answer))).toBe('wrong')
  })
})

describe('the grade of guilty lines', () => {
  const [a, b] = [3, 9].map((line) => ({ path: 'rates.py', line, endLine: line }))

  test.each([
    ['right', 'one of two that each suffice', [b], [[a], [b]]],
    ['wrong', 'both of two that each suffice', [a, b], [[a], [b]]],
    ['right', 'both of two that are needed', [b, a], [[a, b]]],
    ['wrong', 'one of two that are needed', [a], [[a, b]]],
    ['wrong', 'more lines than the hunk has', [{ ...a, endLine: 4 }], [[a]]],
    ['right', 'any line of a binary file', [a], [[{ path: a.path }]]],
    ['unknown', 'no lines', undefined, [[a]]],
    ['right', 'no lines, when the test is new', undefined, [[]]],
    ['wrong', 'lines, when the test is new', [a], [[]]],
  ])('is %s for %s', (grade, _, hunks, sets) => {
    expect(gradeOf(missedLines(found({ cause: { kind: 'this-change', hunks } }), sets))).toBe(grade)
  })
})
