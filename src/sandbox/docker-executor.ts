import { mkdir } from 'node:fs/promises'
import type Docker from 'dockerode'
import type { Egress } from '../model/egress.js'
import { isRefailError, messageOf, optional } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type {
  Capabilities,
  Executor,
  PreparedExecutor,
  RequestedLimits,
  Sandbox,
  SandboxSpec,
} from '../model/sandbox.js'
import { findMissingAbility, type Ability } from './engine/abilities.js'
import { abortable } from './engine/abortable.js'
import { connectEngine, describeEngine, profileUnsupported, type Engine } from './engine/connection.js'
import { checkImageAllowed } from './engine/images.js'
import { labelsFor } from './engine/labels.js'
import { ResourceScope } from './engine/resource-scope.js'
import { beginOpening, needSamePod } from './opening.js'
import type { IsolationControl } from './policy/isolation-check.js'
import { findToolchains } from './rootfs/toolchains.js'
import { newSupportFolder, removeSupportFolder } from './support/support-files.js'

const CHECK_SECONDS = 60

export interface DockerExecutorOptions {
  /** The source of the engine's address and the machine's toolchains. It is never passed whole to a container. */
  readonly env: NodeJS.ProcessEnv
  readonly guestFolder: string
  readonly limits: RequestedLimits
  readonly egress: Egress
  /** Untrusted code never gets these. */
  readonly capabilities: Capabilities
  /** The value of the owner label, by which the action's post step finds this run's Docker objects. */
  readonly owner: string
  readonly logger: Logger
  readonly signal?: AbortSignal
  readonly docker?: Docker
  /**
   * Only for tests that weaken `docker` to show that an attack works without a control. It turns nothing off: the
   * isolation check marks these controls as not enforced instead of failing. No user setting reaches this option.
   */
  readonly waivedControls?: readonly IsolationControl[]
}

export function createDockerExecutor(options: DockerExecutorOptions): Required<Executor> {
  const open = async (spec: SandboxSpec): Promise<Sandbox> =>
    openWithFallbacks(options, spec, await engineFor(spec, options), true)
  return { capabilities: options.capabilities, open, prepare: (likely) => prepare(likely, options, open) }
}

async function engineFor(spec: SandboxSpec, options: DockerExecutorOptions, cancelled?: AbortSignal): Promise<Engine> {
  const serviceImages = spec.services.map(({ image }) => ({ name: image, chosenBy: 'workflow' as const }))
  for (const image of [...(spec.image ? [spec.image] : []), ...serviceImages]) checkImageAllowed(image, options.egress)
  const engine = await abortable({ interrupted: options.signal }, () =>
    connectEngine(options.env, options.docker, cancelled),
  )
  options.logger.debug(`Docker engine: ${describeEngine(engine)} It runs on ${engine.platform}.`)
  return engine
}

function prepare(likely: SandboxSpec, options: DockerExecutorOptions, open: Executor['open']): PreparedExecutor {
  const cancellation = new AbortController()
  const beginning = engineFor(likely, options, cancellation.signal).then((engine) => ({
    engine,
    // A remote engine would pull an image, and only the job can tell which.
    opening: engine.isRemote ? undefined : beginOpening(likely, options, engine, true),
  }))
  // A failure matters only once `open` wants the pod.
  const settled = Promise.allSettled([beginning])
  const cancel = async (): Promise<void> => {
    cancellation.abort()
    const [begun] = await settled
    if (begun.status === 'fulfilled') await begun.value.opening?.cancel()
  }
  /** Set once the pod has been taken over, or is being removed. */
  let released: Promise<void> | undefined
  const close = (): Promise<void> => (released ??= cancel())
  return {
    capabilities: options.capabilities,
    close,
    async open(spec) {
      if (released || !needSamePod(spec, likely)) {
        void close()
        return open(spec)
      }
      released = Promise.resolve()
      const { engine, opening } = await beginning
      return openWithFallbacks(options, spec, engine, true, opening)
    },
  }
}

/** Trying an engine's abilities takes time, so that is done only after a sandbox has failed to open on it. */
async function openWithFallbacks(
  options: DockerExecutorOptions,
  spec: SandboxSpec,
  engine: Engine,
  overlays: boolean,
  opening = beginOpening(spec, options, engine, overlays),
): Promise<Sandbox> {
  try {
    return await opening.finish(spec)
  } catch (error) {
    const missing = isRefailError(error, 'setup') ? await missingAbilityOf(engine, options) : undefined
    if (missing === 'profile') throw profileUnsupported(error)
    if (missing === 'local-files') {
      options.logger.debug(
        `The engine cannot see this machine's files, so it is retried as a remote engine: ${messageOf(error)}`,
      )
      return openWithFallbacks(options, spec, { ...engine, isRemote: true }, overlays)
    }
    if (missing !== 'overlays' || !overlays) throw error
    options.logger.debug(
      `The engine cannot mount an overlay, so the sandbox is retried without overlays: ${messageOf(error)}`,
    )
    return openWithFallbacks(options, spec, engine, false)
  }
}

async function missingAbilityOf(
  engine: Engine,
  { env, owner, logger, signal }: DockerExecutorOptions,
): Promise<Ability | undefined> {
  const folder = newSupportFolder()
  const scope = new ResourceScope(engine.docker, labelsFor(owner, folder, Date.now() + CHECK_SECONDS * 1000), logger)
  const { writable, toolCache } = findToolchains(env)
  const lowers = ['/usr', ...writable, ...(toolCache === undefined ? [] : [toolCache])]
  await mkdir(folder)
  try {
    const checking = abortable({ interrupted: signal }, () =>
      findMissingAbility(scope, engine.isRemote ? undefined : { folder, lowers }),
    )
    return await optional(checking, ({ message }) =>
      logger.debug(`The engine's abilities were not checked. ${message}`),
    )
  } finally {
    await Promise.all([scope.closeQuietly(), removeSupportFolder(folder)])
  }
}
