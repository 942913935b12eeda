import pLimit from 'p-limit'
import { z } from 'zod'
import { messageOf } from '../../model/errors.js'
import type { Variables } from '../../model/json.js'
import type { Obstacle } from '../../model/sandbox.js'
import { MIB } from '../../text/bytes.js'
import type { ArchiveEntry } from '../engine/archive.js'
import { startAttached } from '../engine/attach.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { PATHS, ROOT_UID, SYSTEM_PATH } from '../paths.js'
import { mountOf, type Pod, type StoredLayer } from '../pod.js'
import type { ContainerLimits } from '../policy/limits.js'
import { temporaryLayer } from '../rootfs/layer.js'
import { parseAptRequest, type AptRequest } from './request.js'

const MAX_QUEUED = 8

export type AptConfig =
  | { readonly unavailable: string }
  /** `etcApt` is undefined for an image, which has its own `/etc/apt`. */
  | { readonly proxyEnv: Variables; readonly etcApt?: () => Promise<ArchiveEntry[]> }

export type AptHandler = (
  args: readonly string[],
  print: (text: string) => void,
  signal: AbortSignal,
) => Promise<Obstacle | undefined>

interface AptOptions {
  readonly config: AptConfig
  readonly scope: ResourceScope
  readonly pod: Pod
  readonly image: string
  readonly limits: ContainerLimits
  readonly layers: readonly StoredLayer[]
}

/** Handles the requests of the apt shim, one at a time. */
export function createAptHandler(options: AptOptions): AptHandler {
  const queue = pLimit(1)
  return async (args, print, signal) => {
    const request = parseAptRequest(args)
    if (request.kind === 'nothing') return undefined
    if (request.kind === 'refused') return obstacle(request.reason)
    if (queue.activeCount + queue.pendingCount >= MAX_QUEUED) return obstacle('Too many apt installations are waiting.')
    const problem = await queue(() => install(options, request, print, signal)).catch(messageOf)
    return problem === undefined
      ? undefined
      : obstacle(`${request.packages.join(', ').slice(0, 300)} could not be installed: ${problem}.`)
  }
}

/** Runs the fixed install script as root in its own container. Returns the reason if the installation failed. */
async function install(
  { config, scope: parent, pod, image, limits, layers }: AptOptions,
  { packages, recommends }: Extract<AptRequest, { kind: 'install' }>,
  print: (text: string) => void,
  signal: AbortSignal,
): Promise<string | undefined> {
  if ('unavailable' in config) return config.unavailable
  signal.throwIfAborted()
  const scope = parent.child()
  const cancel = (): void => void scope.closeQuietly()
  signal.addEventListener('abort', cancel)
  try {
    const etcApt = config.etcApt
      ? [{ target: '/etc/apt', lowers: [], uid: ROOT_UID, entries: await config.etcApt() }]
      : []
    const own = await pod.store(scope, [temporaryLayer('/tmp', ROOT_UID), ...etcApt])
    await own.filled
    // Nothing that a step can write is mounted here, or a step could have its own program run as root.
    const rootLayers = [...layers.filter(({ uid }) => uid === ROOT_UID), ...own.layers]
    const container = await scope.container({
      image,
      argv: [
        '/bin/sh',
        `${PATHS.guest}/install-packages.sh`,
        ...(recommends ? [] : ['--no-install-recommends']),
        '--',
        ...packages,
      ],
      env: { ...config.proxyEnv, PATH: SYSTEM_PATH, DEBIAN_FRONTEND: 'noninteractive' },
      user: 'apt',
      mounts: [
        ...pod.spec.supportMounts,
        ...rootLayers.map((layer) => mountOf(layer, true)),
        { kind: 'memory', target: '/run', bytes: 16 * MIB },
      ],
      limits,
      namespaces: { pauseContainer: pod.pauseContainer.id },
    })
    const forward = (chunk: Buffer): void => print(chunk.toString())
    const { ended } = await startAttached(container, scope.docker, { stdout: forward, stderr: forward })
    await ended
    const { StatusCode } = z.object({ StatusCode: z.int() }).parse(await container.wait())
    return StatusCode === 0 ? undefined : `apt exited with code ${StatusCode}`
  } finally {
    signal.removeEventListener('abort', cancel)
    await scope.close()
  }
}

function obstacle(detail: string): Obstacle {
  return { kind: 'package', detail }
}
