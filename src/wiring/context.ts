import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { GitHubConnection } from '../github/connection.js'
import type { Logger } from '../model/logger.js'
import type { Repository } from '../model/names.js'
import type { RunReader } from '../model/run.js'
import type { Sanitizer } from '../model/safe.js'
import type { Sources } from '../model/source.js'
import type { Context, UserInterface } from '../pipeline/context.js'
import { PUBLIC_SERVER, type Settings } from '../settings/settings.js'
import { createSources, type SourcesOptions } from '../source/git-sources.js'
import { withScratch } from '../store/scratch.js'
import { sandboxExecutor } from './executor.js'

/** What the action or the CLI provides to build the pipeline's context. */
export interface Wiring {
  readonly env: NodeJS.ProcessEnv
  readonly settings: Settings
  readonly connection: GitHubConnection
  readonly sanitizer: Sanitizer
  readonly logger: Logger
  readonly ui: UserInterface
  readonly runs: RunReader
  /** The run's repository, which is fetched with the token. */
  readonly repository: Repository
  /** Set for a saved run: its git bundles, if any, by `owner/name`. */
  readonly bundles?: Readonly<Record<string, string>>
  readonly findClone?: SourcesOptions['findClone']
  /** Adds the commits that are available locally, before anything is fetched. */
  readonly addLocalCommits?: (sources: Sources) => Promise<void>
  readonly guestFolder: string
  readonly signal: AbortSignal
  /** Called with the label of this run's containers and volumes, before the first is made. */
  readonly onFirstSandbox?: (owner: string) => void
}

/** Builds the adapters, and removes what they fetched once `work` is over. */
export async function withContext<T>(wiring: Wiring, work: (context: Context) => Promise<T>): Promise<T> {
  const { env, settings, sanitizer, logger, ui, runs, signal } = wiring
  const { serverUrl, apiUrl } = wiring.connection
  const executor = sandboxExecutor(wiring)
  return withScratch(env, async (scratch) =>
    work({
      settings,
      github: { serverUrl, apiUrl },
      machine: { cpus: availableParallelism(), architecture: process.arch },
      runs,
      // The inner folder is readable by the sandbox's user; the outer one keeps this machine's other users out.
      sources: await openSources(join(scratch, 'sources'), wiring),
      executor,
      sanitizer,
      logger,
      ui,
      signal,
      now: Date.now,
      wait: (milliseconds) => setTimeout(milliseconds, undefined, { signal }),
    }),
  )
}

async function openSources(folder: string, wiring: Wiring): Promise<Sources> {
  const { settings, repository, bundles, findClone, logger, signal } = wiring
  const { serverUrl, token } = wiring.connection
  const tokenRepositories = [repository, ...settings['token-repositories']]
  const isEnterprise = serverUrl.startsWith('https:') && serverUrl !== PUBLIC_SERVER
  const actionsServerUrl = isEnterprise && !settings.offline ? PUBLIC_SERVER : undefined
  const remotes = { serverUrl, actionsServerUrl, token, tokenRepositories, bundles, findClone }
  const sources = createSources({ folder, ...remotes, logger, signal })
  await wiring.addLocalCommits?.(sources)
  return sources
}
