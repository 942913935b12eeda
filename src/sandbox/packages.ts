import { z } from 'zod'
import { messageOf } from '../model/errors.js'
import type { Variables } from '../model/json.js'
import type { Obstacle } from '../model/sandbox.js'
import { type AptRequest, parseAptRequest } from './apt-request.js'
import type { Entry } from './archive.js'
import { startAttached } from './attach.js'
import { type Caps, MIB } from './caps.js'
import { type Cell, mountOf, type StoredLayer } from './cell.js'
import { temporaryLayer } from './layer.js'
import { PLACES, ROOT_UID, SYSTEM_PATH } from './places.js'
import type { Scope } from './scope.js'

const MOST_WAITING = 8

export type AptSetting =
  | { readonly unavailable: string }
  /** `etcApt` is absent for an image, which has its own. */
  | { readonly proxyEnv: Variables; readonly etcApt?: () => Promise<Entry[]> }

export type Apt = (
  args: readonly string[],
  print: (text: string) => void,
  signal: AbortSignal,
) => Promise<Obstacle | undefined>

interface AptParts {
  readonly setting: AptSetting
  readonly scope: Scope
  readonly cell: Cell
  readonly image: string
  readonly caps: Caps
  readonly layers: readonly StoredLayer[]
}

/** Answers the apt shim, one request at a time. */
export function createApt(parts: AptParts): Apt {
  let queue: Promise<unknown> = Promise.resolve()
  let waiting = 0
  return async (args, print, signal) => {
    const request = parseAptRequest(args)
    if (request.kind === 'nothing') return undefined
    if (request.kind === 'refused') return obstacle(request.reason)
    if (waiting === MOST_WAITING) return obstacle('Too many installations are waiting.')
    waiting++
    const outcome = queue.then(() => install(parts, request, print, signal)).catch(messageOf)
    queue = outcome
    const problem = await outcome
    waiting--
    return problem === undefined
      ? undefined
      : obstacle(`${request.packages.join(', ').slice(0, 300)} could not be installed: ${problem}.`)
  }
}

/** Runs a fixed script as root, and says what went wrong if anything did. */
async function install(
  { setting, scope: parent, cell, image, caps, layers }: AptParts,
  { packages, recommends }: Extract<AptRequest, { kind: 'install' }>,
  print: (text: string) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  if ('unavailable' in setting) return setting.unavailable
  signal.throwIfAborted()
  const scope = parent.child()
  const cancel = (): void => void scope.close().catch(() => undefined)
  signal.addEventListener('abort', cancel)
  try {
    const etcApt = setting.etcApt
      ? [{ target: '/etc/apt', lowers: [], uid: ROOT_UID, entries: await setting.etcApt() }]
      : []
    const own = await cell.store(scope, [temporaryLayer('/tmp', ROOT_UID), ...etcApt])
    await own.filled
    // Nothing that a step can write is mounted here, or a program of the step's could come to run as root.
    const roots = [...layers.filter(({ uid }) => uid === ROOT_UID), ...own.layers]
    const container = await scope.container({
      image,
      argv: [
        '/bin/sh',
        `${PLACES.guest}/install-packages.sh`,
        ...(recommends ? [] : ['--no-install-recommends']),
        '--',
        ...packages,
      ],
      env: { ...setting.proxyEnv, PATH: SYSTEM_PATH, DEBIAN_FRONTEND: 'noninteractive' },
      user: 'apt',
      mounts: [
        ...cell.spec.kit,
        ...roots.map((layer) => mountOf(layer, true)),
        { kind: 'memory', target: '/run', bytes: 16 * MIB },
      ],
      caps,
      namespaces: { holder: cell.holder.id },
    })
    const forward = (chunk: Buffer): void => print(chunk.toString())
    await (
      await startAttached(container, scope.docker, { stdout: forward, stderr: forward })
    ).ended
    const { StatusCode } = z.object({ StatusCode: z.int() }).parse(await container.wait())
    return StatusCode === 0 ? undefined : `apt ended with exit code ${StatusCode}`
  } finally {
    signal.removeEventListener('abort', cancel)
    await scope.close()
  }
}

function obstacle(detail: string): Obstacle {
  return { kind: 'package', detail }
}
