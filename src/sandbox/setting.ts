import type { Variables } from '../model/json.js'
import type { SandboxPaths } from '../model/sandbox.js'
import type { AptSetting } from './packages.js'
import type { Mount } from './profile.js'
import type { Control } from './receipt.js'

/** What a sandbox has in common with the sandboxes of its snapshots. */
export interface Setting {
  readonly image: string
  readonly mounts: readonly Mount[]
  readonly user: { readonly uid: number; readonly extraGroup?: number }
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly notes: readonly string[]
  readonly apt: AptSetting
  readonly canSnapshot: boolean
  /** What the layers lie on. Absent where they rest on another snapshot, and so cannot be kept alone. */
  readonly ground?: object
  readonly memo?: string
  readonly waived?: readonly Control[]
  readonly signal?: AbortSignal
  readonly beforeCommand?: () => Promise<void>
  deniedHosts(): string[]
}
