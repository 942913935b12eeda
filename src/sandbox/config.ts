import type { Variables } from '../model/json.js'
import type { SandboxPaths } from '../model/sandbox.js'
import type { AptConfig } from './apt/installer.js'
import type { IsolationControl } from './policy/isolation-check.js'
import type { Mount } from './policy/profile.js'

/** What a sandbox has in common with the sandboxes of its snapshots. */
export interface SandboxConfig {
  readonly image: string
  readonly mounts: readonly Mount[]
  readonly user: { readonly uid: number; readonly extraGroup?: number }
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly notes: readonly string[]
  readonly apt: AptConfig
  readonly canSnapshot: boolean
  /** What the layers lie on. Absent where they rest on another snapshot, and so cannot be kept alone. */
  readonly baseIdentity?: object
  readonly memo?: string
  readonly waived?: readonly IsolationControl[]
  readonly signal?: AbortSignal
  readonly beforeCommand?: () => Promise<void>
  deniedHosts(): string[]
}
