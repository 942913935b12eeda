import { failingStep } from '../../model/plan.js'
import type { Run } from '../../model/run.js'
import type { Obstacle } from '../../model/sandbox.js'
import { withLocalJob } from '../../pipeline/local/local-job.js'
import type { NotRun } from '../../pipeline/local/local-target.js'
import { triage } from '../../pipeline/triage/triage.js'
import { openSession, type StepSession } from '../../replay/step-session.js'
import { listWorkingFiles } from '../../source/working-files.js'
import { chooseFailure } from '../choose-failure.js'
import type { Invocation } from '../invocation.js'
import type { RunContext } from '../with-run.js'
import { localRequest } from './local-request.js'
import { withLocalRun } from './with-local-run.js'

export interface SessionOptions {
  readonly workingTree?: boolean
  readonly fresh?: boolean
}

export interface OpenSession extends StepSession {
  readonly failedRun: Run
  /** The name of the failing step, which has not run yet. */
  readonly step: string
  readonly runContext: RunContext
}

/** Opens the sandbox just before a run's failing step, for `shell` and `exec`. */
export async function withSession<T>(
  run: string | undefined,
  { workingTree, fresh, isReadOnly }: SessionOptions & { isReadOnly?: boolean },
  invocation: Invocation,
  work: (session: OpenSession) => Promise<T>,
): Promise<T | NotRun> {
  const files = workingTree ? await listWorkingFiles(invocation) : undefined
  return withLocalRun(run, invocation, async (selection, runContext) => {
    const found = await triage(selection, runContext)
    const request = await localRequest(await chooseFailure(found, invocation), found, files, runContext)
    if ('verdict' in request) return request
    return withLocalJob({ ...request, isFresh: fresh, isReadOnly }, runContext, async ({ runner, target }) => {
      const session = await openSession(runner, target.timeoutSeconds)
      invocation.terminal.idle()
      return work({ ...session, failedRun: found.run, step: failingStep(target.plan)?.name ?? '', runContext })
    })
  })
}

/** What the user should know of the earlier steps. */
export function notesOn({
  earlierSteps: { steps, obstacles, notes, emptySecrets },
  reachedStep,
}: StepSession): string[] {
  const last = steps.at(-1)
  const lastLines = last?.outcome === 'failure' && !reachedStep ? last.output.slice(-10) : []
  return [
    ...lastLines.map((text) => `  │ ${text}`),
    ...obstacles.map(warningOf),
    ...notes,
    ...(emptySecrets.length > 0 ? [`These secrets are empty: ${emptySecrets.join(', ')}.`] : []),
  ]
}

export function warningOf({ detail, setting }: Obstacle): string {
  return `! ${detail}${setting ? ` See --${setting}.` : ''}`
}
