import {
  failedSilently,
  observeTestedCommit,
  summariseReplay,
  type DiagnosedReplay,
} from '../../experiments/observation.js'
import type { OriginalFailure } from '../../experiments/original-failures.js'
import type { Rerun } from '../../model/rerun.js'
import { count } from '../../text/count.js'

type Judgement = Pick<Rerun, 'verdict' | 'reason' | 'reproducedBy'>

export function judge(
  replay: DiagnosedReplay,
  failures: readonly OriginalFailure[],
  { changes, isNarrow }: { changes: number; isNarrow: boolean },
): Judgement {
  const last = replay.failedSteps.find((each) => each?.outcome === 'failure') ?? replay.steps.at(-1)
  const step = isNarrow ? 'Run alone, what failed in CI' : `"${last?.name ?? ''}"`
  const seen = { reproducedBy: isNarrow ? 'tests' : 'step' } as const
  // A failure that cannot be compared with CI's may be the changes' own doing.
  const uncompared = { verdict: 'still-failing', ...(changes === 0 && seen) } as const
  if (failedSilently(replay, failures)) {
    return { ...uncompared, reason: `${step} fails silently, as in CI, though perhaps in another command.` }
  }
  const findings = observeTestedCommit(replay, failures)
  const hasLog = failures.some(({ known }) => known)
  switch (summariseReplay(replay, findings, hasLog)) {
    case 'passed':
      return changes > 0
        ? { verdict: 'fixed', reason: `${step} passes with your changes to ${count(changes, 'file')}.` }
        : { verdict: 'not-reproduced', reason: `${step} passes here, but on the same files that it failed on in CI.` }
    case 'same-failure':
      return { ...seen, verdict: 'still-failing', reason: `${step} fails as it did in CI.` }
    case 'failed':
      return { ...uncompared, reason: `${step} fails. There is no log from CI to compare with.` }
    case 'partly-same-failure':
      return {
        ...seen,
        verdict: 'failing-differently',
        reason: `${step} has some of the failures that it had in CI, not all.`,
      }
    case 'other-failure': {
      const how = replay.outcome === 'failed' ? 'but not as it did in CI' : 'before the step that failed in CI'
      return { verdict: 'failing-differently', reason: `${step} fails, ${how}.` }
    }
    case 'blocked':
      return { verdict: 'blocked', reason: findings.problem ?? 'The step that failed in CI did not run.' }
  }
}
