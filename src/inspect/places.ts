import { posix } from 'node:path'
import type { StepContext } from '../model/replay.js'

/** One of the files in `src/guest/inspect`. */
export function guestFile({ sandbox }: StepContext, name: string): string {
  return posix.join(sandbox.paths.guest, 'inspect', name)
}

/** Outside the workspace, so that it is in no diff. */
export function scratchFile({ sandbox }: StepContext, name: string): string {
  return posix.join(sandbox.paths.work, '_temp/refail', name)
}
