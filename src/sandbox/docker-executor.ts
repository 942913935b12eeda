import type Docker from 'dockerode'
import type { Egress } from '../model/egress.js'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { Executor, RequestedLimits, Sandbox, SandboxSpec } from '../model/sandbox.js'
import { createSandbox } from './create-sandbox.js'
import { abortable } from './engine/abortable.js'
import { connectEngine, seccompUnsupported, type Engine } from './engine/connection.js'
import { checkImageAllowed } from './engine/images.js'
import { labelsFor } from './engine/labels.js'
import { ResourceScope } from './engine/resource-scope.js'
import { removeLeftoversIn } from './leftovers.js'
import type { IsolationControl } from './policy/isolation-check.js'
import { serviceNetwork } from './services/services.js'
import { createSupportFiles, newSupportFolder, removeSupportFolder } from './support/support-files.js'

export interface DockerExecutorOptions {
  /** The engine's address and the machine's toolchains are read from this. It is never forwarded whole. */
  readonly env: NodeJS.ProcessEnv
  readonly guestFolder: string
  readonly limits: RequestedLimits
  readonly egress: Egress
  /** Never honoured for a fork's code. */
  readonly allowDockerSocket: boolean
  /** Goes into labels, so that a post step can remove this run's things. */
  readonly owner: string
  readonly logger: Logger
  readonly signal?: AbortSignal
  readonly docker?: Docker
  /**
   * For the tests that weaken `docker` to show that an attack works without its control. It switches nothing off: the
   * receipt marks these controls as not enforced where it would have refused. No setting leads here.
   */
  readonly waivedControls?: readonly IsolationControl[]
}

export function createDockerExecutor(options: DockerExecutorOptions): Executor {
  return {
    async open(spec) {
      const serviceImages = spec.services.map(({ image }) => ({ name: image, chosenBy: 'workflow' as const }))
      for (const image of [...(spec.image ? [spec.image] : []), ...serviceImages])
        checkImageAllowed(image, options.egress)
      const engine = await abortable({ interrupted: options.signal }, () => connectEngine(options.env, options.docker))
      return openWithFallbacks(options, spec, engine, true)
    },
  }
}

/** The first mounts are the probes: the engine's complaint about one tells what it cannot do. */
async function openWithFallbacks(...args: Parameters<typeof open>): Promise<Sandbox> {
  const [options, spec, engine, overlays] = args
  try {
    return await open(...args)
  } catch (error) {
    const message = messageOf(error)
    if (message.includes('opening seccomp profile failed')) throw seccompUnsupported()
    if (overlays && message.includes('lowerdir=')) return openWithFallbacks(options, spec, engine, false)
    if (engine.isRemote || !message.includes('bind source path does not exist')) throw error
    return openWithFallbacks(options, spec, { ...engine, isRemote: true }, overlays)
  }
}

async function open(
  options: DockerExecutorOptions,
  spec: SandboxSpec,
  engine: Engine,
  overlays: boolean,
): Promise<Sandbox> {
  const network = serviceNetwork(spec.services)
  const folder = newSupportFolder()
  const deadline = Date.now() + spec.lifetimeSeconds * 1000
  const scope = new ResourceScope(engine.docker, labelsFor(options.owner, folder, deadline))
  const supportFiles = createSupportFiles(folder, { ...options, trust: spec.trust, localNames: network.hostNames })
  // What another run left is no reason for this one to fail.
  const leftoverRemoval = removeLeftoversIn(engine.docker).catch(() => 0)

  const removeAll = async (): Promise<void> => {
    const built = supportFiles.catch(() => undefined)
    try {
      await Promise.all([scope.close(), leftoverRemoval])
    } finally {
      await (await built)?.proxy.close()
      await removeSupportFolder(folder)
    }
  }
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => (closing ??= abortable({ interrupted: undefined }, removeAll))

  try {
    const resources = { engine, scope, supportFiles, network, deadline, overlays, close }
    return await abortable({ interrupted: options.signal }, () => createSandbox(spec, options, resources))
  } catch (error) {
    // The first failure is the one that explains. What stays is swept by the next run.
    await close().catch(() => undefined)
    throw error
  }
}
