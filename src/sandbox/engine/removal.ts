import { setTimeout as sleep } from 'node:timers/promises'
import type Docker from 'dockerode'
import { messageOf } from '../../model/errors.js'
import type { Logger } from '../../model/logger.js'
import { hasStatus } from './connection.js'

const TRIES = 50
const PAUSE_MS = 100

export interface DockerObjects {
  readonly containers?: readonly string[]
  readonly volumes?: readonly string[]
  readonly images?: readonly string[]
}

/** Removes as much as possible, containers before their volumes and images, and then throws the first failure. */
export async function removeObjects(docker: Docker, objects: DockerObjects): Promise<void> {
  const { containers = [], volumes = [], images = [] } = objects
  const first = await Promise.allSettled(
    containers.map((id) => removeWithRetries(() => docker.getContainer(id).remove({ force: true, v: true }))),
  )
  const rest = await Promise.allSettled([
    ...volumes.map((name) => removeWithRetries(() => docker.getVolume(name).remove())),
    ...images.map((id) => removeWithRetries(() => docker.getImage(id).remove())),
  ])
  const failure = [...first, ...rest].find((result) => result.status === 'rejected')
  if (failure) throw failure.reason
}

/** Kills a container and waits for it to stop. It never rejects: closing the container's scope removes it by force. */
export async function killContainer(container: Docker.Container, logger: Logger): Promise<void> {
  const onError = (error: unknown): void => {
    const hasStopped = hasStatus(error, 404, 409)
    if (!hasStopped) logger.debug(`A sandbox container could not be killed: ${messageOf(error)}`)
  }
  await container.kill().catch(onError)
  await container.wait().catch(onError)
}

/** A conflict means that this object, or a container that uses it, is still being removed, so the call is retried. */
async function removeWithRetries(remove: () => Promise<unknown>): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      await remove()
      return
    } catch (error) {
      if (hasStatus(error, 404)) return
      if (!hasStatus(error, 409, 500) || tries === TRIES) throw error
      await sleep(PAUSE_MS)
    }
  }
}
