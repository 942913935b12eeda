import type { LocalRequest } from '../../pipeline/local/local-job.js'
import { localTarget, type NotRun } from '../../pipeline/local/local-target.js'
import type { PlannedFailure } from '../../pipeline/triage/planned-failures.js'
import type { Triage } from '../../pipeline/triage/triage.js'
import type { WorkingFiles } from '../../source/working-files.js'
import { commitWorkingTree } from '../../source/working-tree.js'
import type { RunContext } from '../with-run.js'

/** The failed job as CI had it and, if `files` are given, the working tree to run it on. */
export async function localRequest(
  failure: PlannedFailure,
  found: Triage,
  files: WorkingFiles | undefined,
  context: RunContext,
): Promise<LocalRequest | NotRun> {
  const inCi = await localTarget(failure, found, context)
  if ('verdict' in inCi) return inCi
  const original = { tested: inCi.source.tested, headSha: found.run.headSha }
  return { inCi, tree: files && (await commitWorkingTree(files, original, context.sources, context)) }
}
