import { randomUUID } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { GitHubConnection } from '../github/connection.js'
import type { Repository } from '../model/names.js'
import type { RunReader } from '../model/run.js'
import type { Sanitizer } from '../model/safe.js'
import type { Executor } from '../model/sandbox.js'
import type { Settings } from '../model/settings.js'
import type { Audience, Context } from '../pipeline/context.js'
import { createSources } from '../source/git-sources.js'
import { boundCredentials } from './secrets.js'

/** What an entry brings to the pipeline. */
export interface Wiring {
  readonly env: NodeJS.ProcessEnv
  readonly settings: Settings
  readonly connection: GitHubConnection
  readonly sanitizer: Sanitizer
  readonly audience: Audience
  readonly runs: RunReader
  /** The run's repository, which is fetched with the token. */
  readonly repository: Repository
  readonly bundles?: Readonly<Record<string, string>>
  readonly guestFolder: string
  readonly signal: AbortSignal
  /** Told the label of this run's containers and volumes, before the first is made. */
  readonly onFirstSandbox?: (owner: string) => void
}

/** Builds the adapters, and removes what they fetched once `work` is over. */
export async function withContext<T>(wiring: Wiring, work: (context: Context) => Promise<T>): Promise<T> {
  const { env, settings, sanitizer, audience, runs, bundles, signal } = wiring
  const { serverUrl, apiUrl, token } = wiring.connection
  const executor = lazyExecutor(wiring)
  const scratch = await mkdtemp(join(env.RUNNER_TEMP ?? tmpdir(), 'refail-sources-'))
  try {
    const tokenRepositories = [wiring.repository, ...settings['token-repositories']]
    return await work({
      settings,
      github: { serverUrl, apiUrl },
      machine: { cpus: availableParallelism(), architecture: process.arch },
      runs,
      // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
      sources: createSources({
        folder: join(scratch, 'sources'),
        serverUrl,
        token,
        tokenRepositories,
        bundles,
        signal,
      }),
      executor,
      sanitizer,
      audience,
      now: Date.now,
      wait: (milliseconds) => setTimeout(milliseconds, undefined, { signal }),
    })
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 })
  }
}

/** Docker's client is slow to load, and most commands never need it. */
function lazyExecutor({ env, settings, sanitizer, audience, guestFolder, signal, onFirstSandbox }: Wiring): Executor {
  const credentials = boundCredentials(settings, env, sanitizer)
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
      machine: await readMachineNetwork(env),
    })
    const { memory: memoryBytes, cpus, processes, disk: diskBytes, 'max-output': outputBytes } = settings
    const allowDockerSocket = settings['allow-docker-socket']
    if (allowDockerSocket) audience.warn(DOCKER_SOCKET_WARNING)
    if (env.RUNNER_ENVIRONMENT === 'self-hosted') audience.warn(SELF_HOSTED_WARNING)
    const owner = randomUUID()
    onFirstSandbox?.(owner)
    const limits = { memoryBytes, cpus, processes, diskBytes, outputBytes }
    return createDockerExecutor({ env, guestFolder, limits, egress, allowDockerSocket, owner, signal })
  }
  let loading: Promise<Executor> | undefined
  return { open: async (spec) => (await (loading ??= load())).open(spec) }
}

const DOCKER_SOCKET_WARNING =
  "allow-docker-socket is on: the repository's own code can take over this machine. A fork's code does not get the socket."
const SELF_HOSTED_WARNING =
  'This is a self-hosted runner. A replay shares its kernel and can read its toolchains, so prefer a runner that is thrown away after the job.'
