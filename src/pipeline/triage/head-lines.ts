import { mapLine } from '../../diagnose/locations/line-map.js'
import type { Failure } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import type { Run } from '../../model/run.js'
import type { Commit, Hunk, Sources } from '../../model/source.js'
import type { Context } from '../context.js'

/** Annotations sit on the run's head commit, while a log's line numbers are those of the tested commit. */
export async function onHeadCommit<F extends Pick<Failure, 'path' | 'line'>>(
  failures: readonly F[],
  { run, tested }: { run: Run; tested: Commit },
  { sources, logger }: Pick<Context, 'sources' | 'logger'>,
): Promise<readonly F[]> {
  if (tested.sha === run.headSha || !failures.some(({ line }) => line)) return failures
  const hunks = await optional(hunksByPath(failures, tested, run, sources), ({ message }) =>
    logger.warn(`Lines could not be mapped to the head commit, so they are left out. ${message}`),
  )
  return failures.map((failure) => {
    const { path = '', line } = failure
    return { ...failure, line: hunks && line ? mapLine(hunks.get(path) ?? [], line) : undefined }
  })
}

async function hunksByPath(
  failures: readonly Pick<Failure, 'path'>[],
  tested: Commit,
  run: Run,
  sources: Sources,
): Promise<Map<string, Hunk[]>> {
  const head = await sources.fetch({ repository: run.repository, revision: run.headSha })
  const named = new Set(failures.map(({ path }) => path))
  const hunks = new Map<string, Hunk[]>()
  for (const path of await sources.changedFiles(tested, head)) {
    if (named.has(path)) hunks.set(path, await sources.hunks(tested, head, path))
  }
  return hunks
}
