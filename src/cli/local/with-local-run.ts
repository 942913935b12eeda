import { withLikelySandbox } from '../../pipeline/local/likely-sandbox.js'
import type { RunSelection } from '../../pipeline/context.js'
import type { Invocation } from '../invocation.js'
import { withRun, type RunContext } from '../with-run.js'

/** Opens RUN for `shell`, `exec` or `rerun`. Its default is the run that was last replayed here. */
export function withLocalRun<T>(
  run: string | undefined,
  invocation: Invocation,
  work: (selection: RunSelection, context: RunContext) => Promise<T>,
  { allJobs = false } = {},
): Promise<T> {
  const withSandbox: typeof work = (selection, context) => withLikelySandbox(context, (ready) => work(selection, ready))
  return withRun(run, invocation, withSandbox, { preferLastResult: true, allJobs })
}
