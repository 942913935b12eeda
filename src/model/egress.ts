import type { Variables } from './json.js'

/**
 * How far a sandbox's code is trusted. Code is untrusted unless the repository's own branches or tags contain it. The
 * `no-credentials` forms get neither credentials nor the Docker socket, so commands and patches are verified without them.
 */
export type Trust = 'trusted' | 'untrusted' | 'no-credentials' | 'trusted-no-credentials'

export function isOwnCode(trust: Trust): boolean {
  return trust === 'trusted' || trust === 'trusted-no-credentials'
}

/** A sandbox's only route to the network. The implementation holds the policy. */
export interface Egress {
  /** Starts one sandbox's HTTP proxy on a Unix socket. Any uid may use the socket, so its folder must be private. */
  listen(socketPath: string, trust: Trust): Promise<EgressSession>
  /** Whether a workflow's image may come from this registry (`host` or `host:port`). The engine's pulls bypass the proxy. */
  allowsRegistry(registry: string): boolean
  /** Set when no host may be reached, so that only images that the engine has can be used. */
  readonly isOffline: boolean
}

export interface EgressSession {
  /**
   * What the sandbox needs for this proxy, with `files` stored in `folder`. Tools are pointed to `proxyUrl` only if a
   * rule allows an address that is not loopback. `localNames` are the host names inside the sandbox.
   */
  clientSetup(proxyUrl: string, folder: string, localNames?: readonly string[]): ClientSetup
  /** The hosts that were refused so far, each written as an `allow-hosts` entry. */
  deniedHosts(): string[]
  close(): Promise<void>
}

/** Network configuration for a sandbox and its tools. It holds placeholders, and never a real credential. */
export interface ClientSetup {
  readonly env: Variables
  /** Read-only files by name, such as the bundle of CA certificates. */
  readonly files: Readonly<Record<string, string | Buffer>>
  /** Files by path relative to the home folder, such as Maven's settings. */
  readonly homeFiles: Variables
  /** The allowed loopback addresses, which the sandbox must carry to the proxy. */
  readonly loopbackEndpoints: readonly { readonly host: string; readonly port: number }[]
}
