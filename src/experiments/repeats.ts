import type { Diagnosis } from '../model/diagnosis.js'
import type { FailureRate, Repeats } from '../model/report.js'
import { failedThisWay, passed } from './evidence.js'
import type { ExperimentResult } from './lab.js'

const Z_95 = 1.96
const TESTS_TO_COUNT = 50

/** How often the step and each test failed, among the replays in which the step ran unhindered. */
export function repeatsOf(results: readonly ExperimentResult[], original: Diagnosis | undefined): Repeats | undefined {
  const counted = results.filter(
    (each) => passed(each) || (each.replay.outcome === 'failed' && each.outcome !== 'blocked'),
  )
  if (counted.length < 2) return undefined
  const failedTests = counted.map(({ replay }) => testsOf(replay.diagnosis))
  const tests = [...new Set([testsOf(original), ...failedTests].flat())].slice(0, TESTS_TO_COUNT)
  return {
    ...failureRate(counted.filter(failedThisWay).length, counted.length),
    tests: tests.map((test) => ({
      test,
      ...failureRate(failedTests.filter((names) => names.includes(test)).length, counted.length),
    })),
  }
}

function testsOf(diagnosis: Diagnosis | undefined): string[] {
  return diagnosis?.failures.flatMap(({ test }) => test ?? []) ?? []
}

/** With Wilson's interval, which stays honest for few trials and at 0 or all of them. */
function failureRate(failed: number, total: number): FailureRate {
  const rate = failed / total
  const spread = Z_95 ** 2 / total
  const centre = (rate + spread / 2) / (1 + spread)
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / total)) / (1 + spread)
  const rounded = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100
  return { failed, total, low: rounded(centre - margin), high: rounded(centre + margin) }
}
