import type { Variables } from './json.js'

/**
 * How far a sandbox's code is trusted. It is untrusted unless the repository's own branches or tags contain it.
 * `no-credentials` gets none even when forks do, so that commands and patches are verified without them.
 */
export type Trust = 'trusted' | 'untrusted' | 'no-credentials'

/** The only way out of a sandbox. The adapter holds the policy. */
export interface Egress {
  /** Serves one sandbox's HTTP proxy on a Unix socket. Any uid may use it, so its folder must be private. */
  listen(socketPath: string, trust: Trust): Promise<EgressSession>
  /** Whether the engine, which does not use the proxy, may pull from this registry (`host` or `host:port`). */
  allowsRegistry(registry: string): boolean
}

export interface EgressSession {
  /**
   * What points tools at the proxy, for a sandbox that reaches it at `proxyUrl` and keeps `files` in `folder`.
   * `localNames` are host names that the sandbox itself answers to, such as its services'.
   */
  clientSetup(proxyUrl: string, folder: string, localNames?: readonly string[]): ClientSetup
  /** What was refused so far, each spelled as `allow-hosts` would take it. */
  deniedHosts(): string[]
  close(): Promise<void>
}

/** Holds placeholders where credentials would be, and never a real one. */
export interface ClientSetup {
  readonly env: Variables
  /** Read-only files by name, such as the bundle of CA certificates. */
  readonly files: Readonly<Record<string, string | Buffer>>
  /** Files by path relative to the home folder, such as Maven's settings. */
  readonly homeFiles: Variables
}
