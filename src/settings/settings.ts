import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import { imageSchema, jobNameSchema, type Repository } from '../model/names.js'
import { MIB } from '../text/bytes.js'
import { credentialBindingSchema } from './credential-binding.js'
import { hostRuleSchema } from './host-rule.js'
import { durationSchema, listSchema, sizeSchema, switchSchema, wholeNumberSchema } from './quantities.js'
import { repositoryAddressSchema } from './repository-address.js'
import { SETTINGS_HELP, type SettingHelp, type SettingName } from './settings-help.js'

export const PUBLIC_SERVER = 'https://github.com'

/** These experiments examine the failure itself. The others look for its cause. */
export const INSPECTIONS = ['narrow', 'values', 'fix', 'instructions'] as const
export const EXPERIMENTS = [
  'repeat',
  'base',
  'bisect',
  'lines',
  'drift',
  'factors',
  'changes',
  'backtrace',
  ...INSPECTIONS,
] as const
export type ExperimentName = (typeof EXPERIMENTS)[number]

const experimentsSchema = z
  .string()
  .toLowerCase()
  .transform((text) => (text === 'auto' ? EXPERIMENTS.join() : text))
  .pipe(listSchema(z.enum(EXPERIMENTS, `is not auto, none, or one of ${EXPERIMENTS.join(', ')}`)))

const sizeOfAtLeast = (bytes: number, spelled: string): z.ZodType<number, string> =>
  sizeSchema.refine((size) => size >= bytes, `is less than the minimum of ${spelled}`)

const cpusSchema = z
  .string()
  .transform(Number)
  .pipe(z.number('is not a number of CPUs').min(0.1, 'is less than the minimum of 0.1'))

const settingsSchema = z.object({
  token: z
    .string()
    .regex(/^[!-~]+$/, 'holds a space or a character that no token has')
    .optional(),
  'run-id': z.string().optional(),
  attempt: wholeNumberSchema(1, 10_000).optional(),
  job: jobNameSchema.optional(),

  image: imageSchema.optional(),
  attempts: wholeNumberSchema(1, 100).optional(),
  experiments: experimentsSchema,
  'time-budget': durationSchema,
  'max-replays': wholeNumberSchema(0, 20),
  'fix-command': z.string().optional(),

  'allow-hosts': listSchema(hostRuleSchema).default([]),
  offline: switchSchema,
  credentials: listSchema(credentialBindingSchema, /\n/).default([]),
  'credentials-for-forks': switchSchema,
  'accept-risks': switchSchema,
  'allow-root': switchSchema,
  'allow-docker-socket': switchSchema,
  redact: z.string().optional(),

  memory: sizeOfAtLeast(32 * MIB, '32m').optional(),
  cpus: cpusSchema.optional(),
  processes: wholeNumberSchema(32, 1_000_000),
  disk: sizeOfAtLeast(MIB, '1m').optional(),
  'max-output': sizeOfAtLeast(1024, '1k'),
  timeout: durationSchema.refine((seconds) => seconds > 0, 'must be more than zero').optional(),

  check: switchSchema.optional(),
  'check-name': z.string().max(100, 'is longer than 100 characters'),
  'check-conclusion': z
    .string()
    .toLowerCase()
    .pipe(z.enum(['neutral', 'failure', 'success'], 'is not neutral, failure or success')),
  'max-annotations': wholeNumberSchema(0, 1000),
  comment: switchSchema,
  suggest: switchSchema,
  'report-dir': z.string().optional(),
} satisfies Record<Exclude<SettingName, keyof RepositorySettings>, z.ZodType>)

/** These settings may be URLs, so their schemas depend on the configured GitHub. */
interface RepositorySettings {
  repository?: Repository
  'token-repositories': Repository[]
}

export type Settings = z.output<typeof settingsSchema> & RepositorySettings

/** Errors never quote these settings, because a wrong value may be a secret that the sanitizer does not know. */
const NEVER_QUOTED: readonly PropertyKey[] = ['token', 'redact', 'credentials']

/**
 * Reads and validates every setting. An empty value counts as unset, because an action's unset inputs are empty.
 * `serverUrl` is called only for a repository's URL, so that a wrong server does not stop commands that need none.
 */
export function parseSettings(
  read: (name: SettingName) => string | undefined,
  serverUrl: () => string = () => PUBLIC_SERVER,
): Settings {
  const repository = repositoryAddressSchema(serverUrl)
  const schema = settingsSchema.extend({
    repository: repository.optional(),
    'token-repositories': listSchema(repository).default([]),
  })
  const names = schema.keyof().options
  const given = names.map((name) => {
    const text = read(name)?.trim()
    const help: SettingHelp = SETTINGS_HELP[name]
    return [name, text === undefined || text === '' ? help.default : text]
  })
  const parsed = schema.safeParse(Object.fromEntries(given), { reportInput: true })
  if (parsed.success) return parsed.data
  throw new RefailError('input', parsed.error.issues.map(describeIssue).join('\n'))
}

function describeIssue({ path: [name = ''], input, message }: z.core.$ZodIssue): string {
  const quotable = typeof input === 'string' && !NEVER_QUOTED.includes(name)
  return `${String(name)}: ${quotable ? `"${input}"` : 'the value'} ${message.replace(/\.$/, '')}.`
}
