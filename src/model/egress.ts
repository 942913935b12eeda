import type { Variables } from './json.js'

/**
 * How far a sandbox's code is trusted. Code is untrusted unless the repository's own branches or tags contain it. A
 * `no-credentials` sandbox gets no credentials even when forks do, so commands and patches are verified without them.
 */
export type Trust = 'trusted' | 'untrusted' | 'no-credentials'

/** A sandbox's only route to the network. The implementation holds the policy. */
export interface Egress {
  /** Starts one sandbox's HTTP proxy on a Unix socket. Any uid may use the socket, so its folder must be private. */
  listen(socketPath: string, trust: Trust): Promise<EgressSession>
  /** Whether the engine, which does not use the proxy, may pull from this registry (`host` or `host:port`). */
  allowsRegistry(registry: string): boolean
}

export interface EgressSession {
  /**
   * The variables and files that configure tools to use the proxy at `proxyUrl`, with `files` stored in `folder`.
   * `localNames` are the host names inside the sandbox, such as those of its services.
   */
  clientSetup(proxyUrl: string, folder: string, localNames?: readonly string[]): ClientSetup
  /** The hosts that were refused so far, each written as an `allow-hosts` entry. */
  deniedHosts(): string[]
  close(): Promise<void>
}

/** Proxy configuration for the tools in a sandbox. It holds placeholders, and never a real credential. */
export interface ClientSetup {
  readonly env: Variables
  /** Read-only files by name, such as the bundle of CA certificates. */
  readonly files: Readonly<Record<string, string | Buffer>>
  /** Files by path relative to the home folder, such as Maven's settings. */
  readonly homeFiles: Variables
}
