import { expect, test } from '@jest/globals'
import { Budget } from '../../src/experiments/budget.js'

function budgetOf(seconds: number) {
  let clock = 0
  return { budget: new Budget(seconds, () => clock * 1000), spend: (spent: number) => void (clock += spent) }
}

/** The seconds that each failure is given, when each uses the given part of its share. */
function shares(seconds: number, used: number[]): number[] {
  const { budget, spend } = budgetOf(seconds)
  return used.map((part, index) => {
    const { secondsLeft } = budget.share(used.length - index)
    spend(secondsLeft * part)
    return secondsLeft
  })
}

test('failures that use all their time get equal shares', () => {
  expect(shares(300, [1, 1, 1])).toEqual([100, 100, 100])
})

test('what one failure leaves goes to those after it', () => {
  expect(shares(300, [0.2, 0, 1])).toEqual([100, 140, 280])
})

test('a failure that overruns its share takes from the later ones, down to nothing', () => {
  expect(shares(300, [2, 4, 1])).toEqual([100, 50, 0])
})

test('a first replay is not charged to the budget, even when it fails', async () => {
  const { budget, spend } = budgetOf(100)
  await budget.excluding(async () => spend(500))
  const failing = budget.excluding(async () => {
    spend(500)
    throw new Error('No engine')
  })
  await expect(failing).rejects.toThrow('No engine')
  spend(10)
  expect(budget.secondsLeft).toBe(90)
})

test('a reserve is still there when the experiments have used the rest', () => {
  const { budget, spend } = budgetOf(90)
  const experiments = budget.reserve(30)
  spend(experiments.secondsLeft)
  expect([experiments.secondsLeft, budget.secondsLeft]).toEqual([0, 30])
})

test("the job's own timeout shortens a share, and never lengthens it", () => {
  const { budget } = budgetOf(100)
  expect([20, Infinity].map((limit) => budget.share(2).atMost(limit).secondsLeft)).toEqual([20, 50])
})
