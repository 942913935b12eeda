import { isRefailError } from '../model/errors.js'
import type { Obstacle } from '../model/sandbox.js'

/** Fails the step, as the runner does with an error of its own. With an obstacle, the replay may be to blame. */
export class StepError extends Error {
  override readonly name = 'StepError'

  constructor(
    message: string,
    readonly obstacle?: Obstacle['kind'],
  ) {
    super(message)
  }
}

/** For what a workflow names and GitHub does not hand over: that fails the step, and not refail. */
export async function obtain<T>(what: string, request: Promise<T>): Promise<T> {
  try {
    return await request
  } catch (error) {
    if (!isRefailError(error, 'input', 'authentication', 'setup')) throw error
    const obstacle = error.kind === 'authentication' ? 'missing-secret' : 'unsupported'
    throw new StepError(`${what} could not be fetched. ${error.message}`, obstacle)
  }
}
