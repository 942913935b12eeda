import type { FailureRate } from '../model/report.js'

const Z_95 = 1.96

/** With Wilson's interval, which stays honest for few trials and at 0 or all of them. */
export function failureRate(failed: number, total: number): FailureRate {
  const rate = failed / total
  const spread = Z_95 ** 2 / total
  const centre = (rate + spread / 2) / (1 + spread)
  const margin = (Z_95 * Math.sqrt((rate * (1 - rate) + spread / 4) / total)) / (1 + spread)
  const rounded = (value: number): number => Math.round(Math.min(1, Math.max(0, value)) * 100) / 100
  return { failed, total, low: rounded(centre - margin), high: rounded(centre + margin) }
}
