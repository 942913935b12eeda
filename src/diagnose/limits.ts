// These limits bound what a diagnosis shows, whether its failures come from a step's output or from result files.

export const MAX_FAILURES = 200
export const MAX_MESSAGE_LENGTH = 1_000
export const SHOWN_MESSAGE_LINES = 6
