import { createInterface } from 'node:readline'
import { z } from 'zod'
import type { Egress } from '../../model/egress.js'
import { messageOf, RefailError } from '../../model/errors.js'
import type { Variables } from '../../model/json.js'
import { imageSchema } from '../../model/names.js'
import type { SandboxSpec } from '../../model/sandbox.js'
import type { DiskQuota } from '../policy/disk-quota.js'
import { hasStatus } from './connection.js'
import type { ResourceScope } from './resource-scope.js'

type RequestedImage = NonNullable<SandboxSpec['image']>

const MAX_VOLUMES = 32
const stringList = z.array(z.string()).nullish()
const inspectionSchema = z.object({
  Id: z.string(),
  Config: z
    .object({
      User: z.string().nullish(),
      WorkingDir: z.string().nullish(),
      Env: stringList,
      Entrypoint: stringList,
      Cmd: stringList,
      Volumes: z.record(z.string(), z.unknown()).nullish(),
      Healthcheck: z.object({ Test: stringList }).nullish(),
    })
    .nullish(),
})
const progressSchema = z.object({ error: z.string().optional() })

/** Limits on a pull, which are needed because a workflow can name an image of any size. */
export interface PullOptions {
  readonly deadline: number
  /** Undefined on a remote engine until the relay has started and reports its free space. */
  readonly disk?: DiskQuota
  /** If set, the image must already be in the engine, and this says why it may not be pulled. */
  readonly pullForbidden?: string
}

export interface ImageInfo {
  readonly id: string
  readonly name: string
  readonly user: string
  readonly cwd: string
  readonly env: Variables
  readonly entrypoint: readonly string[]
  readonly command: readonly string[]
  readonly volumes: readonly string[]
  readonly healthCheck?: readonly string[]
}

/** The engine's pulls bypass the proxy, so an image that a workflow names must come from an allowed registry. */
export function checkImageAllowed({ name, chosenBy }: RequestedImage, egress: Egress): void {
  if (!imageSchema.safeParse(name).success) {
    throw new RefailError(chosenBy === 'operator' ? 'input' : 'setup', `"${name}" is not an image name.`)
  }
  const registry = registryOf(name)
  if (chosenBy === 'operator' || egress.allowsRegistry(registry)) return
  throw new RefailError(
    'setup',
    `The workflow's image ${name} is from a registry that is not allowed. Add ${registry} to allow-hosts if you trust it.`,
  )
}

/** Why an image that the operator did not choose may not be pulled. Undefined if it may. */
export function whyNoPull(name: string, egress: Egress): string | undefined {
  if (egress.isOffline) return 'offline is set'
  return egress.allowsRegistry(registryOf(name)) ? undefined : `${registryOf(name)} is not in allow-hosts`
}

function registryOf(name: string): string {
  const [first = '', ...rest] = name.split('/')
  return rest.length > 0 && (/[.:]/.test(first) || first === 'localhost') ? first : 'docker.io'
}

/** Inspects an image, and pulls it first if the engine does not have it. Pulls are anonymous. */
export async function ensureImage(scope: ResourceScope, name: string, pullOptions: PullOptions): Promise<ImageInfo> {
  const inspect = (): Promise<unknown> => scope.docker.getImage(name).inspect()
  const inspection = await inspect().catch(async (error: unknown) => {
    if (!hasStatus(error, 404)) throw error
    scope.logger.debug(`The engine does not have the image ${name}, so it must be pulled.`)
    await pull(scope, name, pullOptions)
    return inspect()
  })
  const { Id: id, Config: config } = inspectionSchema.parse(inspection)
  const volumes = Object.keys(config?.Volumes ?? {}).map((path) => path.replace(/(?<=.)\/$/, ''))
  if (volumes.length > MAX_VOLUMES) throw new RefailError('setup', `The image ${name} declares too many volumes.`)
  const [form, ...test] = config?.Healthcheck?.Test ?? []
  return {
    id,
    name,
    user: config?.User ?? '',
    cwd: config?.WorkingDir?.startsWith('/') ? config.WorkingDir : '/',
    env: Object.fromEntries((config?.Env ?? []).map(splitAssignment)),
    entrypoint: config?.Entrypoint ?? [],
    command: config?.Cmd ?? [],
    volumes,
    healthCheck: form === 'CMD' ? test : form === 'CMD-SHELL' ? ['/bin/sh', '-c', ...test] : undefined,
  }
}

async function pull(scope: ResourceScope, name: string, { deadline, disk, pullForbidden }: PullOptions): Promise<void> {
  if (pullForbidden) throw new RefailError('setup', `The image ${name} was not pulled: ${pullForbidden}.`)
  // With neither tag nor digest, the engine pulls every tag.
  const fromImage = /[:@][^/]*$/.test(name) ? name : `${name}:latest`
  const controller = new AbortController()
  const giveUp = (why: string) => (): void => controller.abort(new Error(why))
  const timer = setTimeout(giveUp('the time limit was reached'), deadline - Date.now())
  disk?.watch(controller.signal, giveUp('it would fill the disk'))
  try {
    const input = await scope.docker.createImage({
      fromImage,
      abortSignal: AbortSignal.any([scope.signal, controller.signal]),
    })
    for await (const line of createInterface({ input })) {
      const { error } = progressSchema.parse(JSON.parse(line || '{}'))
      if (error !== undefined) throw new Error(error)
    }
  } catch (cause) {
    const advice = 'If it is private, pull it on this machine before refail runs.'
    const why = messageOf(controller.signal.reason ?? cause).trim()
    throw new RefailError('setup', `The image ${name} could not be pulled: ${why}. ${advice}`, { cause })
  } finally {
    clearTimeout(timer)
    controller.abort()
  }
}

function splitAssignment(assignment: string): [string, string] {
  const [name = '', ...value] = assignment.split('=')
  return [name, value.join('=')]
}
