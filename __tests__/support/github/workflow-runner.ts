import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { ACTION_INPUTS_HELP } from '../../../src/action/inputs.js'
import type { JsonObject } from '../../../src/model/json.js'
import { SETTINGS_HELP } from '../../../src/settings/settings-help.js'
import {
  evaluateCondition,
  evaluateMap,
  evaluateValue,
  interpolate,
  type ExpressionScope,
} from '../../../src/workflow/expressions.js'
import { runAction, whenPrinted, type ActionResult } from '../bundle.js'
import type { StandInGitHub, StoredRun } from './stand-in.js'
import type { Permissions } from './world.js'

type Values = Record<string, string>

export interface StepFile {
  id?: string
  if?: string
  run?: string
  uses?: string
  with?: Values
}

export interface JobFile {
  needs?: string | string[]
  if?: string
  'runs-on'?: string
  permissions?: Partial<Permissions>
  strategy?: { matrix: { include: string } }
  outputs?: Values
  steps?: StepFile[]
  uses?: string
  with?: JsonObject
}

export interface WorkflowFile {
  on: { workflow_call: { inputs: Record<string, JsonObject>; outputs: Record<string, { value: string }> } }
  jobs: Record<string, JobFile>
}

/** One matrix leg, or a job without a matrix. */
export interface Leg {
  readonly key: string
  readonly runsOn: string
  readonly matrix: JsonObject
  readonly permissions: Permissions
  /** Absent when the leg did not get as far as refail. */
  readonly action?: ActionResult
  readonly outputs: Values
  readonly failed: boolean
}

export interface Occasion {
  /** The run that refail's jobs are part of. */
  readonly host: StoredRun
  readonly event?: { readonly name: string; readonly payload?: JsonObject }
  /** The `job` and `matrix` contexts, and so on, where they are not the usual ones. */
  readonly contexts?: JsonObject
  /** More of `with`, for the action or the called workflow. */
  readonly with?: Values
  readonly env?: Record<string, string | undefined>
  /** Called before each leg. It can lose the leg's runner, or hand over a leg that an earlier attempt finished. */
  readonly before?: (leg: Pick<Leg, 'key' | 'matrix'>) => Leg | 'lost' | undefined | void
  /** Cancels the run as soon as a job has printed this. */
  readonly cancelOn?: RegExp
}

const REFAIL = { repository: 'OWNER/refail', sha: 'f'.repeat(40) }
const NOTHING: Permissions = { actions: 'none', checks: 'none', contents: 'none', 'pull-requests': 'none' }
const LEVELS = ['none', 'read', 'write']
const INPUTS: Record<string, { default?: string; description: string }> = { ...SETTINGS_HELP, ...ACTION_INPUTS_HELP }

export function readWorkflow(path: string): WorkflowFile {
  return parse(readFileSync(path, 'utf8'))
}

export function example(name: string): WorkflowFile {
  return readWorkflow(`examples/workflows/${name}.yml`)
}

/** Plays GitHub's part for the jobs of the project's own workflow files: conditions, matrices, outputs, permissions. */
export class WorkflowRunner {
  readonly legs: Leg[] = []
  private isCancelled = false

  constructor(
    private readonly github: StandInGitHub,
    private readonly occasion: Occasion,
  ) {}

  /** Runs refail's step of a job, as if the job had come that far. */
  async runStepOf(job: JobFile): Promise<ActionResult> {
    const steps = (job.steps ?? [])
      .filter(({ uses }) => uses === `${REFAIL.repository}@v1`)
      .map((step) => ({ ...step, with: { ...step.with, ...this.occasion.with } }))
    const key = String(this.occasion.env?.GITHUB_JOB ?? 'refail')
    const { action } = await this.runLeg(key, { ...job, steps }, NOTHING, this.contexts())
    if (!action) throw new Error("refail's step did not run.")
    return action
  }

  /** Runs a job that calls one of the project's workflows, and gives that workflow's outputs. */
  async call(caller: JobFile, status: ExpressionScope['status'] = 'success'): Promise<Values | 'skipped'> {
    if (!evaluateCondition(caller.if, { contexts: this.contexts(), status })) return 'skipped'
    const workflow = readWorkflow(caller.uses?.replace(`${REFAIL.repository}/`, '').replace('@v1', '') ?? '')
    const declared = workflow.on.workflow_call
    const given = { ...caller.with, ...this.occasion.with }
    assertKnown(given, declared.inputs)
    const defaults = Object.entries(declared.inputs).map(([name, input]) => {
      return [name, input.default ?? (input.type === 'boolean' ? false : '')]
    })
    const inputs = { ...Object.fromEntries(defaults), ...given }

    const jobs: Record<string, { result: string; outputs: Values }> = {}
    for (const [key, job] of Object.entries(workflow.jobs)) {
      const needs = Object.fromEntries([job.needs ?? []].flat().map((name) => [name, jobs[name]]))
      const legs = await this.runJob(key, job, { ...NOTHING, ...caller.permissions }, { inputs, needs })
      const result = legs.length === 0 ? 'skipped' : legs.some(({ failed }) => failed) ? 'failure' : 'success'
      jobs[key] = { result, outputs: legs.at(-1)?.outputs ?? {} }
    }
    const outputs = Object.entries(declared.outputs).map(([name, { value }]) => [name, value])
    return evaluateMap(Object.fromEntries(outputs), { contexts: { jobs } })
  }

  private async runJob(key: string, job: JobFile, granted: Permissions, own: JsonObject): Promise<Leg[]> {
    for (const [name, level] of Object.entries(job.permissions ?? {})) {
      const isTooMuch = LEVELS.indexOf(level) > LEVELS.indexOf(granted[name as keyof Permissions])
      if (isTooMuch) throw new Error(`${key} asks for ${name}: ${level}, which fails the caller's whole run.`)
    }
    const contexts = { ...this.contexts(), ...own }
    // GitHub may count the caller's failed job among the ancestors, so a job with `needs` never sees `success()`.
    const allPassed = Object.keys(own.needs ?? {}).length === 0
    const condition = this.isCancelled ? job.if?.replaceAll('cancelled()', 'always()') : job.if
    if (!evaluateCondition(condition, { contexts, status: allPassed ? 'success' : 'failure' })) return []

    const matrices = job.strategy ? evaluateValue(job.strategy.matrix.include, { contexts }) : [{}]
    if (!Array.isArray(matrices) || matrices.length === 0) throw new Error(`The matrix of ${key} is empty.`)
    const legs: Leg[] = []
    for (const matrix of matrices) legs.push(await this.runLeg(key, job, granted, { ...contexts, matrix }))
    return legs
  }

  private async runLeg(key: string, job: JobFile, inherited: Permissions, contexts: JsonObject): Promise<Leg> {
    const matrix = (contexts.matrix ?? {}) as JsonObject
    const permissions = job.permissions ? { ...NOTHING, ...job.permissions } : inherited
    const start = { key, matrix, permissions, runsOn: interpolate(job['runs-on'] ?? '', { contexts }) }
    const fate = this.occasion.before?.(start)
    this.github.setPermissions(permissions)
    const leg =
      fate === 'lost'
        ? { ...start, outputs: {}, failed: true }
        : (fate ?? { ...start, ...(await this.runSteps(job, contexts)) })
    this.legs.push(leg)
    return leg
  }

  private async runSteps(job: JobFile, contexts: JsonObject): Promise<Pick<Leg, 'action' | 'outputs' | 'failed'>> {
    const steps: Record<string, { outputs: Values }> = {}
    const actions = new Set([`${REFAIL.repository}@v1`])
    let status = (contexts.job as JsonObject).status as ExpressionScope['status']
    let action: ActionResult | undefined
    for (const step of job.steps ?? []) {
      const scope = { contexts: { ...contexts, steps }, status }
      if (!evaluateCondition(step.if, scope)) continue
      const inputs = evaluateMap(stringified(step.with), scope)
      if (step.run !== undefined) {
        if (spawnSync('bash', ['-ec', step.run]).status !== 0) status = 'failure'
      } else if (step.uses?.startsWith('actions/checkout@')) {
        const isRefail = inputs.repository === REFAIL.repository && inputs.ref === REFAIL.sha
        if (!isRefail || inputs['persist-credentials'] !== 'false') throw new Error('Only refail may be checked out.')
        actions.add(`./${inputs.path}`)
      } else {
        if (!actions.has(step.uses ?? '')) throw new Error(`There is no action at ${step.uses}.`)
        action = await this.runRefail(inputs, scope)
        steps[step.id ?? ''] = { outputs: action.outputs }
        if (action.code !== 0) status = 'failure'
      }
    }
    const outputs = evaluateMap(job.outputs ?? {}, { contexts: { ...contexts, steps } })
    return { action, outputs, failed: status === 'failure' }
  }

  private runRefail(given: Values, scope: ExpressionScope): Promise<ActionResult> {
    assertKnown(given, INPUTS)
    const { host, event, env, cancelOn } = this.occasion
    const fromContexts = Object.entries(INPUTS)
      .filter(([, help]) => help.default?.includes('${{'))
      .map(([name, help]) => [name, interpolate(help.default ?? '', scope)])
    return runAction({
      inputs: { ...Object.fromEntries(fromContexts), ...given },
      event: event?.payload,
      onStart: (child) => {
        if (cancelOn && !this.isCancelled) whenPrinted(child, cancelOn, () => (this.isCancelled = child.kill('SIGINT')))
      },
      env: {
        ...this.github.env,
        ...this.github.artifactEnv(host),
        GITHUB_REPOSITORY: host.repository,
        GITHUB_RUN_ID: String(host.id),
        GITHUB_EVENT_NAME: event?.name ?? host.event,
        GITHUB_WORKFLOW_REF: `${host.repository}/${host.path}@refs/heads/main`,
        GITHUB_SHA: host.headSha,
        ...env,
      },
    })
  }

  private contexts(): JsonObject {
    const { event, contexts } = this.occasion
    const job = { status: 'success', workflow_repository: REFAIL.repository, workflow_sha: REFAIL.sha }
    return { github: { event: event?.payload ?? {} }, inputs: event?.payload?.inputs ?? {}, job, ...contexts }
  }
}

function stringified(values: object = {}): Values {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]))
}

function assertKnown(given: object, declared: object): void {
  const unknown = Object.keys(given).filter((name) => !Object.hasOwn(declared, name))
  if (unknown.length > 0) throw new Error(`No such input: ${unknown.join(', ')}`)
}
