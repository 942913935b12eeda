import type { Json, Variables } from '../../model/json.js'
import { imageSchema, variableNameSchema } from '../../model/names.js'
import type { Blocker, JobPlan } from '../../model/plan.js'
import type { ServiceSpec } from '../../model/sandbox.js'
import { shellWords } from '../../shell/words.js'
import { knownValue, withEnv, type PartialScope } from '../../workflow/partial-evaluation.js'
import { isMapping, keepValues, leavesOf, mapValues, textOf, valueAt } from '../../workflow/values.js'
import type { Position } from '../../workflow/workflow-error.js'
import { blocker, listOf } from '../messages.js'
import { parseOptions, parsePort } from './container-options.js'
import type { JobView } from './job-view.js'

export interface Containers extends Pick<JobPlan, 'container' | 'services'> {
  readonly notes: readonly string[]
  readonly blockers: readonly Blocker[]
}

interface ContainerResult {
  readonly spec?: Omit<ServiceSpec, 'name'>
  readonly notes: readonly string[]
  readonly blockers: readonly Blocker[]
}

interface ContainerLocation {
  /** How messages name the container, such as "The service `redis`". */
  readonly title: string
  readonly position: Position
}

const HOST_NAME = /^[A-Za-z_][\w-]{0,62}$/

/** The job's `container` and `services`, reduced to the options that the sandbox allows. */
export function containersOf(view: JobView): Containers {
  const { job, workflow } = view
  const withJobEnv = withEnv(view.scope, view.env)
  // Secrets are empty in a replay, which makes them known.
  const scope = { ...withJobEnv, complete: [...withJobEnv.complete, 'secrets'] }
  const location = (title: string, ...keys: string[]): ContainerLocation => ({
    title,
    position: { path: workflow.path, line: job.lineOf(...keys) },
  })

  const container = readContainer(job.container ?? null, scope, location("The job's container", 'container'))
  const written = typeof job.services === 'string' ? knownValue(job.services, scope) : (job.services ?? null)
  const services = Object.entries(isMapping(written) ? written : {}).map(([name, definition]) => {
    const about = location(`The service \`${name}\``, 'services', name)
    return {
      name,
      ...(HOST_NAME.test(name)
        ? readContainer(definition, scope, about, written === job.services)
        : invalid(about, 'has a name that is not a valid host name')),
    }
  })
  const all = [container, ...services, ...(written === undefined ? [unknown(location('A service', 'services'))] : [])]
  return {
    container: container.spec && { image: container.spec.image, env: container.spec.env },
    services: services.flatMap(({ name, spec }) => (spec ? { name, ...spec } : [])),
    notes: all.flatMap(({ notes }) => notes),
    blockers: all.flatMap(({ blockers }) => blockers),
  }
}

/** `isTemplate` is false for the result of an expression, which is never evaluated again. */
function readContainer(
  definition: Json,
  scope: PartialScope,
  location: ContainerLocation,
  isTemplate = true,
): ContainerResult {
  const fields = isTemplate ? evaluateFields(definition, scope) : asFields(definition)
  if (!fields || ('image' in fields && fields.image === undefined)) return unknown(location)
  const text = (key: string): string => textOf(fields[key] ?? '').trim()
  const list = (key: string): string[] =>
    leavesOf(fields[key] ?? [])
      .map(textOf)
      .filter(Boolean)

  // GitHub starts no container for an empty image, which is how workflows make a container conditional.
  const image = text('image').replace(/^docker:\/\//, '')
  if (image === '') return { notes: [], blockers: [] }
  if (!imageSchema.safeParse(image).success)
    return invalid(location, `names \`${image}\`, which is not a valid image name`)

  const options = parseOptions(text('options'))
  const ports = [...list('ports'), ...options.ports]
  const env: Variables = {
    ...Object.fromEntries(options.env),
    ...(isMapping(fields.env) ? mapValues(fields.env, textOf) : {}),
  }
  const dropped = [
    ...options.dropped,
    ...['volumes', 'credentials', 'entrypoint'].filter((key) => valueAt(definition, [key]) ?? list(key).length),
    ...ports.filter((port) => !parsePort(port)).map((port) => `port ${port}`),
    ...Object.keys(fields).filter((key) => fields[key] === undefined),
  ]
  return {
    spec: {
      image,
      env: keepValues(env, (value, name) => (variableNameSchema.safeParse(name).success ? value : undefined)),
      ports: ports.flatMap((port) => parsePort(port) ?? []),
      ...(options.health && { health: options.health }),
      ...(text('command') && { command: shellWords(text('command')) }),
    },
    notes: dropped.length > 0 ? [`${location.title} runs without its ${listOf(dropped, '`', Infinity)}.`] : [],
    blockers: [],
  }
}

type Fields = Readonly<Record<string, Json | undefined>>

/** An unknown field becomes undefined. An unknown variable is listed as an undefined field `env.NAME`. */
function evaluateFields(definition: Json, scope: PartialScope): Fields | undefined {
  if (!isMapping(definition)) {
    const value = knownValue(definition, scope)
    return value === undefined ? undefined : asFields(value)
  }
  const fields = mapValues(definition, (value) => knownValue(value, scope))
  if (!isMapping(definition.env)) return fields
  const env = mapValues(definition.env, (value) => knownValue(value, scope))
  const missing = Object.keys(env).filter((name) => env[name] === undefined)
  return {
    ...fields,
    env: keepValues(env, (value) => value),
    ...Object.fromEntries(missing.map((name) => [`env.${name}`, undefined])),
  }
}

function asFields(value: Json): Fields {
  return isMapping(value) ? value : { image: value }
}

function unknown({ title, position }: ContainerLocation): ContainerResult {
  const message = `${title} has an image that is computed while the workflow runs, and its value is not known.`
  return { notes: [], blockers: [blocker('unknown-value', message, position)] }
}

function invalid({ title, position }: ContainerLocation, problem: string): ContainerResult {
  return { notes: [], blockers: [blocker('invalid-image', `${title} ${problem}.`, position)] }
}
