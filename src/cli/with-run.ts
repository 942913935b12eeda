import type { GitHubConnection } from '../github/connection.js'
import type { Context, RunSelection } from '../pipeline/context.js'
import { withContext } from '../wiring/context.js'
import { findRun } from './find-run.js'
import { untilInterrupted } from './interruption.js'
import { say, type Invocation } from './invocation.js'
import { findLastResult, jobOf } from './last-result.js'
import { terminalInterface } from './user-interface.js'

export interface RunContext extends Context {
  readonly connection: GitHubConnection
  /** Set when the run is a saved one. */
  readonly folder?: string
}

/**
 * Opens RUN, which is a URL, an id or a saved run's folder, for as long as `work` lasts. When none is given, that is
 * the branch's latest failed run, or with `preferLastResult` the run that was last replayed here.
 */
export function withRun<T>(
  given: string | undefined,
  invocation: Invocation,
  work: (target: RunSelection, context: RunContext) => Promise<T>,
  { preferLastResult = false, allJobs = false } = {},
): Promise<T> {
  return untilInterrupted(invocation, async (signal) => {
    const { settings } = invocation
    const named = given ?? settings['run-id']
    const last = named === undefined && preferLastResult ? await findLastResult('result', invocation) : undefined
    if (last) say(`Using the run that was last replayed: ${last.address}`, invocation)
    const { reference, folder, ...found } = await findRun(named ?? last?.address, invocation, signal)
    const target = { reference, job: settings.job ?? (last && !allJobs ? jobOf(last) : undefined) }

    const ui = terminalInterface(invocation)
    const wiring = { ...invocation, ...found, signal, ui, repository: reference.repository }
    return withContext(wiring, (context) => work(target, { ...context, connection: found.connection, folder }))
  })
}
