import type { Variables } from '../model/json.js'
import type { SandboxPaths } from '../model/sandbox.js'
import type { AptConfig } from './apt/installer.js'
import type { IsolationControl } from './policy/isolation-check.js'
import type { Mount } from './policy/profile.js'

/** The configuration that a sandbox shares with the sandboxes opened from its snapshots. */
export interface SandboxConfig {
  readonly image: string
  readonly mounts: readonly Mount[]
  readonly user: { readonly uid: number; readonly extraGroup?: number }
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly notes: readonly string[]
  readonly apt: AptConfig
  /** Why this sandbox cannot be snapshotted. Undefined if it can. */
  readonly snapshotsUnavailable?: string
  /**
   * Identifies the root below the layers. Undefined if they are on top of another snapshot, and so cannot be persisted.
   */
  readonly baseIdentity?: object
  readonly memo?: string
  readonly waived?: readonly IsolationControl[]
  readonly signal?: AbortSignal
  readonly beforeCommand?: () => Promise<void>
  deniedHosts(): string[]
}
