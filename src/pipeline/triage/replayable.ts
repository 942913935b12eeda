import type { PlannedFailure } from './planned-failures.js'

// This file imports only types, so that explaining a log does not load the planner.

export type ReplayableFailure = PlannedFailure & Required<Pick<PlannedFailure, 'plan' | 'source'>>

export function isReplayable(failure: PlannedFailure): failure is ReplayableFailure {
  const { lead, plan, source, blockers } = failure
  const { platformFault } = lead.diagnosis
  const mayBeTheCode = !platformFault || platformFault.suspected === true
  return mayBeTheCode && plan !== undefined && source !== undefined && blockers.length === 0
}
