import { mayBeTheCode } from '../../model/diagnosis.js'
import type { PlannedFailure } from './planned-failures.js'

// This is a file of its own, so that explaining a log does not load the planner.

export type ReplayableFailure = PlannedFailure & Required<Pick<PlannedFailure, 'plan' | 'source'>>

export function isReplayable(failure: PlannedFailure): failure is ReplayableFailure {
  const { lead, plan, source, blockers } = failure
  return (
    mayBeTheCode(lead.diagnosis.platformFault) && plan !== undefined && source !== undefined && blockers.length === 0
  )
}
