import type { Diagnosis, Failure } from '../../model/diagnosis.js'
import type { HangLimits } from './monitor-protocol.js'

/** Why one of a job's failed steps is replayed under the monitor. */
export type Monitoring = HangMonitoring | { readonly kind: 'memory'; readonly ordinal: number }

export interface HangMonitoring {
  readonly kind: 'hang'
  readonly ordinal: number
  /** How long the step had run when GitHub stopped it. */
  readonly originalSeconds: number
  /** How long the step took when it last passed. */
  readonly greenSeconds?: number
}

/** Stands in for the step's usual time when no green run is known. */
const ASSUMED_GREEN_SECONDS = 45
/** A replay has cold caches, and may have a slower machine. */
const MARGIN_SECONDS = 15
const TRIAL_MARGIN_SECONDS = 3
const KILLED = /\bSIGKILL\b|\bsignal: killed\b/
const HEAP_EXHAUSTED = /out of memory|OutOfMemoryError|\bMemoryError\b|std::bad_alloc|memory allocation of \d+ bytes/i

/** Whether a step's output says that it ran out of memory, or that one of its processes was killed without warning. */
export function mayLackMemory({ category, failures }: Diagnosis): boolean {
  return category === 'oom' || failures.some(isAboutMemory)
}

export function isAboutMemory({ message }: Failure): boolean {
  return KILLED.test(message) || HEAP_EXHAUSTED.test(message)
}

/** Whether a runtime gave up at a limit of its own, such as the size of its heap. */
export function exhaustedHeap({ excerpt }: Diagnosis): boolean {
  return excerpt.some((line) => HEAP_EXHAUSTED.test(line))
}

/** A step is stuck once it has made no progress for longer than all of it used to take. */
export function hangLimitsOf({ originalSeconds, greenSeconds = ASSUMED_GREEN_SECONDS }: HangMonitoring): HangLimits {
  return {
    quietSeconds: greenSeconds + MARGIN_SECONDS,
    limitSeconds: Math.max(originalSeconds, 2 * greenSeconds + MARGIN_SECONDS),
  }
}

/** The limits for a command whose pauses have been measured. */
export function shortenedTo(longestPauseSeconds: number, limits: HangLimits): HangLimits {
  return { ...limits, quietSeconds: Math.min(limits.quietSeconds, 2 * longestPauseSeconds + TRIAL_MARGIN_SECONDS) }
}
