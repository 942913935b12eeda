import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { inspect, parseArgs } from 'node:util'
import pLimit from 'p-limit'
import { Stage, type History, type Investigation } from './stage.js'

/** To say less than the truth is `unknown`. To say anything else is `wrong`. */
export type Grade = 'right' | 'unknown' | 'wrong'

export interface Miss {
  readonly grade: Exclude<Grade, 'right'>
  readonly text: string
}

export interface Benchmark<Answer> {
  /** Histories by the name of their group. */
  readonly groups: Readonly<Record<string, readonly History<Answer>[]>>
  missesOf(found: Investigation, answer: Answer): Miss[]
}

interface Result {
  readonly group: string
  /** `error` is a history that could not be played, or an action that gave no report. */
  readonly grade: Grade | 'error'
  readonly replays: number
  readonly requests: number
}

const USUAL_REQUESTS = 30

export function gradeOf(misses: readonly Miss[]): Grade {
  return misses.some(({ grade }) => grade === 'wrong') ? 'wrong' : misses.length > 0 ? 'unknown' : 'right'
}

/**
 * Runs a benchmark as a command: `[--jobs N] [--logs] [TEXT...]`. Each text picks the histories that have it in their
 * name or group. `--logs` prints each history's failed run and answer, and leaves refail out.
 */
export async function score<Answer>(benchmark: Benchmark<Answer>): Promise<void> {
  const { values, positionals } = parseArgs({
    options: { jobs: { type: 'string', default: '2' }, logs: { type: 'boolean' } },
    allowPositionals: true,
  })
  const chosen = Object.entries(benchmark.groups)
    .flatMap(([group, histories]) => histories.map((history) => ({ ...history, group })))
    .filter(({ group, name }) => positionals.length === 0 || positionals.some((t) => `${group}: ${name}`.includes(t)))
  if (chosen.length === 0) throw new Error(`No history has any of these in its name: ${positionals.join(', ')}.`)

  const limit = pLimit(Number(values.jobs))
  if (values.logs) return void (await limit.map(chosen, printLog))
  const results = await limit.map(chosen, (history) => measure(history, benchmark))
  const groups = [...new Set(results.map(({ group }) => group))]
  const rows = groups.map((name) => [name, tally(results.filter(({ group }) => group === name))])
  console.table({ ...Object.fromEntries(rows), all: tally(results) })
  if (results.some(({ grade }) => grade === 'wrong' || grade === 'error')) process.exitCode = 1
}

async function printLog<Answer>(history: History<Answer>): Promise<void> {
  const { run, answer } = await Stage.use(history.play)
  const [{ conclusion, log }] = run.jobs
  console.log(`=== ${history.name}: ${conclusion}\n${inspect(answer, { depth: 4 })}\n${log}`)
  if (conclusion !== 'failure') process.exitCode = 1
}

async function measure<Answer>(
  history: History<Answer> & { group: string },
  { missesOf }: Benchmark<Answer>,
): Promise<Result> {
  const { group, name } = history
  try {
    const found = await Stage.investigate(history)
    const misses = missesOf(found, found.answer)
    const [grade, replays, requests] = [gradeOf(misses), found.job.replays.length, found.apiRequests.length]
    const seconds = Math.round((found.endedAt - found.startedAt) / 1000)
    const counts = Object.entries({ replays, requests, s: seconds }).map(
      ([unit, n]) => `${String(n).padStart(3)} ${unit}`,
    )
    console.log(`${grade.padEnd(7)}${counts.join(' ')}  ${name}`)
    if (misses.length > 0) console.log(explain(found, misses))
    return { group, grade, replays, requests }
  } catch (error) {
    console.log(`error   ${name}\n${inspect(error)}`)
    return { group, grade: 'error', replays: 0, requests: 0 }
  }
}

/** Says what was missed, and keeps what the action wrote. */
function explain({ job, report, summary, stdout }: Investigation, misses: readonly Miss[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'refail-miss-'))
  const files = { 'report.json': JSON.stringify(report, undefined, 2), 'summary.md': summary, 'output.log': stdout }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
  const replays = job.replays.map(({ purpose, commit, scope = 'job', variation = '', outcome }) =>
    `  ${purpose.padEnd(10)} ${commit.slice(0, 7)} ${scope.padEnd(4)} ${outcome} ${variation}`.trimEnd(),
  )
  const lines = [
    ...misses.map(({ grade, text }) => `${grade}: ${text}`),
    `verdict: ${job.verdict}. ${job.reason}`,
    `cause: ${JSON.stringify(job.cause)}`,
    ...replays,
    `kept in ${folder}`,
  ]
  return lines.map((line) => `        ${line}`).join('\n')
}

function tally(results: readonly Result[]): Record<string, number> {
  const count = (grade: Result['grade']): number => results.filter((result) => result.grade === grade).length
  return {
    histories: results.length,
    right: count('right'),
    unknown: count('unknown'),
    wrong: count('wrong'),
    errors: count('error'),
    'most replays': Math.max(...results.map(({ replays }) => replays)),
    'most requests': Math.max(...results.map(({ requests }) => requests)),
    [`over ${USUAL_REQUESTS} requests`]: results.filter(({ requests }) => requests > USUAL_REQUESTS).length,
  }
}
