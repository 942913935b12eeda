import { mkdir } from 'node:fs/promises'
import type Docker from 'dockerode'
import type { Egress } from '../model/egress.js'
import { isRefailError, messageOf, optional } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { Capabilities, Executor, RequestedLimits, Sandbox, SandboxSpec } from '../model/sandbox.js'
import { count } from '../text/count.js'
import { createSandbox } from './create-sandbox.js'
import { findMissingAbility, type Ability } from './engine/abilities.js'
import { abortable } from './engine/abortable.js'
import { connectEngine, describeEngine, profileUnsupported, type Engine } from './engine/connection.js'
import { checkImageAllowed } from './engine/images.js'
import { labelsFor } from './engine/labels.js'
import { ResourceScope } from './engine/resource-scope.js'
import { removeLeftoversIn } from './leftovers.js'
import type { IsolationControl } from './policy/isolation-check.js'
import { findToolchains } from './rootfs/toolchains.js'
import { serviceNetwork } from './services/services.js'
import { createSupportFiles, newSupportFolder, removeSupportFolder } from './support/support-files.js'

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

export function createDockerExecutor(options: DockerExecutorOptions): Executor {
  return {
    capabilities: options.capabilities,
    async open(spec) {
      const serviceImages = spec.services.map(({ image }) => ({ name: image, chosenBy: 'workflow' as const }))
      for (const image of [...(spec.image ? [spec.image] : []), ...serviceImages])
        checkImageAllowed(image, options.egress)
      const engine = await abortable({ interrupted: options.signal }, () => connectEngine(options.env, options.docker))
      options.logger.debug(`Docker engine: ${describeEngine(engine)} It runs on ${engine.platform}.`)
      return openWithFallbacks(options, spec, engine, true)
    },
  }
}

/** Trying an engine's abilities takes time, so that is done only after a sandbox has failed to open on it. */
async function openWithFallbacks(...args: Parameters<typeof open>): Promise<Sandbox> {
  const [options, spec, engine, overlays] = args
  try {
    return await open(...args)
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

async function open(
  options: DockerExecutorOptions,
  spec: SandboxSpec,
  engine: Engine,
  overlays: boolean,
): Promise<Sandbox> {
  const { logger } = options
  const network = serviceNetwork(spec.services)
  const folder = newSupportFolder()
  const deadline = Date.now() + spec.lifetimeSeconds * 1000
  const scope = new ResourceScope(engine.docker, labelsFor(options.owner, folder, deadline), logger)
  const supportFiles = createSupportFiles(folder, { ...options, trust: spec.trust, localNames: network.hostNames })
  let leftoverRemoval: Promise<void> | undefined
  const removeAbandonedOnce = (): Promise<void> => (leftoverRemoval ??= removeAbandonedObjects(engine.docker, logger))

  const removeAll = async (): Promise<void> => {
    // If the support files could not be created, `createSandbox` reports that, and there is no proxy to close.
    const settled = Promise.allSettled([supportFiles])
    try {
      await Promise.all([scope.close(), removeAbandonedOnce()])
    } finally {
      const [created] = await settled
      if (created.status === 'fulfilled') await created.value.proxy.close()
      await removeSupportFolder(folder)
    }
  }
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => (closing ??= abortable({ interrupted: undefined }, removeAll))

  try {
    const resources = { engine, scope, supportFiles, network, deadline, overlays, close }
    const sandbox = await abortable({ interrupted: options.signal }, () => createSandbox(spec, options, resources))
    // The removal waits until now, because it would compete with the opening sandbox for the engine.
    void removeAbandonedOnce()
    return sandbox
  } catch (error) {
    // The original error explains the failure, so a cleanup error is only logged. The next run removes what is left.
    await close().catch((failure: unknown) => logger.debug(`Sandbox cleanup failed: ${messageOf(failure)}`))
    throw error
  }
}

/** A failure to clean up after an earlier run must not fail this one. */
async function removeAbandonedObjects(docker: Docker, logger: Logger): Promise<void> {
  try {
    const removed = await removeLeftoversIn(docker)
    if (removed > 0) logger.debug(`Removed ${count(removed, 'Docker object')} that earlier runs left behind.`)
  } catch (error) {
    logger.debug(`The Docker objects that earlier runs left behind could not be removed: ${messageOf(error)}`)
  }
}
