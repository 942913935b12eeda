import { rerunVerdictSchema, type Rerun } from '../../model/rerun.js'
import { rerun } from '../../pipeline/local/rerun.js'
import { readFailedRun } from '../../pipeline/triage/failed-run.js'
import type { PlannedFailure } from '../../pipeline/triage/planned-failures.js'
import { triageRun, type Triage } from '../../pipeline/triage/triage.js'
import { listWorkingFiles } from '../../source/working-files.js'
import { chooseFailure } from '../choose-failure.js'
import { EXIT, exitCodeOfLocalResult } from '../exit-codes.js'
import { showLines, type Invocation } from '../invocation.js'
import { conditionsOf, lastRerunsOf, saveResult } from '../last-result.js'
import { localRequest } from '../local/local-request.js'
import { rerunLines } from '../local/rerun-text.js'
import { withLocalRun } from '../local/with-local-run.js'
import type { RunContext } from '../with-run.js'

export interface RerunOptions {
  readonly all?: boolean
  readonly fresh?: boolean
  readonly quick?: boolean
}

export async function rerunCommand(
  run: string | undefined,
  options: RerunOptions,
  invocation: Invocation,
): Promise<number> {
  const files = await listWorkingFiles(invocation)
  const rerunOne = async (failure: PlannedFailure, found: Triage, context: RunContext): Promise<Omit<Rerun, 'job'>> => {
    const request = await localRequest(failure, found, files, context)
    if ('verdict' in request) return request
    const earlier = options.fresh ? [] : await lastRerunsOf(found.run, context, invocation.env)
    const { reproducedBy } = earlier.find(({ job }) => job === failure.lead.job.name) ?? {}
    const { fresh: isFresh, quick: isQuick = false } = options
    return rerun({ ...request, log: failure.log, reproducedBy, isFresh, isQuick }, context)
  }

  return withLocalRun(
    run,
    invocation,
    async (selection, context) => {
      const failedRun = await readFailedRun(selection, context)
      const found = await triageRun(failedRun, context)
      const chosen =
        options.all && found.failures.length > 0 ? found.failures : [await chooseFailure(found, invocation)]
      const reruns: Rerun[] = []
      for (const failure of chosen) {
        const result = await rerunOne(failure, found, context)
        const left = [
          ...failure.others,
          ...found.failures.filter((each) => !chosen.includes(each)).flatMap(({ lead, others }) => [lead, ...others]),
        ]
        const jobs = [...left.map(({ job }) => job), ...failedRun.notSelected].map(({ name }) => name)
        const notRun = result.notRun && { ...result.notRun, jobs }
        reruns.push({ job: failure.lead.job.name, ...result, notRun })
      }
      const conditions = conditionsOf(found.run, context)
      await saveResult('rerun', { reruns, conditions }, { run: found.run, context, env: invocation.env })

      const rankOf = ({ verdict }: Rerun): number => rerunVerdictSchema.options.indexOf(verdict)
      const [worst] = reruns.toSorted((a, b) => rankOf(a) - rankOf(b))
      const heading = { schemaVersion: 1, runId: found.run.id }
      if (options.all)
        showLines({ ...heading, verdict: worst?.verdict, reruns }, invocation, (shown) => rerunLines(shown.reruns))
      else if (worst) showLines({ ...heading, ...worst }, invocation, (shown) => rerunLines([shown]))
      return worst ? exitCodeOfLocalResult(worst) : EXIT.notReplayable
    },
    { allJobs: options.all },
  )
}
