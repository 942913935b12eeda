import { randomUUID } from 'node:crypto'
import type { Capabilities, Executor } from '../model/sandbox.js'
import type { Settings } from '../settings/settings.js'
import type { Wiring } from './context.js'
import { boundCredentials } from './secrets.js'

type ExecutorWiring = Pick<
  Wiring,
  'env' | 'settings' | 'sanitizer' | 'logger' | 'guestFolder' | 'signal' | 'onFirstSandbox'
>

const DOCKER_SOCKET_WARNING =
  "allow-docker-socket is on: the repository's own code can take over this machine. A fork's code does not get the socket."
const SELF_HOSTED_WARNING =
  'This is a self-hosted runner. A replay shares its kernel and can read its toolchains, so prefer a runner that is thrown away after the job.'

/** With root the steps have a daemon of their own, so the machine's socket is not needed. */
export function capabilitiesOf(settings: Settings): Capabilities {
  return settings['allow-root'] ? { root: true } : { dockerSocket: settings['allow-docker-socket'] }
}

/** The sandbox. Docker's client is slow to load and most commands never need it, so it is loaded on first use. */
export function sandboxExecutor(wiring: ExecutorWiring): Executor {
  const { env, settings, sanitizer, logger, guestFolder, signal, onFirstSandbox } = wiring
  const credentials = boundCredentials(settings, env, sanitizer, (message) => logger.warn(message))
  const capabilities = capabilitiesOf(settings)
  const load = async (): Promise<Required<Executor>> => {
    const [{ createDockerExecutor }, { createEgress }, { readMachineNetwork }] = await Promise.all([
      import('../sandbox/docker-executor.js'),
      import('../egress/proxy-egress.js'),
      import('../egress/machine-network.js'),
    ])
    const egress = createEgress({
      allowHosts: settings['allow-hosts'],
      offline: settings.offline,
      allowsImagePulls: capabilities.root,
      credentials,
      credentialsForForks: settings['credentials-for-forks'],
      machine: await readMachineNetwork(env, logger),
      logger,
    })
    const { memory: memoryBytes, cpus, processes, disk: diskBytes, 'max-output': outputBytes } = settings
    if (capabilities.dockerSocket) logger.warn(DOCKER_SOCKET_WARNING)
    if (env.RUNNER_ENVIRONMENT === 'self-hosted') logger.warn(SELF_HOSTED_WARNING)
    const owner = randomUUID()
    onFirstSandbox?.(owner)
    const limits = { memoryBytes, cpus, processes, diskBytes, outputBytes }
    return createDockerExecutor({ env, guestFolder, limits, egress, capabilities, owner, logger, signal })
  }
  let loading: Promise<Required<Executor>> | undefined
  const loaded = (): Promise<Required<Executor>> => (loading ??= load())
  return {
    capabilities,
    open: async (spec) => (await loaded()).open(spec),
    prepare(likely) {
      const preparing = loaded().then((executor) => executor.prepare(likely))
      // `open` reports a failure to load.
      const settled = Promise.allSettled([preparing])
      return {
        capabilities,
        open: async (spec) => (await preparing).open(spec),
        close: () => settled.then(([result]) => (result.status === 'fulfilled' ? result.value.close() : undefined)),
      }
    },
  }
}
