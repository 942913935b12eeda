import { isRefailError, type ErrorKind } from '../model/errors.js'
import type { JobReport, Report, Verdict } from '../model/report.js'
import type { Rerun } from '../model/rerun.js'
import { leadingJob } from '../report/job-groups.js'

export const EXIT = {
  passed: 0,
  failedAgain: 1,
  inconclusive: 2,
  badInput: 3,
  authentication: 4,
  notReplayable: 5,
  setupFailed: 6,
  internalFault: 70,
  interrupted: 130,
} as const

const BY_VERDICT: Readonly<Record<Verdict, number>> = {
  'not-reproduced': EXIT.passed,
  reproduced: EXIT.failedAgain,
  'failed-again': EXIT.failedAgain,
  flaky: EXIT.failedAgain,
  'partly-reproduced': EXIT.inconclusive,
  'different-failure': EXIT.inconclusive,
  blocked: EXIT.inconclusive,
  'not-replayed': EXIT.notReplayable,
}

const BY_ERROR: Readonly<Record<ErrorKind, number>> = {
  input: EXIT.badInput,
  'nothing-failed': EXIT.badInput,
  authentication: EXIT.authentication,
  'no-engine': EXIT.notReplayable,
  setup: EXIT.setupFailed,
  interrupted: EXIT.interrupted,
}

export function exitCodeOfReport(report: Report): number {
  const lead = leadingJob(report)
  return lead ? exitCodeOfJob(lead) : EXIT.notReplayable
}

function exitCodeOfJob({ verdict, blockers }: JobReport): number {
  return verdict === 'not-replayed' && blockers[0]?.code === 'setup-failed' ? EXIT.setupFailed : BY_VERDICT[verdict]
}

export function exitCodeOfError(error: unknown): number {
  return isRefailError(error) ? BY_ERROR[error.kind] : EXIT.internalFault
}

const BY_LOCAL_VERDICT: Readonly<Record<Rerun['verdict'], number>> = {
  fixed: EXIT.passed,
  'not-reproduced': EXIT.passed,
  'still-failing': EXIT.failedAgain,
  'failing-differently': EXIT.inconclusive,
  inconclusive: EXIT.inconclusive,
  blocked: EXIT.inconclusive,
  'not-replayed': EXIT.notReplayable,
}

export function exitCodeOfLocalResult({ verdict, blocker }: Pick<Rerun, 'verdict' | 'blocker'>): number {
  return blocker?.code === 'setup-failed' ? EXIT.setupFailed : BY_LOCAL_VERDICT[verdict]
}
