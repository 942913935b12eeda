import type { Variables } from '../model/json.js'
import type { SandboxPaths } from '../model/sandbox.js'
import type { AptConfig } from './apt/installer.js'
import type { ResourceScope } from './engine/resource-scope.js'
import type { FrozenLayers } from './persisted-snapshots.js'
import type { Pod } from './pod.js'
import type { IsolationControl } from './policy/isolation-check.js'
import type { SandboxLimits } from './policy/limits.js'
import type { ContainerUser, Mount } from './policy/profile.js'
import type { Layer } from './rootfs/layer.js'

/** The configuration that a sandbox shares with the sandboxes opened from its snapshots. */
export interface SandboxConfig {
  readonly image: string
  readonly mounts: readonly Mount[]
  readonly user: ContainerUser
  readonly paths: SandboxPaths
  readonly env: Variables
  readonly daemonEnv?: Variables
  readonly notes: readonly string[]
  readonly apt: AptConfig
  /** Why this sandbox cannot be snapshotted. Undefined if it can. */
  readonly snapshotsUnavailable?: string
  /** Identifies the root below the layers. Undefined on top of a persisted snapshot, where no other can be persisted. */
  readonly baseIdentity?: object
  readonly memo?: string
  readonly waived?: readonly IsolationControl[]
  readonly signal?: AbortSignal
  readonly beforeCommand?: () => Promise<void>
  deniedHosts(): string[]
}

export interface DockerSandboxOptions {
  readonly config: SandboxConfig
  /** The scope that owns the pod. */
  readonly scope: ResourceScope
  readonly pod: Pod
  readonly layers: readonly Layer[]
  /** The snapshots that this sandbox was opened on, topmost first. */
  readonly below?: readonly FrozenLayers[]
  readonly limits: SandboxLimits
  readonly close: () => Promise<void>
}
