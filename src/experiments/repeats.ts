import type { FailureRate, Repeats } from '../model/report.js'
import { EvidenceRow, isSame } from './evidence-row.js'

const Z_95 = 1.96
const TESTS_TO_COUNT = 50

/** How often the leading failure and each test came back on the tested commit. `tests` has the rows' test names. */
export function repeatsOf(rows: readonly EvidenceRow[], tests: readonly (string | undefined)[]): Repeats | undefined {
  const [leading] = rows
  if (!leading || leading.testedRuns.length < 2) return undefined
  const rateOf = ({ testedRuns }: EvidenceRow): FailureRate =>
    failureRate(testedRuns.filter(isSame).length, testedRuns.length)
  return {
    ...rateOf(leading),
    tests: rows.slice(0, TESTS_TO_COUNT).flatMap((row) => {
      const test = tests[row.index]
      return test !== undefined && row.testedRuns.length > 0 ? { test, ...rateOf(row) } : []
    }),
  }
}

/** With Wilson's interval, which stays honest for few runs and at 0 or all of them. */
function failureRate(failed: number, total: number): FailureRate {
  const rate = failed / total
  const spread = Z_95 ** 2 / total
  const centre = (rate + spread / 2) / (1 + spread)
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / total)) / (1 + spread)
  const rounded = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100
  return { failed, total, low: rounded(centre - margin), high: rounded(centre + margin) }
}
