import { setTimeout as sleep } from 'node:timers/promises'
import type Docker from 'dockerode'
import { hasStatus } from './connection.js'

const TRIES = 50
const PAUSE_MS = 100

export interface DockerObjects {
  readonly containers?: readonly string[]
  readonly volumes?: readonly string[]
  readonly images?: readonly string[]
}

/** Removes all that it can, users before what they use, and then throws the first failure. */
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

/** A conflict means that another removal is under way, of this thing or of one that uses it. */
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
