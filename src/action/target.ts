import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { parseRepository } from '../model/names.js'
import { parseRunAddress, type RunAddress } from '../model/run-address.js'
import type { Settings } from '../model/settings.js'
import type { HostJob } from '../pipeline/context.js'

const eventSchema = z.object({
  workflow_run: z.object({ id: z.int(), run_attempt: z.int().optional(), path: z.string().optional() }).optional(),
  inputs: z.object({ 'run-id': z.coerce.string().optional() }).nullish(),
})
type Event = z.infer<typeof eventSchema>

/** The run that the inputs name or, with none, the one that the event is about. */
export function addressOf(
  settings: Settings,
  host: HostJob | undefined,
  env: NodeJS.ProcessEnv,
  serverUrl: string,
): RunAddress {
  const repository = settings.repository ?? parseRepository(env.GITHUB_REPOSITORY ?? '')
  const at = (run: string | number, attempt?: number): RunAddress => {
    const address = parseRunAddress(String(run), { serverUrl, repository })
    return address.kind === 'run' && attempt ? { ...address, reference: { ...address.reference, attempt } } : address
  }
  if (settings['run-id'] !== undefined) return at(settings['run-id'])

  // After a failed step, refail is there for that step, whatever started the workflow.
  const { workflow_run: trigger, inputs } = host?.hasFailed ? {} : readEvent(env)
  if (env.GITHUB_EVENT_NAME === 'workflow_run' && trigger) {
    if (trigger.path && env.GITHUB_WORKFLOW_REF?.includes(`/${trigger.path}@`)) {
      throw new RefailError('nothing-failed', 'This workflow was started by a run of itself. Going on could loop.')
    }
    return at(trigger.id, trigger.run_attempt)
  }
  const dispatched = env.GITHUB_EVENT_NAME === 'workflow_dispatch' ? inputs?.['run-id']?.trim() : undefined
  if (dispatched) return at(dispatched)
  if (host) return at(host.runId)
  throw new RefailError('input', 'run-id: there is no current run, so give the id or URL of one.')
}

function readEvent({ GITHUB_EVENT_PATH: path }: NodeJS.ProcessEnv): Event {
  try {
    return path ? eventSchema.parse(JSON.parse(readFileSync(path, 'utf8'))) : {}
  } catch (cause) {
    throw new RefailError('setup', `The event in ${path ?? ''} could not be read.`, { cause })
  }
}
