import type { Logger } from '../model/logger.js'

export interface GitHubOptions {
  readonly signal?: AbortSignal
  readonly logger: Logger
  /** How long GitHub may take over a reply, or be silent during a download. */
  readonly timeoutMs?: number
  /** Every wait before a retry is a multiple of this. The default is a second. */
  readonly waitUnitMs?: number
}

export type Settings = Required<Omit<GitHubOptions, 'signal'>> & Pick<GitHubOptions, 'signal'>

export function withDefaults(options: GitHubOptions): Settings {
  const { signal, logger, timeoutMs = 20_000, waitUnitMs = 1000 } = options
  return { signal, logger, timeoutMs, waitUnitMs }
}
