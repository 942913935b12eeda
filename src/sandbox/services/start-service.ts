import { finished } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type Docker from 'dockerode'
import { messageOf, RefailError } from '../../model/errors.js'
import type { ServiceSpec } from '../../model/sandbox.js'
import { startAttached } from '../engine/attach.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { PAUSE_UID } from '../paths.js'
import { createPodContainer } from '../pod-container.js'
import type { Pod } from '../pod.js'
import type { ContainerLimits } from '../policy/limits.js'
import { scanImage } from '../rootfs/image-scan.js'
import type { BaseImage } from '../rootfs/steps-root.js'
import { guestProgram } from '../support/node-runtime.js'
import { serviceAccount } from './service-account.js'

const DEFAULT_HEALTH = { intervalSeconds: 30, timeoutSeconds: 30, retries: 3 }
const PORTS_TIMEOUT_SECONDS = 30
const RECHECK_MS = 250

interface StartServiceOptions {
  readonly scope: ResourceScope
  readonly pod: Pod
  readonly limits: ContainerLimits
  readonly service: ServiceSpec
  readonly image: BaseImage
  readonly onOutOfMemory: () => void
}

/** Resolves when the service is ready for steps. */
export async function startService({
  scope,
  pod,
  limits,
  service,
  image,
  onOutOfMemory,
}: StartServiceOptions): Promise<void> {
  const scanScope = scope.child()
  const { scan } = await scanImage(scanScope, pod, image, 'service')
  const healthCheck = service.health ? ['/bin/sh', '-c', service.health.command] : image.healthCheck
  const commands = { main: [...image.entrypoint, ...(service.command ?? image.command)], health: healthCheck ?? [] }
  const { user, layers, env } = serviceAccount(image, scan, pod.spec.hostNames)
  const request = {
    image: image.id,
    commands,
    env: { ...env, ...service.env },
    cwd: image.cwd,
    user,
    layers,
    mounts: [],
    limits,
  }
  const [{ container, execCommand }] = await Promise.all([createPodContainer(scope, pod, request), scanScope.close()])
  const attachment = await startAttached(container, scope.docker)
  attachment.ended
    .then(async () => {
      await container.wait()
      if ((await container.inspect()).State.OOMKilled) onOutOfMemory()
    })
    .catch((error: unknown) => {
      // Closing the scope removes the container, and then there is no step left to report to.
      if (!scope.signal.aborted)
        scope.logger.debug(`The service ${service.name} could not be inspected after it exited: ${messageOf(error)}`)
    })

  const ready = async (): Promise<boolean> => {
    // The ports come first, because a database that is still initializing passes its health check on a Unix socket.
    const ports = service.ports.map((port) => String(port.container))
    const probe = guestProgram('await-ports.mjs', String(PORTS_TIMEOUT_SECONDS), ...ports)
    if (ports.length > 0) await succeeds(pod.pauseContainer, probe.argv, PORTS_TIMEOUT_SECONDS, PAUSE_UID)
    return healthCheck === undefined || becomesHealthy(container, execCommand('health'), service)
  }
  const isReady = ready().catch((error: unknown) => {
    scope.logger.debug(`The readiness check of the service ${service.name} failed: ${messageOf(error)}`)
    return false
  })
  if (await Promise.race([isReady, attachment.ended.then(() => false)])) {
    scope.logger.debug(`The service ${service.name} (${image.name}) is ready, and runs as uid ${user.uid}.`)
    return
  }
  throw new RefailError(
    'setup',
    `The service ${service.name} did not become ready. ${image.copy ? '' : `It runs as uid ${user.uid} without root. See allow-root. `}Its last output was:\n${attachment.tail()}`,
  )
}

/** Waits as long as the engine's own health check would, but polls more often. */
async function becomesHealthy(
  container: Docker.Container,
  argv: readonly string[],
  { health }: ServiceSpec,
): Promise<boolean> {
  const { intervalSeconds, timeoutSeconds, retries } = health ?? DEFAULT_HEALTH
  const deadline = Date.now() + intervalSeconds * (retries + 1) * 1000
  while (!(await succeeds(container, argv, timeoutSeconds))) {
    if (Date.now() > deadline) return false
    await sleep(RECHECK_MS)
  }
  return true
}

async function succeeds(
  container: Docker.Container,
  argv: readonly string[],
  timeoutSeconds: number,
  uid?: number,
): Promise<boolean> {
  const User = uid === undefined ? undefined : `${uid}:${uid}`
  const exec = await container.exec({ Cmd: [...argv], User, AttachStdout: true, AttachStderr: true })
  const output = await exec.start({})
  const signal = AbortSignal.timeout(Math.ceil(timeoutSeconds * 1000))
  await finished(output.resume(), { signal, writable: false }).catch((error: unknown) => {
    output.destroy()
    // After a timeout the command has no exit code, which counts as a failure below.
    if (!signal.aborted) throw error
  })
  return (await exec.inspect()).ExitCode === 0
}
