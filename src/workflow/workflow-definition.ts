import { z } from 'zod'
import type { Json } from '../model/json.js'
import type { Step, Template, TemplateMap } from '../model/workflow.js'
import { anyValue, mapping, template, templateMap, templateTree, text } from './fields.js'
import { stepsSchema, toSteps } from './steps.js'
import { isMapping, leavesOf, mapValues, textOf, valueAt } from './values.js'
import { readYaml, type Lines, type YamlPath } from './yaml.js'

export interface Workflow {
  readonly path: string
  readonly events: readonly string[]
  readonly inputs: Readonly<Record<'workflow_call' | 'workflow_dispatch', InputDefinitions>>
  readonly env: TemplateMap
  readonly jobs: readonly JobDefinition[]
}

export type InputDefinitions = Readonly<Record<string, { readonly type: string; readonly default?: Json }>>

interface JobBase {
  readonly key: string
  readonly name?: Template
  readonly strategy?: Json
  /** The line of one of the job's keys, or of the job itself. */
  readonly lineOf: (...keys: YamlPath) => number
}

export interface StepsJob extends JobBase {
  readonly kind: 'steps'
  readonly runsOn: Json
  readonly environment?: Json
  readonly container?: Json
  readonly services?: Json
  readonly timeoutMinutes?: Template
  readonly continueOnError?: Template
  readonly env: TemplateMap
  /** The job's `defaults.run`, merged over the workflow's. */
  readonly defaults: { readonly shell?: Template; readonly workingDirectory?: Template }
  readonly steps: readonly Step[]
}

export interface CallJob extends JobBase {
  readonly kind: 'call'
  readonly uses: string
  readonly with: Readonly<Record<string, Json>>
}

export type JobDefinition = StepsJob | CallJob

const defaultsSchema = mapping(
  z.object({ run: mapping(z.object({ shell: template.optional(), 'working-directory': template.optional() })) }),
)

const jobSchema = z
  .object({
    name: template.optional(),
    strategy: templateTree.optional(),
    'runs-on': templateTree.optional(),
    environment: templateTree.optional(),
    container: templateTree.optional(),
    services: templateTree.optional(),
    'timeout-minutes': template.optional(),
    'continue-on-error': template.optional(),
    env: templateMap,
    defaults: defaultsSchema,
    steps: stepsSchema.optional(),
    uses: text.optional(),
    with: mapping(z.record(z.string(), templateTree)),
  })
  .refine((job) => job.uses ?? job['runs-on'], 'needs `runs-on`, or `uses` to call a workflow')
  .refine((job) => job.uses ?? job.steps?.length, 'has no `steps`')

const workflowSchema = z.object({
  on: anyValue,
  env: templateMap,
  defaults: defaultsSchema,
  jobs: z.record(z.string(), jobSchema).refine((jobs) => Object.keys(jobs).length > 0, 'is empty'),
})
type WorkflowFields = z.output<typeof workflowSchema>

/** Reads a workflow file. A broken one is an `input` error with its line and cause. */
export function parseWorkflow(bytes: Uint8Array, path: string): Workflow {
  const { content, linesOf } = readYaml(bytes, path, workflowSchema)
  const { on, env, defaults, jobs } = content
  return {
    path,
    env,
    events: isMapping(on) ? Object.keys(on) : leavesOf(on).map(textOf),
    inputs: { workflow_call: inputsOf(on, 'workflow_call'), workflow_dispatch: inputsOf(on, 'workflow_dispatch') },
    jobs: Object.entries(jobs).map(([key, job]) =>
      toJob(key, job, defaults, (keys) => linesOf(['jobs', key, ...keys])),
    ),
  }
}

/** The name that GitHub gives a workflow. */
export function workflowNameIn(bytes: Uint8Array, path: string): string {
  return readYaml(bytes, path, z.object({ name: text.optional() })).content.name ?? path
}

function inputsOf(on: Json, event: string): InputDefinitions {
  const inputs = valueAt(on, [event, 'inputs'])
  return mapValues(isMapping(inputs) ? inputs : {}, (input) => ({
    type: textOf(valueAt(input, ['type']) ?? 'string'),
    default: valueAt(input, ['default']),
  }))
}

function toJob(
  key: string,
  job: WorkflowFields['jobs'][string],
  inherited: WorkflowFields['defaults'],
  linesOf: (path: YamlPath) => Lines,
): JobDefinition {
  const base = { key, name: job.name, strategy: job.strategy, lineOf: (...keys: YamlPath) => linesOf(keys).entry }
  if (job.uses !== undefined) return { ...base, kind: 'call', uses: job.uses, with: job.with }
  const { shell, 'working-directory': workingDirectory } = { ...inherited.run, ...job.defaults.run }
  return {
    ...base,
    kind: 'steps',
    runsOn: job['runs-on'] ?? null,
    environment: job.environment,
    container: job.container,
    services: job.services,
    timeoutMinutes: job['timeout-minutes'],
    continueOnError: job['continue-on-error'],
    env: job.env,
    defaults: { shell, workingDirectory },
    steps: toSteps(job.steps ?? [], (keys) => linesOf(['steps', ...keys])),
  }
}
