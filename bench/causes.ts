// Asks the bundled action whose fault each of some generated failures is, and compares with the known answers:
// scripts/with-engine npx tsx bench/causes.ts [--uv PATH] [--only TEXT] [--jobs N]

import { isDeepStrictEqual, parseArgs } from 'node:util'
import pLimit from 'p-limit'
import type { Cause } from '../src/model/report.js'
import { histories, LONG_HISTORIES } from './causes/histories.js'
import { Stage, type Answer, type History } from './causes/stage.js'

type Grade = 'right' | 'incomplete' | 'wrong'

const LEAST_RIGHT = 0.9
const MOST_REPLAYS_FOR_64 = 16

/** To say less than the answer is incomplete. To say anything else is wrong. */
function grade(cause: Cause, answer: Answer): Grade {
  const said = {
    kind: cause.kind === 'unknown' ? undefined : cause.kind,
    commit: cause.commit,
    packages: cause.packages,
  }
  const misses = (['kind', 'commit', 'packages'] as const).filter((key) => !isDeepStrictEqual(said[key], answer[key]))
  if (misses.length === 0) return 'right'
  return misses.every((key) => said[key] === undefined) ? 'incomplete' : 'wrong'
}

async function measure(history: History): Promise<{ kind: string; grade: Grade; replays: number; isLong: boolean }> {
  const { answer, job } = await Stage.investigate(history)
  const result = { kind: answer.kind, grade: grade(job.cause, answer), replays: job.replays.length }
  console.log(`${result.grade.padEnd(10)} ${String(result.replays).padStart(2)} replays  ${history.name}`)
  if (result.grade !== 'right') console.log(answer, job.reason, job.cause, job.replays)
  return { ...result, isLong: LONG_HISTORIES.includes(history) }
}

const { values } = parseArgs({
  options: { uv: { type: 'string' }, only: { type: 'string', default: '' }, jobs: { type: 'string', default: '1' } },
})
const chosen = histories(values.uv).filter(({ name }) => name.includes(values.only))
const results = await pLimit(Number(values.jobs)).map(chosen, measure)

const tally = (some: typeof results): Record<Grade | 'histories' | 'most replays', number> => ({
  histories: some.length,
  right: some.filter(({ grade }) => grade === 'right').length,
  incomplete: some.filter(({ grade }) => grade === 'incomplete').length,
  wrong: some.filter(({ grade }) => grade === 'wrong').length,
  'most replays': Math.max(0, ...some.map(({ replays }) => replays)),
})
const kinds = [...new Set(results.map(({ kind }) => kind))]
const [all, long] = [tally(results), tally(results.filter(({ isLong }) => isLong))]
console.table({
  ...Object.fromEntries(kinds.map((kind) => [kind, tally(results.filter((result) => result.kind === kind))])),
  all,
  'among 64 commits': long,
})
const isMet = all.wrong === 0 && all.right >= LEAST_RIGHT * all.histories && long['most replays'] <= MOST_REPLAYS_FOR_64
process.exitCode = isMet ? 0 : 1
