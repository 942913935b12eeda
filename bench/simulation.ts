// Puts the policy for causes through seeded random histories. Usage: tsx bench/simulation.ts [HISTORIES] [SEED]
import { scoreHistories } from '../__tests__/experiments/random-histories.js'

const [histories = 10_000, seed = 2] = process.argv.slice(2).map(Number)
const scores = await scoreHistories(histories, seed)
console.table(scores)

const { right, wrong } = scores.history
const share = (amount: number): string => `${((100 * amount) / histories).toFixed(2)}%`
console.log(`Right: ${share(right)} of the histories. Wrong: ${share(wrong)}.`)
process.exitCode = wrong < 0.01 * histories && right >= 0.85 * histories ? 0 : 1
