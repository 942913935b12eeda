import { randomUUID } from 'node:crypto'
import { conditionOf, contextData, templateToken } from './tokens.js'

type Fields = Record<string, unknown>

/** What GitHub's server decides about a job before it hands it to a runner. */
export interface JobRequest {
  readonly workflow: Fields & { jobs: Record<string, Fields & { steps: Fields[] }> }
  /** The job's key. */
  readonly job: string
  readonly github: Fields
  readonly matrix?: Fields
  readonly token?: string
  readonly checkRunId?: number
  readonly debug?: boolean
}

export function jobMessage(request: JobRequest, serviceUrl: string) {
  const { workflow, github, matrix = null, token = 'no-token', checkRunId = 1, debug } = request
  const job = workflow.jobs[request.job]
  const legs = { 'fail-fast': true, 'job-index': 0, 'job-total': 1, 'max-parallel': 1 }
  const contexts = {
    github,
    matrix,
    job: { check_run_id: checkRunId },
    strategy: legs,
    needs: {},
    vars: {},
    inputs: {},
  }
  const variables = {
    'system.github.results_endpoint': serviceUrl,
    'system.github.launch_endpoint': serviceUrl,
    // Without this, a log over 2 MiB silently loses its first block.
    'system.github.results_upload_with_sdk': 'true',
    'system.github.job': request.job,
    'system.runnerEnvironment': 'github-hosted',
    actions_add_check_run_id_to_job_context: 'true',
    ...(debug && { ACTIONS_STEP_DEBUG: 'true' }),
  }
  const authorization = { scheme: 'OAuth', parameters: { AccessToken: randomUUID() } }
  return {
    messageType: 'RunnerJobRequest',
    plan: { planId: randomUUID() },
    timeline: { id: randomUUID() },
    jobId: randomUUID(),
    jobDisplayName: request.job,
    resources: { endpoints: [{ name: 'SystemVssConnection', url: serviceUrl, authorization }] },
    variables: {
      ...Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, { value }])),
      'system.github.token': { value: token, isSecret: true },
    },
    contextData: Object.fromEntries(Object.entries(contexts).map(([name, value]) => [name, contextData(value)])),
    environmentVariables: [workflow.env, job.env].filter(Boolean).map(templateToken),
    defaults: [workflow.defaults, job.defaults].filter(Boolean).map(templateToken),
    fileTable: ['.github/workflows/ci.yml'],
    steps: stepsOf(job.steps),
  }
}

function stepsOf(steps: Fields[]) {
  const uses = new Map<string, number>()
  return steps.map((step) => {
    const reference = referenceOf(step.uses as string | undefined)
    const base = { script: '__run', self: '__self' }[reference.repositoryType ?? reference.type]
    const generated = base ?? `__${reference.name.replace('/', '_')}`
    if (step.id === undefined) uses.set(generated, (uses.get(generated) ?? 0) + 1)
    const name = step.id ?? (uses.get(generated) > 1 ? `${generated}_${uses.get(generated)}` : generated)
    const script = { script: step.run, shell: step.shell, workingDirectory: step['working-directory'] }
    return {
      ...{ type: 'action', id: randomUUID(), name, contextName: name, reference },
      condition: conditionOf(step.if),
      inputs: templateToken(step.uses ? step.with : script),
      displayNameToken: templateToken(step.name),
      environment: templateToken(step.env),
      continueOnError: templateToken(step['continue-on-error']),
      timeoutInMinutes: templateToken(step['timeout-minutes']),
    }
  })
}

function referenceOf(uses: string | undefined): Record<string, string> {
  if (uses === undefined) return { type: 'script' }
  if (uses.startsWith('./')) return { type: 'repository', repositoryType: 'self', path: uses }
  const [, name, path, ref] = /^([^/]+\/[^/@]+)\/?([^@]*)@(.+)$/.exec(uses)
  return { type: 'repository', repositoryType: 'GitHub', name, ref, ...(path && { path }) }
}
