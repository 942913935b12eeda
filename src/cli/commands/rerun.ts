import { subjectOf, type NotRun } from '../../pipeline/local/local-target.js'
import { rerun, type Rerun } from '../../pipeline/local/rerun.js'
import { triage, type Case, type Triage } from '../../pipeline/triage/triage.js'
import { listWorkingFiles, type WorkingFiles } from '../../source/working-files.js'
import { commitWorkingTree } from '../../source/working-tree.js'
import { chooseCase } from '../choose-case.js'
import { show, type Invocation } from '../invocation.js'
import { exitCodeOf } from '../local/exit-code.js'
import { renderRerun } from '../local/rerun-text.js'
import { withRun, type RunContext } from '../with-run.js'

export async function rerunCommand(run: string | undefined, invocation: Invocation): Promise<number> {
  const files = await listWorkingFiles(invocation)
  return withRun(
    run,
    invocation,
    async (target, context) => {
      const found = await triage(target, context)
      const failure = await chooseCase(found, invocation)
      const result = await rerunCase(failure, found, files, context)
      const document = { schemaVersion: 1, runId: found.run.id, job: failure.lead.job.name, ...result }
      show<Rerun | NotRun>(invocation.sanitizer.data(document), renderRerun, invocation)
      return exitCodeOf(result)
    },
    { preferLastResult: true },
  )
}

async function rerunCase(
  failure: Case,
  found: Triage,
  files: WorkingFiles,
  context: RunContext,
): Promise<Rerun | NotRun> {
  const subject = await subjectOf(failure, found, context)
  if ('verdict' in subject) return subject
  const inCi = { tested: subject.source.tested, headSha: found.run.headSha }
  const tree = await commitWorkingTree(files, inCi, context.sources, context.signal)
  return rerun({ subject, tree, original: failure.log && failure.lead.diagnosis }, context)
}
