import { z } from 'zod'
import type { ActionDefinition } from '../model/workflow.js'
import { condition, mapping, template, templates, text } from './fields.js'
import { stepsSchema, toSteps } from './steps.js'
import { mapValues } from './values.js'
import { WorkflowError } from './workflow-error.js'
import { readYaml } from './yaml.js'

const actionSchema = z.object({
  inputs: mapping(z.record(z.string(), mapping(z.object({ default: template.optional() })))),
  outputs: mapping(z.record(z.string(), mapping(z.object({ value: template.optional() })))),
  runs: z.object({
    using: text,
    main: text.optional(),
    pre: text.optional(),
    'pre-if': condition.optional(),
    steps: stepsSchema.optional(),
    image: text.optional(),
    entrypoint: text.optional(),
    'pre-entrypoint': text.optional(),
    args: z.array(template).nullish(),
    env: templates,
  }),
})

/** Reads an `action.yml`. A broken one is an `input` error with its line and cause. */
export function parseAction(bytes: Uint8Array, path: string): ActionDefinition {
  const { content, linesOf } = readYaml(bytes, path, actionSchema)
  const { main, pre, 'pre-if': preIf, steps } = content.runs
  const inputs = mapValues(content.inputs, (input) => input.default)
  const using = content.runs.using.toLowerCase()

  if (using === 'docker') {
    const { image = 'Dockerfile', entrypoint, args, env, 'pre-entrypoint': preEntrypoint } = content.runs
    return { inputs, runs: { using, image, entrypoint, args: args ?? undefined, env, pre: preEntrypoint, preIf } }
  }
  if (/^node\d+$/.test(using) && main)
    return { inputs, runs: { using: 'node', nodeMajor: Number(using.slice('node'.length)), main, pre, preIf } }
  if (using === 'composite' && steps) {
    const outputs = mapValues(content.outputs, (output) => output.value ?? '')
    return { inputs, runs: { using, outputs, steps: toSteps(steps, (keys) => linesOf(['runs', 'steps', ...keys])) } }
  }
  throw new WorkflowError(
    { path, line: linesOf(['runs']).entry },
    '`runs` must use `composite` with `steps`, a Node.js version with `main`, or `docker`.',
  )
}
