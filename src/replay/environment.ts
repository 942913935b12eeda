import type { JsonObject, Variables } from '../model/json.js'
import { variableNameSchema } from '../model/names.js'
import { runnerContext } from './contexts.js'
import type { RunningJob } from './job.js'

/** The members of the `github` context that the runner also exports as variables. `token` is not among them. */
const EXPORTED =
  `action action_path action_ref action_repository actor actor_id api_url base_ref env event_name event_path
  graphql_url head_ref job output path ref ref_name ref_protected ref_type repository repository_id repository_owner
  repository_owner_id retention_days run_attempt run_id run_number server_url sha state step_summary triggering_actor
  workflow workflow_ref workflow_sha workspace`.split(/\s+/)

/** The environment for the job's next process. `own` is the step's `env`, inputs and state. */
export function processEnvironment(job: RunningJob, github: JsonObject = job.github, own: Variables = {}): Variables {
  const chosen: Variables = {
    ...job.sandbox.env,
    CI: 'true',
    ...job.request.plan.container?.env,
    ...Object.fromEntries(job.state.env),
    ...own,
  }
  return validForProcess({
    ...chosen,
    PATH: [...job.state.path, chosen.PATH].filter(Boolean).join(':'),
    GITHUB_ACTIONS: 'true',
    ...variablesOf('GITHUB', github, EXPORTED),
    ...variablesOf('RUNNER', runnerContext(job)),
  })
}

function variablesOf(prefix: string, context: JsonObject, keys = Object.keys(context)): Variables {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = context[key]
      return value === undefined || typeof value === 'object' ? [] : [[`${prefix}_${key.toUpperCase()}`, String(value)]]
    }),
  )
}

/** Drops what a process environment cannot hold: a name that contains `=`, and the rest of a value after a NUL. */
function validForProcess(env: Variables): Variables {
  return Object.fromEntries(
    Object.entries(env)
      .filter(([name]) => variableNameSchema.safeParse(name).success)
      .map(([name, value]) => [name, value.replace(/\0.*/s, '')]),
  )
}
