import { randomUUID } from 'node:crypto'
import type { Executor } from '../model/sandbox.js'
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

/** The sandbox. Docker's client is slow to load and most commands never need it, so it is loaded on first use. */
export function sandboxExecutor(wiring: ExecutorWiring): Executor {
  const { env, settings, sanitizer, logger, guestFolder, signal, onFirstSandbox } = wiring
  const credentials = boundCredentials(settings, env, sanitizer, (message) => logger.warn(message))
  const load = async (): Promise<Executor> => {
    const [{ createDockerExecutor }, { createEgress }, { readMachineNetwork }] = await Promise.all([
      import('../sandbox/docker-executor.js'),
      import('../egress/proxy-egress.js'),
      import('../egress/machine-network.js'),
    ])
    const egress = createEgress({
      allowHosts: settings['allow-hosts'],
      offline: settings.offline,
      credentials,
      credentialsForForks: settings['credentials-for-forks'],
      machine: await readMachineNetwork(env, logger),
      logger,
    })
    const { memory: memoryBytes, cpus, processes, disk: diskBytes, 'max-output': outputBytes } = settings
    const allowDockerSocket = settings['allow-docker-socket']
    if (allowDockerSocket) logger.warn(DOCKER_SOCKET_WARNING)
    if (env.RUNNER_ENVIRONMENT === 'self-hosted') logger.warn(SELF_HOSTED_WARNING)
    const owner = randomUUID()
    onFirstSandbox?.(owner)
    const limits = { memoryBytes, cpus, processes, diskBytes, outputBytes }
    return createDockerExecutor({ env, guestFolder, limits, egress, allowDockerSocket, owner, logger, signal })
  }
  let loading: Promise<Executor> | undefined
  return { open: async (spec) => (await (loading ??= load())).open(spec) }
}
