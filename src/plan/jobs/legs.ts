import { posix } from 'node:path'
import { RefailError } from '../../model/errors.js'
import type { JsonObject } from '../../model/json.js'
import type { LogFacts } from '../../model/log.js'
import type { Run } from '../../model/run.js'
import { MASK } from '../../text/mask.js'
import { defaultInputs, givenInputs, typedInput } from '../../workflow/inputs.js'
import { calledJobName, jobName, type JobName } from '../../workflow/job-name.js'
import { LIMITS } from '../../workflow/limits.js'
import { expandMatrix, type MatrixLeg } from '../../workflow/matrix.js'
import { knownValue, withContexts, type PartialScope } from '../../workflow/partial-evaluation.js'
import { entryOf, keepValues, valueAt } from '../../workflow/values.js'
import {
  parseWorkflow,
  type CallJob,
  type InputDefinitions,
  type JobDefinition,
  type Workflow,
} from '../../workflow/workflow-definition.js'
import { WorkflowError } from '../../workflow/workflow-error.js'
import type { PlanFiles } from '../request.js'
import { CalledWorkflows, type LoadedWorkflow } from './called-workflows.js'

/** One job that GitHub would start. Its `job` is a call only when the called workflow could not be read. */
export interface Leg<Job extends JobDefinition = JobDefinition> extends LoadedWorkflow {
  readonly job: Job
  readonly name: JobName
  readonly scope: PartialScope
  readonly inputs: InputDefinitions
  /** Whether the job is in a called workflow. */
  readonly called: boolean
}

export interface LegsRequest {
  readonly path: string
  readonly files: PlanFiles
  readonly github?: JsonObject
  readonly referencedWorkflows?: Run['referencedWorkflows']
  /** The inputs that a log shows for its called workflow. */
  readonly logged?: LogFacts['calledWorkflow']
  /** Whether to use the defaults of the trigger's inputs, because there is no run to show their values. */
  readonly assumeDefaults?: boolean
}

interface Caller extends LoadedWorkflow {
  readonly scope: PartialScope
  readonly inputs: InputDefinitions
  readonly name?: JobName
  readonly depth: number
}

/** Every matrix leg of every job, with called workflows followed. */
export async function legsOf(request: LegsRequest): Promise<Leg[]> {
  const bytes = await request.files.read(request.path)
  if (!bytes) throw new RefailError('input', `The workflow file ${request.path} does not exist, or cannot be read.`)
  const workflow = parseWorkflow(bytes, request.path)
  const calledWorkflows = new CalledWorkflows(request.files, request.referencedWorkflows ?? [])
  const legs: Leg[] = []
  let characters = 0

  async function visit({ depth, name: callerName, ...caller }: Caller): Promise<void> {
    for (const job of caller.workflow.jobs) {
      const position = { path: caller.workflow.path, line: job.lineOf('strategy', 'matrix') }
      const matrix = expandMatrix(job.strategy ?? null, caller.scope, position)
      for (const [index, matrixLeg] of (matrix ?? [undefined]).entries()) {
        const scope = withMatrix(caller.scope, job, matrixLeg, { index, total: matrix?.length ?? 1 })
        const ownName = jobName(job, matrixLeg, scope)
        const name = callerName ? calledJobName(callerName, ownName) : ownName
        const leg = { ...caller, job, name, scope, called: depth > 0 }
        if (job.kind === 'call') await follow({ ...leg, job }, depth + 1)
        else add(leg)
      }
    }
  }

  async function follow(leg: Leg<CallJob>, depth: number): Promise<void> {
    const position = { path: leg.workflow.path, line: leg.job.lineOf('uses') }
    if (depth >= LIMITS.callDepth) {
      throw new WorkflowError(position, `workflows call each other deeper than GitHub's limit of ${LIMITS.callDepth}.`)
    }
    const callee = await calledWorkflows.load(leg.job.uses, leg.origin, position)
    if (!callee) {
      add(leg)
      return
    }
    const inputs = callee.workflow.inputs.workflow_call
    const values = { ...loggedInputs(callee.workflow, request), ...givenInputs(inputs, leg.job.with, leg.scope) }
    await visit({ ...callee, inputs, depth, name: leg.name, scope: scopeOf(request, inputs, values) })
  }

  function add(leg: Leg): void {
    characters += JSON.stringify(leg.job).length
    if (legs.push(leg) <= LIMITS.legsInWorkflow && characters <= LIMITS.charactersInWorkflow) return
    throw new WorkflowError(
      { path: leg.workflow.path, line: leg.job.lineOf() },
      `the jobs expand to more than the limit of ${LIMITS.legsInWorkflow} legs or ${LIMITS.charactersInWorkflow} characters.`,
    )
  }

  const inputs = triggerInputs(workflow, request.github)
  const assumed = request.assumeDefaults ? assumedInputs(inputs) : {}
  const values = { ...assumed, ...loggedInputs(workflow, request) }
  await visit({ workflow, inputs, depth: 0, scope: scopeOf(request, inputs, values) })
  return legs
}

/** The inputs' defaults. A non-boolean input with no default stays unknown, since it was probably given. */
export function assumedInputs(inputs: InputDefinitions): JsonObject {
  const likely = keepValues(inputs, (input) =>
    input.default !== undefined || input.type === 'boolean' ? input : undefined,
  )
  return defaultInputs(likely, { contexts: {}, complete: [] })
}

function triggerInputs({ inputs }: Workflow, github: JsonObject | undefined): InputDefinitions {
  const event = valueAt(github, ['event_name'])
  if (event === undefined) return { ...inputs.workflow_call, ...inputs.workflow_dispatch }
  return event === 'workflow_dispatch' ? inputs.workflow_dispatch : {}
}

function loggedInputs({ path, inputs }: Workflow, { logged }: LegsRequest): JsonObject {
  if (!logged || posix.basename(logged.path.split('@')[0] ?? '') !== posix.basename(path)) return {}
  return keepValues(inputs.workflow_call, ({ type }, name) => {
    const value = entryOf(logged.inputs, name)
    return value === undefined || value.includes(MASK) ? undefined : typedInput(value, type)
  })
}

function scopeOf({ github = {} }: LegsRequest, definitions: InputDefinitions, inputs: JsonObject): PartialScope {
  const allKnown = Object.keys(definitions).every((name) => Object.hasOwn(inputs, name))
  return { contexts: { github, inputs, needs: {}, vars: {} }, complete: allKnown ? ['inputs'] : [] }
}

function withMatrix(
  scope: PartialScope,
  { strategy: written }: JobDefinition,
  leg: MatrixLeg | undefined,
  { index, total }: { index: number; total: number },
): PartialScope {
  const isComplete = leg?.complete ?? true
  const setting = (key: string, fallback: boolean | number): JsonObject => ({
    [key]: knownValue(valueAt(written, [key]) ?? fallback, scope) ?? fallback,
  })
  const place = { 'job-index': index, 'job-total': total, ...setting('max-parallel', total) }
  const strategy = { ...setting('fail-fast', true), ...(isComplete && place) }
  const complete = [...scope.complete, ...(isComplete ? ['matrix', 'strategy'] : [])]
  return withContexts({ ...scope, complete }, { matrix: leg?.values ?? null, strategy })
}
