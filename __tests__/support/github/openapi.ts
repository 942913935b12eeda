import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { Ajv, type ValidateFunction } from 'ajv'
import formats from 'ajv-formats'

interface Schema {
  $ref?: string
  type?: string
  format?: string
  nullable?: boolean
  enum?: unknown[]
  required?: string[]
  properties?: Record<string, Schema>
  items?: Schema
  oneOf?: Schema[]
}
interface Payload {
  $ref?: string
  content?: Record<string, { schema: Schema }>
}
interface Parameter {
  $ref?: string
  name: string
  in: string
  required?: boolean
  schema: Schema
}
interface Operation {
  parameters?: Parameter[]
  requestBody?: Payload
  responses: Record<string, Payload>
}
interface Description {
  paths: Record<string, Record<string, Operation>>
  components: Record<string, Record<string, unknown>>
}

const BLANK_STRINGS: Record<string, string> = {
  'date-time': '2026-01-01T00:00:00Z',
  email: 'nobody@example.com',
  uri: 'https://github.example/',
}

let loaded: Description | undefined

/** The description with references is a sixth of the size of the dereferenced one, and is read at the first request. */
function description(): Description {
  const file = createRequire(import.meta.url).resolve('@octokit/openapi/generated/api.github.com.json')
  return (loaded ??= JSON.parse(readFileSync(file, 'utf8')) as Description)
}

function resolve<T extends { $ref?: string }>(node: T): T {
  const [, , kind = '', name = ''] = node.$ref?.split('/') ?? []
  return node.$ref ? resolve(description().components[kind]?.[name] as T) : node
}

function operation(route: string): Operation {
  const [method = '', path = ''] = route.split(' ')
  const found = description().paths[path]?.[method.toLowerCase()]
  if (!found) throw new Error(`GitHub's API has no ${route}`)
  return found
}

function schemaOf(payload: Payload | undefined): Schema | undefined {
  return payload && resolve(payload).content?.['application/json']?.schema
}

const options = { strict: false, validateSchema: false, inlineRefs: false, code: { optimize: false } }
const bodies = formats.default(new Ajv({ ...options, logger: false }))
const parameters = formats.default(new Ajv({ ...options, logger: false, coerceTypes: true }))
const validators = new Map<string, ValidateFunction>()

/** OpenAPI 3.0 as JSON Schema. Only the components that a schema refers to are ever compiled. */
function toJsonSchema(node: unknown, ajv: Ajv): unknown {
  if (Array.isArray(node)) return node.map((item) => toJsonSchema(item, ajv))
  if (typeof node !== 'object' || node === null) return node
  const { $ref, nullable, oneOf, ...rest } = node as Schema
  if ($ref) {
    const name = $ref.replaceAll(/\W/g, '-')
    if (!ajv.schemas[name]) ajv.addSchema(toJsonSchema(resolve({ $ref }), ajv) as object, name)
    return { $ref: name }
  }
  // The description's alternatives overlap: in a URL, for one, a number is also a string.
  const entries = Object.entries({ ...rest, ...(oneOf && { anyOf: oneOf }) }).filter(([key]) => key !== 'example')
  const schema = Object.fromEntries(entries.map(([key, value]) => [key, toJsonSchema(value, ajv)]))
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema
}

function violations(label: string, ajv: Ajv, schema: object, value: unknown): string[] {
  const validate = validators.get(label) ?? ajv.compile(toJsonSchema(schema, ajv) as object)
  validators.set(label, validate)
  return validate(value) ? [] : [`${label}: ${ajv.errorsText(validate.errors)}`]
}

/** `values` holds the path's and the query's parameters. */
export function requestViolations(route: string, values: Record<string, string>, body: unknown): string[] {
  const declared = (operation(route).parameters ?? []).map(resolve)
  // `created` is declared as a date-time, but documented to take the search syntax.
  const typeOf = ({ name, schema }: Parameter) => (name === 'created' ? { type: 'string' } : schema)
  const parameterSchema = {
    properties: Object.fromEntries(declared.map((parameter) => [parameter.name, typeOf(parameter)])),
    required: declared.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  }
  const bodySchema = schemaOf(operation(route).requestBody)
  return [
    ...violations(`${route} parameters`, parameters, parameterSchema, { ...values }),
    ...(bodySchema ? violations(`${route} body`, bodies, bodySchema, body) : []),
  ]
}

export function replyViolations(route: string, status: number, body: unknown): string[] {
  const declared = operation(route).responses[status]
  if (!declared && status < 400) return [`${route} never answers ${status}`]
  // The description leaves out the refusals that every endpoint can give.
  const schema = declared ? schemaOf(declared) : { $ref: '#/components/schemas/basic-error' }
  return schema ? violations(`${route} reply ${status}`, bodies, schema, body) : []
}

/** Adds a blank value for each required field that `body` leaves out. */
export function completeReply(route: string, status: number, body: unknown): unknown {
  const schema = schemaOf(operation(route).responses[status])
  return schema ? complete(schema, body) : body
}

function complete(reference: Schema, value: unknown): unknown {
  const { type, nullable, format = '', items, properties, required = [], oneOf, enum: choices } = resolve(reference)
  if (value === null || (value === undefined && nullable)) return null
  if (oneOf?.[0]) return complete(oneOf[0], value)
  if (items) return ((value ?? []) as unknown[]).map((item) => complete(items, item))
  if (properties) {
    const given = (value ?? {}) as Record<string, unknown>
    const keys = [...required, ...Object.keys(given).filter((key) => given[key] !== undefined)]
    return Object.fromEntries(keys.map((key) => [key, complete(properties[key] ?? {}, given[key])]))
  }
  const blanks: Record<string, unknown> = { string: BLANK_STRINGS[format] ?? '', boolean: false, object: {} }
  return value ?? choices?.[0] ?? blanks[type ?? 'object'] ?? 0
}
