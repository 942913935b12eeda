import type Docker from 'dockerode'
import type { Egress } from '../model/egress.js'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { Executor, RequestedLimits, Sandbox, SandboxSpec } from '../model/sandbox.js'
import { assemble } from './assembly.js'
import { reachEngine, takesNoFilter, type Engine } from './engine.js'
import { guarded } from './guard.js'
import { checkImageChoice } from './images.js'
import { buildKit, newKitFolder, removeKit } from './kit.js'
import { labelsFor } from './labels.js'
import { sweep } from './leftovers.js'
import type { Control } from './receipt.js'
import { Scope } from './scope.js'
import { serviceNetwork } from './services.js'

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
  readonly waivedControls?: readonly Control[]
}

export function createDockerExecutor(options: DockerExecutorOptions): Executor {
  return {
    async open(spec) {
      const serviceImages = spec.services.map(({ image }) => ({ name: image, chosenBy: 'workflow' as const }))
      for (const image of [...(spec.image ? [spec.image] : []), ...serviceImages])
        checkImageChoice(image, options.egress)
      const engine = await guarded({ interrupted: options.signal }, () => reachEngine(options.env, options.docker))
      return openAsFarAsAble(options, spec, engine, true)
    },
  }
}

/** The first mounts are the probes: the engine's complaint about one tells what it cannot do. */
async function openAsFarAsAble(...args: Parameters<typeof open>): Promise<Sandbox> {
  const [options, spec, engine, overlays] = args
  try {
    return await open(...args)
  } catch (error) {
    const complaint = messageOf(error)
    if (complaint.includes('opening seccomp profile failed')) throw takesNoFilter()
    if (overlays && complaint.includes('lowerdir=')) return openAsFarAsAble(options, spec, engine, false)
    if (engine.isElsewhere || !complaint.includes('bind source path does not exist')) throw error
    return openAsFarAsAble(options, spec, { ...engine, isElsewhere: true }, overlays)
  }
}

async function open(
  options: DockerExecutorOptions,
  spec: SandboxSpec,
  engine: Engine,
  overlays: boolean,
): Promise<Sandbox> {
  const network = serviceNetwork(spec.services)
  const folder = newKitFolder()
  const deadline = Date.now() + spec.lifetimeSeconds * 1000
  const scope = new Scope(engine.docker, labelsFor(options.owner, folder, deadline))
  const kit = buildKit(folder, { ...options, trust: spec.trust, localNames: network.hostNames })
  // What another run left is no reason for this one to fail.
  const sweeping = sweep(engine.docker).catch(() => 0)

  const removeAll = async (): Promise<void> => {
    const built = kit.catch(() => undefined)
    try {
      await Promise.all([scope.close(), sweeping])
    } finally {
      await (await built)?.proxy.close()
      await removeKit(folder)
    }
  }
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => (closing ??= guarded({ interrupted: undefined }, removeAll))

  try {
    const site = { engine, scope, kit, network, deadline, overlays, close }
    return await guarded({ interrupted: options.signal }, () => assemble(spec, options, site))
  } catch (error) {
    // The first failure is the one that explains. What stays is swept by the next run.
    await close().catch(() => undefined)
    throw error
  }
}
