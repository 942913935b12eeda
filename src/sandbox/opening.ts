import { isDeepStrictEqual } from 'node:util'
import type Docker from 'dockerode'
import { messageOf } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { Sandbox, SandboxSpec } from '../model/sandbox.js'
import { count } from '../text/count.js'
import { createSandbox } from './create-sandbox.js'
import type { DockerExecutorOptions } from './docker-executor.js'
import { abortable } from './engine/abortable.js'
import type { Engine } from './engine/connection.js'
import { labelsFor } from './engine/labels.js'
import { markHandled } from './engine/mark-handled.js'
import { ResourceScope } from './engine/resource-scope.js'
import { removeLeftoversIn } from './leftovers.js'
import { serviceNetwork } from './services/service-network.js'
import { startPod } from './start-pod.js'
import { createSupportFiles, newSupportFolder, removeSupportFolder } from './support/support-files.js'

/** A sandbox whose pod is starting. */
export interface Opening {
  /** Starts the rest. `spec` must need the same pod. On a failure, everything is removed. */
  finish(spec: SandboxSpec): Promise<Sandbox>
  /** Removes everything, instead of finishing. */
  cancel(): Promise<void>
}

export function needSamePod(a: SandboxSpec, b: SandboxSpec): boolean {
  // A local engine ignores `fittingImage`. Any field that is not named here has to be equal.
  const unset = { image: undefined, linksTemporaryFolder: undefined }
  const ignored = { resume: undefined, fittingImage: undefined }
  return isDeepStrictEqual({ ...unset, ...a, ...ignored }, { ...unset, ...b, ...ignored })
}

export function beginOpening(
  spec: SandboxSpec,
  options: DockerExecutorOptions,
  engine: Engine,
  overlays: boolean,
): Opening {
  const { logger } = options
  const network = serviceNetwork(spec.services)
  const folder = newSupportFolder()
  const deadline = Date.now() + spec.lifetimeSeconds * 1000
  const scope = new ResourceScope(engine.docker, labelsFor(options.owner, folder, deadline), logger)
  const supportFiles = createSupportFiles(folder, { ...options, trust: spec.trust, localNames: network.hostNames })
  let leftoverRemoval: Promise<void> | undefined
  const removeAbandonedOnce = (): Promise<void> => (leftoverRemoval ??= removeAbandonedObjects(engine.docker, logger))

  const removeAll = async (): Promise<void> => {
    // If the support files could not be created, `startPod` reports that, and there is no proxy to close.
    const creating = Promise.allSettled([supportFiles])
    try {
      await Promise.all([scope.close(), removeAbandonedOnce()])
    } finally {
      const [created] = await creating
      if (created.status === 'fulfilled') await created.value.proxy.close()
      await removeSupportFolder(folder)
    }
  }
  let closing: Promise<void> | undefined
  const close = (): Promise<void> => (closing ??= abortable({ interrupted: undefined }, removeAll))

  // A cleanup error must not hide how the command ended, so it is only logged. The next run removes what is left.
  const closeQuietly = (): Promise<void> =>
    close().catch((failure: unknown) => logger.debug(`Sandbox cleanup failed: ${messageOf(failure)}`))

  const resources = { engine, scope, supportFiles, network, deadline, overlays, close }
  const signals = { interrupted: options.signal }
  const starting = abortable(signals, () => startPod(spec, options, resources))
  // `finish` reports a failure to start. After `cancel`, it no longer matters.
  markHandled(starting)
  return {
    async finish(wanted) {
      try {
        const sandbox = await abortable(signals, async () => createSandbox(wanted, options, resources, await starting))
        // The removal waits until now, because it would compete with the opening sandbox for the engine.
        void removeAbandonedOnce()
        return sandbox
      } catch (error) {
        await closeQuietly()
        throw error
      }
    },
    cancel: closeQuietly,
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
