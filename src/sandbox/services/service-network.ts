import { RefailError } from '../../model/errors.js'
import type { ServiceSpec } from '../../model/sandbox.js'
import { CACHE_PORT, PROXY_PORT } from '../paths.js'
import type { PodSpec } from '../pod.js'

const MAX_SERVICES = 10

/** Services and steps share one loopback interface, so a name is an alias for it and a mapped port is a forward. */
export function serviceNetwork(services: readonly ServiceSpec[]): Pick<PodSpec, 'hostNames' | 'forwards'> {
  if (services.length > MAX_SERVICES)
    throw new RefailError('setup', `A replay can have at most ${MAX_SERVICES} services.`)
  const portOwners = new Map([
    [PROXY_PORT, "refail's proxy"],
    [CACHE_PORT, "refail's cache service"],
  ])
  const forwards = new Map<number, number>()
  for (const { name, ports } of services) {
    if (!/^\w[\w.-]{0,62}$/.test(name))
      throw new RefailError('setup', `The service name "${name}" is not a valid host name.`)
    for (const { container, host = container } of ports) {
      for (const port of [container, host]) {
        const owner = portOwners.get(port) ?? name
        if (owner !== name)
          throw new RefailError(
            'setup',
            `Both ${owner} and ${name} need port ${port}, but the containers of a replay share one network interface.`,
          )
        portOwners.set(port, name)
      }
      if (host !== container) forwards.set(host, container)
    }
  }
  return { hostNames: services.map(({ name }) => name), forwards: [...forwards] }
}
