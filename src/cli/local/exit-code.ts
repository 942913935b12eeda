import type { NotRun } from '../../pipeline/local/local-target.js'
import type { Rerun } from '../../pipeline/local/rerun.js'
import { EXIT } from '../exit-codes.js'

const BY_VERDICT: Readonly<Record<(Rerun | NotRun)['verdict'], number>> = {
  fixed: EXIT.passed,
  'not-reproduced': EXIT.passed,
  'still-failing': EXIT.failedAgain,
  'failing-differently': EXIT.inconclusive,
  blocked: EXIT.inconclusive,
  'not-replayed': EXIT.notReplayable,
}

export function exitCodeOf(result: Rerun | NotRun): number {
  return 'blocker' in result && result.blocker?.code === 'setup-failed' ? EXIT.setupFailed : BY_VERDICT[result.verdict]
}
