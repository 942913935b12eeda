import { readFileSync } from 'node:fs'
import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { parseRepository } from '../model/names.js'
import type { HostJob } from '../pipeline/context.js'
import { parseRunAddress, type RunAddress } from '../settings/run-address.js'
import { parseSettings, type Settings } from '../settings/settings.js'

/** A workflow may have inputs of these names for its own use, so a value of another type is ignored. */
const scalar = z.union([z.string(), z.number()]).transform(String).optional().catch(undefined)

const eventSchema = z.object({
  workflow_run: z.object({ id: z.int(), run_attempt: z.int().optional(), path: z.string().nullish() }).nullish(),
  inputs: z.object({ 'run-id': scalar, job: scalar, attempt: scalar }).nullish(),
})
type Event = z.infer<typeof eventSchema>

/** The run and job that the inputs name, or else those of the triggering event. */
export function requestOf(
  settings: Settings,
  host: HostJob | undefined,
  env: NodeJS.ProcessEnv,
  serverUrl: string,
): { address: RunAddress; job?: string } {
  const given = settings['run-id']
  const { run, attempt, job }: RunChoice = given === undefined ? impliedBy(env, host) : { run: given }
  const repository = settings.repository ?? parseRepository(env.GITHUB_REPOSITORY ?? '')
  const address = parseRunAddress(String(run), { serverUrl, repository })
  return {
    address: address.kind === 'run' && attempt ? { ...address, reference: { ...address.reference, attempt } } : address,
    job: settings.job ?? job,
  }
}

interface RunChoice {
  readonly run: string | number
  readonly attempt?: number
  readonly job?: string
}

function impliedBy(env: NodeJS.ProcessEnv, host: HostJob | undefined): RunChoice {
  // When an earlier step of refail's own job failed, that failure is the target, whatever triggered the workflow.
  if (host?.hasFailed) return { run: host.runId }
  const named = namedByEvent(env)
  if (named) return named
  if (host) return { run: host.runId }
  throw new RefailError('input', 'run-id: there is no current run, so give the id or URL of one.')
}

function namedByEvent(env: NodeJS.ProcessEnv): RunChoice | undefined {
  switch (env.GITHUB_EVENT_NAME) {
    case 'workflow_run': {
      const trigger = readEvent(env).workflow_run
      if (trigger?.path && env.GITHUB_WORKFLOW_REF?.includes(`/${trigger.path}@`)) {
        throw new RefailError(
          'nothing-failed',
          'This workflow was started by a run of itself, so refail stops to avoid a loop.',
        )
      }
      return trigger ? { run: trigger.id, attempt: trigger.run_attempt } : undefined
    }
    case 'workflow_dispatch': {
      const inputs = new Map(Object.entries(readEvent(env).inputs ?? {}))
      // Without a `run-id` input, a `job` input is meant for the workflow and not for refail.
      if (!inputs.get('run-id')?.trim()) return undefined
      const { 'run-id': run = '', attempt, job } = parseSettings((name) => inputs.get(name))
      return { run, attempt, job }
    }
    default:
      return undefined
  }
}

function readEvent({ GITHUB_EVENT_PATH: path }: NodeJS.ProcessEnv): Event {
  try {
    return path ? eventSchema.parse(JSON.parse(readFileSync(path, 'utf8'))) : {}
  } catch (cause) {
    throw new RefailError('setup', `The event in ${path ?? ''} could not be read. Set run-id instead.`, { cause })
  }
}
