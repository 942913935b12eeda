import { existsSync, realpathSync } from 'node:fs'
import { messageOf } from '../model/errors.js'
import { startAttached } from './engine/attach.js'
import type { ResourceScope } from './engine/resource-scope.js'
import { isWithin, PATHS } from './paths.js'
import type { ContainerSpec } from './policy/profile.js'

/** This machine's `ip`, if it runs with `/usr` alone. */
export function findIpProgram(): string | undefined {
  const path = ['/usr/sbin/ip', '/usr/bin/ip'].find(existsSync)
  return path !== undefined && isWithin('/usr', realpathSync('/lib')) ? realpathSync(path) : undefined
}

/**
 * Adds an interface besides loopback, without which programs find no address of their own and glibc refuses some lookups.
 * It takes a capability, so it happens in a container of its own that has ended before any step starts. A sandbox works
 * without the interface, so a failure is only logged.
 */
export async function addInterface(
  scope: ResourceScope,
  ip: string,
  {
    started,
    ...spec
  }: Pick<ContainerSpec, 'image' | 'mounts' | 'limits' | 'namespaces'> & { started: Promise<unknown> },
): Promise<void> {
  try {
    const container = await scope.container({
      ...spec,
      argv: [ip, '-batch', `${PATHS.guest}/network/interface.ip`],
      user: 'network',
      mounts: [{ kind: 'host', source: '/usr', target: '/usr' }, ...spec.mounts],
    })
    await started
    const attachment = await startAttached(container, scope.docker)
    await attachment.ended
    if (attachment.tail()) throw new Error(attachment.tail())
  } catch (error) {
    scope.logger.debug(`The sandbox has only a loopback interface: ${messageOf(error)}`)
  }
}
