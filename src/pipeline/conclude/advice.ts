import { renewalCommandFor } from '../../diagnose/lock-files.js'
import { shortSha } from '../../model/names.js'
import type { Cause, JobReport } from '../../model/report.js'
import { leadingFailures } from '../../report/failure-lists.js'
import { guiltyRanges, isToldByPackages } from '../../report/guilty-lines.js'
import { locationOf } from '../../report/wording.js'

type AdvisedJob = Pick<JobReport, 'verdict' | 'cause' | 'failures' | 'failureCount' | 'lastGreen' | 'postMortem'>

const NAMED = 3
const EXCUSES: readonly Cause['kind'][] = ['already-broken', 'drift', 'flaky', 'infrastructure']

/** What to do about the job's first failure. Undefined when nothing is known beyond where it showed. */
export function adviceFor(job: AdvisedJob): string | undefined {
  const { cause } = job
  const [located] = leadingFailures(job).filter(({ path, line }) => path && line)
  const start = located ? ` Start at \`${locationOf(located)}\`.` : ''
  const commit = cause.commit && `commit ${shortSha(cause.commit)}`
  const renewal = renewalCommandFor(job.failures[0]?.message ?? '')
  if (renewal && !EXCUSES.includes(cause.kind)) return `Run \`${renewal}\`, and commit the lock file.`

  const excuse = hasOnly(job, EXCUSES) ? 'This change is not to blame for this job. ' : ''
  const retry = hasOnly(job, ['flaky', 'infrastructure']) ? 'Running the job again may pass. ' : ''
  switch (cause.kind) {
    case 'this-change':
      return guiltyLinesAdvice(cause) ?? `Fix or revert ${commit ?? 'this change'}.${start}`
    case 'already-broken':
      return `${excuse}Fix ${commit ?? 'the failure'} in a separate change, then run the job again.${start}`
    case 'merge-only':
      return `Merge the base branch into this one, or rebase, to see the failure locally.${start}`
    case 'drift':
      return `Pin what changed since the last green run, or adapt the code to it.${start}`
    case 'flaky':
      return `${retry}The flake stays until it is fixed.${start}`
    case 'infrastructure':
      return 'Run the job again.'
    case 'unknown':
      if (job.postMortem?.kind === 'slow') return 'Make the step faster, or raise its `timeout-minutes`.'
      if (job.verdict !== 'not-reproduced') return undefined
      return `Run the job again. If it still fails, look at ${job.lastGreen?.changes.length ? 'what changed and at ' : ''}how the two machines differ.`
  }
}

function guiltyLinesAdvice(cause: Cause): string | undefined {
  const ranges = guiltyRanges(cause)
  if (ranges.length === 0) return undefined
  if (ranges.every((range) => isToldByPackages(range, cause))) {
    const packages = (cause.packages ?? []).map(({ subject }) => subject)
    return `Adapt the code to the update of ${namesOr(packages, 'these packages')}, or undo that update.`
  }
  const places = ranges.flatMap((range) => locationOf(range) ?? [])
  return `Fix or revert ${namesOr(places, 'the guilty lines')}.`
}

function namesOr(names: readonly string[], tooMany: string): string {
  return names.length > NAMED ? tooMany : new Intl.ListFormat('en-GB').format(names.map((name) => `\`${name}\``))
}

/** A failure that the report only counts, or that has no cause of its own, could be of any kind. */
function hasOnly({ failures, failureCount = 0 }: AdvisedJob, kinds: readonly Cause['kind'][]): boolean {
  const others = failures.slice(1)
  return failureCount <= failures.length && others.every(({ cause }) => cause && kinds.includes(cause.kind))
}
