import { isRefailError } from '../model/errors.js'
import type { Obstacle } from '../model/sandbox.js'

/** Fails the step, as an error of the runner's own does. With an `obstacle`, the replay may be to blame. */
export class StepError extends Error {
  override readonly name = 'StepError'

  constructor(
    message: string,
    readonly obstacle?: Obstacle['kind'],
  ) {
    super(message)
  }
}

/** Awaits a download that the workflow asked for. If GitHub refuses it, the step fails and refail continues. */
export async function fetchOrFailStep<T>(what: string, request: Promise<T>): Promise<T> {
  try {
    return await request
  } catch (error) {
    if (!isRefailError(error, 'input', 'authentication', 'setup')) throw error
    const obstacle = error.kind === 'authentication' ? 'missing-secret' : 'unsupported'
    throw new StepError(`${what} could not be fetched. ${error.message}`, obstacle)
  }
}
