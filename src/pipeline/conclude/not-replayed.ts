import type { PlatformFault } from '../../model/diagnosis.js'
import type { Blocker } from '../../model/plan.js'
import type { Cause, JobReport } from '../../model/report.js'

/** The code itself can hang, run out of memory, break the workflow, or fail the job that a gate watches. */
const MAY_BE_THE_CODE = ['gate', 'cancelled', 'timeout', 'out-of-memory', 'startup']

/** A platform's fault needs no replay, so what would have blocked one is beside the point. */
export function notReplayed(
  fault: PlatformFault | undefined,
  blockers: readonly Blocker[] = [],
): Pick<JobReport, 'verdict' | 'reason' | 'cause' | 'replays' | 'blockers'> {
  return {
    verdict: 'not-replayed',
    reason: fault?.explanation ?? blockers[0]?.message ?? 'Only the log was read.',
    cause: causeOfFault(fault),
    replays: [],
    blockers: fault ? [] : [...blockers],
  }
}

function causeOfFault(fault: PlatformFault | undefined): Cause {
  return { kind: fault && !MAY_BE_THE_CODE.includes(fault.kind) ? 'infrastructure' : 'unknown' }
}
