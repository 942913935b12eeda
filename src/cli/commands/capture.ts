import { resolve } from 'node:path'
import { isRefailError, RefailError } from '../../model/errors.js'
import { fullName } from '../../model/names.js'
import type { RunSelection } from '../../pipeline/context.js'
import { fetchAhead } from '../../pipeline/save/fetch-ahead.js'
import { savedRunFiles } from '../../pipeline/save/save-run.js'
import { triage } from '../../pipeline/triage/triage.js'
import { line, styled } from '../../sanitize/terminal-lines.js'
import { writeBundles } from '../../source/saved-sources.js'
import { createFolder, writeFolder } from '../../store/report-folder.js'
import { openSavedRun } from '../../store/saved-run.js'
import { count } from '../../text/count.js'
import { showLines, type Invocation } from '../invocation.js'
import { withRun, type RunContext } from '../with-run.js'

/** The most legs that a matrix can have. */
const MAX_JOBS = 256

interface Saved {
  readonly run: number
  readonly jobs: number
  readonly jobsLeftOut: number
  /** The repositories whose code is in the folder. */
  readonly sources: readonly string[]
}

export async function captureCommand(
  run: string,
  { folder, source }: { folder: string; source: boolean },
  invocation: Invocation,
): Promise<number> {
  if (resolve(folder) === invocation.cwd) {
    throw new RefailError('input', 'A run cannot be saved in the current folder. Name a new or empty one.')
  }
  const saved = await withRun(run, invocation, (target, context) =>
    createFolder(folder, (draft) => save(target, { draft, source }, context)),
  )
  showLines({ folder, ...saved }, invocation, ({ folder, run, jobs, jobsLeftOut, sources }) => [
    line`${styled('green', '✓')} Saved ${count(jobs, 'failed job')} of run ${run} in ${styled('bold', folder)}.`,
    ...(jobsLeftOut > 0
      ? [line`  ${jobsLeftOut} more did not fit the size limit. Use --job to save one of them.`]
      : []),
    sources.length > 0
      ? line`  It holds the code of ${sources.join(', ')} as committed. --no-source leaves that out.`
      : line`  It holds no code, so a replay takes the code from a clone or from GitHub.`,
  ])
  return 0
}

async function save(
  target: RunSelection,
  { draft, source }: { draft: string; source: boolean },
  context: RunContext,
): Promise<Saved> {
  const found = await triage(target, context)
  for (const warning of found.warnings) context.logger.warn(warning)
  if (source) await fetchAhead(found, context)
  const sources = source
    ? await writeBundles(draft, { folder: context.sources.folder, signal: context.signal, logger: context.logger })
    : []
  await writeFolder(draft, await savedRunFiles(found, context, { maxJobs: MAX_JOBS, sources }))
  context.signal.throwIfAborted()

  const { run, runs, jobsLeftOut } = await openSavedRun(draft).catch((error: unknown) => {
    if (!isRefailError(error)) throw error
    const problem = "a value that must be hidden is part of the repository's name or of a commit's SHA"
    throw new RefailError('input', `The run cannot be saved: ${problem}.`, { cause: error })
  })
  const jobs = (await runs.jobs(run)).length
  return { run: run.id, jobs, jobsLeftOut, sources: sources.map(({ repository }) => fullName(repository)) }
}
