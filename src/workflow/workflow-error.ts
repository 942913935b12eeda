import { RefailError } from '../model/errors.js'

export interface Position {
  readonly path: string
  readonly line: number
}

/** A workflow or action file that GitHub would refuse, or that is beyond refail's limits. */
export class WorkflowError extends RefailError {
  constructor(
    readonly position: Position,
    problem: string,
  ) {
    super('input', `${position.path}, line ${position.line}: ${problem}`)
  }
}
