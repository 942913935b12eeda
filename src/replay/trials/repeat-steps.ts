import { posix } from 'node:path'
import { ask, guestProgram } from '../guest.js'
import type { JobRunner } from '../job-runner.js'
import type { JobState, RunningJob } from '../job.js'
import type { Repeat } from './reuse.js'
import { ReadWatcher } from './step-inputs.js'

/**
 * Runs steps again on top of their own output, after a move from the state `before`. False if they passed but seem to
 * have kept what they made of the old files. A step that fails stops the job as usual.
 */
export async function repeatSteps(
  runner: JobRunner,
  before: JobState,
  repeats: readonly Repeat[],
  deadline: number,
): Promise<boolean> {
  if (repeats.length === 0) return true
  const { job } = runner
  const { logger } = job.effects
  const changed = [...new Set(repeats.flatMap(({ mustRead }) => mustRead))]
  const watcher = new ReadWatcher(job, changed)
  for (const { step, mustRead } of repeats) {
    const { reads } = await watcher.observe(() => runner.runEarlierStep(step, deadline))
    if (runner.hasStopped) return true
    const read = new Set(reads?.files)
    const unread = mustRead.find((path) => !read.has(path))
    if (unread === undefined) continue
    logger.debug(`Step ${step + 1} did not read ${unread} again, so its output may be stale.`)
    return false
  }
  const isStale = await hasStaleCopies(job, before, changed)
  if (isStale) logger.debug('The repeated steps left a copy of a changed file as it was.')
  return !isStale
}

/** `cp -r src out`, for one, reads every file again, but copies to `out/src` the second time. */
async function hasStaleCopies({ sandbox }: RunningJob, before: JobState, changed: readonly string[]): Promise<boolean> {
  const { checkoutFolder = '', checkedOutSha = '' } = before
  const patterns = new Set(changed.map((path) => `*${posix.basename(path).replace(/[^\w.-]+/g, '*')}`))
  const program = guestProgram(sandbox, 'stale-copies.sh')
  const { exitCode, text } = await ask(sandbox, [...program, checkoutFolder, checkedOutSha, ...patterns])
  return exitCode !== 0 || text !== ''
}
