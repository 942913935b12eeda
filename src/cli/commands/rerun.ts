import { localTarget, type NotRun } from '../../pipeline/local/local-target.js'
import { rerun, type Rerun } from '../../pipeline/local/rerun.js'
import type { PlannedFailure } from '../../pipeline/triage/planned-failures.js'
import { triage, type Triage } from '../../pipeline/triage/triage.js'
import { listWorkingFiles, type WorkingFiles } from '../../source/working-files.js'
import { commitWorkingTree } from '../../source/working-tree.js'
import { chooseFailure } from '../choose-failure.js'
import { exitCodeOfLocalResult } from '../exit-codes.js'
import { show, type Invocation } from '../invocation.js'
import { renderRerun } from '../local/rerun-text.js'
import { withRun, type RunContext } from '../with-run.js'

export async function rerunCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const files = await listWorkingFiles(invocation)
  return withRun(
    run,
    invocation,
    async (selection, context) => {
      const found = await triage(selection, context)
      const failure = await chooseFailure(found, invocation)
      const result = await rerunFailure(failure, found, files, context)
      const document = { schemaVersion: 1, runId: found.run.id, job: failure.lead.job.name, ...result }
      show<Rerun | NotRun>(invocation.sanitizer.data(document), renderRerun, invocation)
      return exitCodeOfLocalResult(result)
    },
    { preferLastResult: true },
  )
}

async function rerunFailure(
  failure: PlannedFailure,
  found: Triage,
  files: WorkingFiles,
  context: RunContext,
): Promise<Rerun | NotRun> {
  const target = await localTarget(failure, found, context)
  if ('verdict' in target) return target
  const inCi = { tested: target.source.tested, headSha: found.run.headSha }
  const tree = await commitWorkingTree(files, inCi, context.sources, context)
  return rerun(target, tree, context)
}
