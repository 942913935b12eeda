import assert from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import type { StoredAnnotation } from '../../__tests__/support/github/world.js'
import { oneHunk, type GuiltySets } from '../guilty-lines/bugs.js'
import { missesOf } from '../guilty-lines/grade.js'
import { LANGUAGES } from '../guilty-lines/languages.js'
import type { Lines } from '../guilty-lines/program.js'
import { playPullRequest } from '../guilty-lines/pull-request.js'
import { gradeOf } from '../harness/score.js'
import { Stage, type Investigation } from '../harness/stage.js'
import { median } from './measure.js'
import type { SlowJob } from './slow-jobs.js'

type Row = Record<string, string | number | boolean>

const DOWNLOAD_SECONDS = 14
const MOST_TRIALS = 14

/** Times the action, with default settings, on a pull request of 5 commits and 20 hunks. */
export function timeToLines(slowJob: SlowJob): Promise<Record<string, Row>> {
  return Stage.use(async (stage) => {
    const { project } = stage
    const { language, command } = slowJob
    let delay = DOWNLOAD_SECONDS * 1000
    const { install, files } = await slowJob.prepare((name, content) =>
      stage.outside.serve(name, () => setTimeout(delay, content)),
    )
    const job = { steps: [install, command], files }
    const recipe = { language, bug: oneHunk, seed: 1, commits: 5, innocentHunks: 19, job }
    const { run, answer, jobSeconds } = await playPullRequest(stage, recipe)
    const found = await stage.ask(run)
    delay = 0
    const narrowSeconds = await timeNarrowCommand(stage, slowJob, install, project.git.sha('feature'))

    const ratio = (at: number | undefined, target: number): Row => {
      const seconds = ((at ?? NaN) - found.startedAt) / 1000
      return { seconds: round(seconds), ...against(seconds / jobSeconds, target) }
    }
    const trials = found.job.replays.filter(({ scope }) => scope === 'test').map(({ seconds }) => seconds)
    const trialSeconds = median(trials) ?? NaN
    printReplays(found, answer)
    return {
      'the job': { seconds: round(jobSeconds) },
      'its download, as a share': { seconds: DOWNLOAD_SECONDS, figure: round(DOWNLOAD_SECONDS / jobSeconds) },
      'the first check is posted': ratio(checkWrites(found)[0]?.receivedAt, 0.2),
      'the guilty lines are published': ratio(publishedAt(found, answer[0][0]), 2),
      'the action ends': ratio(found.endedAt, 3),
      'the narrow command': { seconds: round(narrowSeconds) },
      'one more trial, less that': { seconds: round(trialSeconds), ...against(trialSeconds - narrowSeconds, 0.5) },
    }
  })
}

/** Counts every replay after the first, whatever it is for. */
export async function manyHunks(): Promise<Record<string, Row>> {
  const rows: Record<string, Row> = {}
  for (const [seed, language] of LANGUAGES.entries()) {
    const recipe = { language, bug: oneHunk, seed, commits: 1, innocentHunks: 255 }
    const found = await Stage.investigate({ name: language.name, play: (stage) => playPullRequest(stage, recipe) })
    const lines = gradeOf(missesOf(found, found.answer))
    const trials = against(found.job.replays.length - 1, MOST_TRIALS)
    printReplays(found, found.answer)
    rows[`trials for 256 hunks, ${language.name}`] = { ...trials, lines, met: trials.met && lines === 'right' }
  }
  return rows
}

/** The command's time outside a sandbox, as in a trial: caches are warm, and one source file has changed. */
async function timeNarrowCommand(stage: Stage, slowJob: SlowJob, install: string, sha: string): Promise<number> {
  const { comment, extension } = slowJob.language
  const run = `TIMEFORMAT='took %R'
for round in 1 2 3 4 5 6; do
  echo "${comment} $round" >> total.${extension}
  time ${slowJob.narrowCommand} || true
done`
  const { log } = await stage.project.job(sha, { steps: [{ run: install }, { run }] })
  const [, ...warm] = [...log.matchAll(/ took ([\d.]+)$/gm)].map(([, seconds]) => Number(seconds))
  assert.equal(warm.length, 5, log)
  return median(warm)
}

function checkWrites({ apiRequests }: Investigation): Investigation['apiRequests'] {
  return apiRequests.filter(({ method, path }) => method !== 'GET' && path.includes('/check-runs'))
}

/** When GitHub first got an annotation on the lines. */
function publishedAt(found: Investigation, { path, line }: Lines): number | undefined {
  return checkWrites(found).find(({ body }) => {
    const annotations: StoredAnnotation[] = JSON.parse(body.toString()).output?.annotations ?? []
    return annotations.some((annotation) => annotation.path === path && annotation.start_line === line)
  })?.receivedAt
}

function printReplays(found: Investigation, answer: GuiltySets): void {
  const replays = found.job.replays.map(({ purpose, scope = 'job', seconds }) => `${purpose}/${scope} ${seconds} s`)
  console.log(`Replays: ${replays.join(', ')}`)
  for (const { grade, text } of missesOf(found, answer)) console.log(`The lines are ${grade}: ${text}.`)
}

function against(figure: number, target: number): { figure: number; target: number; met: boolean } {
  return { figure: round(figure), target, met: figure <= target }
}

function round(value: number): number {
  return Number(value.toFixed(2))
}
