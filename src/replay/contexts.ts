import { posix } from 'node:path'
import type { JsonObject, Variables } from '../model/json.js'
import type { JobPlan, PlannedStep } from '../model/plan.js'
import { placeholderFor } from '../settings/credential-binding.js'
import type { RunningJob, StepResults } from './job.js'

/** The expression contexts that do not depend on the step. */
export function jobContexts(job: RunningJob): JsonObject {
  const { plan } = job.request
  return {
    ...plan.contexts,
    github: job.github,
    runner: runnerContext(job),
    job: jobContext(plan, job.state.status),
    secrets: boundSecrets(job),
    env: Object.fromEntries(job.state.env),
  }
}

/** Secrets are empty in a replay, except those bound with `credentials`, which hold the proxy's placeholder. */
function boundSecrets({ sandbox }: RunningJob): Variables {
  return Object.fromEntries(
    Object.entries(sandbox.env).filter(([variable, value]) => value === placeholderFor({ variable })),
  )
}

export function emptySecretsOf(job: RunningJob, { secrets }: PlannedStep): string[] {
  const bound = Object.keys(boundSecrets(job)).map((name) => name.toUpperCase())
  return secrets.filter((name) => !bound.includes(name.toUpperCase()))
}

export function stepsContext(results: StepResults): JsonObject {
  return Object.fromEntries(
    [...results].map(([id, { outputs, outcome, conclusion }]) => [id, { outputs, outcome, conclusion }]),
  )
}

export function runnerContext({ request, sandbox, system, folders }: RunningJob): Variables {
  return {
    os: 'Linux',
    arch: system.architecture.toUpperCase(),
    name: 'refail',
    environment: request.plan.runsOn.includes('self-hosted') ? 'self-hosted' : 'github-hosted',
    temp: folders.temp,
    tool_cache: sandbox.paths.toolCache,
    workspace: posix.dirname(folders.workspace),
  }
}

/** The `job` context. Names replace Docker's ids. */
function jobContext({ container, services }: JobPlan, status: string): JsonObject {
  const network = 'refail'
  const described = services.map(({ name, ports }): [string, JsonObject] => {
    const mapped = ports.map(({ host, container }): [number, string] => [container, String(host ?? container)])
    return [name, { id: name, network, ports: Object.fromEntries(mapped) }]
  })
  return {
    status,
    ...(container && { container: { id: 'job', network } }),
    ...(services.length > 0 && { services: Object.fromEntries(described) }),
  }
}
