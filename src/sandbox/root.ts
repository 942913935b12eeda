import { posix } from 'node:path'
import type { Variables } from '../model/json.js'
import type { Entry } from './archive.js'
import { type Layer, temporaryLayer } from './layer.js'
import { isWithin, type Layout } from './places.js'
import type { Mount } from './profile.js'

/** The file system that steps see, and the variables that go with it. */
export interface Root {
  /** Absent, the near-empty image serves. */
  readonly image?: string
  /** Changes when the programs below the layers do. */
  readonly identity: string
  readonly layers: readonly Layer[]
  readonly mounts: readonly Mount[]
  /** With PATH. */
  readonly env: Variables
  /** What the home folder starts with. */
  readonly homeEntries: readonly Entry[]
}

export interface RootRequest {
  readonly env: NodeJS.ProcessEnv
  readonly layout: Layout
  readonly uid: number
  /** Without them, what would be copy-on-write is read-only. */
  readonly overlays: boolean
}

/** The workspace, the home folder and the temporary folders. */
export function ownLayers({ layout, uid }: RootRequest, homeEntries: readonly Entry[]): Layer[] {
  const entries = [
    { path: layout.work },
    { path: layout.home },
    ...homeEntries.map((entry) => ({ ...entry, path: posix.join(layout.home, entry.path) })),
  ]
  const layerAt = (target: string): Layer => ({
    target,
    lowers: [],
    uid,
    entries: entries
      .filter(({ path }) => isWithin(target, path))
      .map((entry) => ({ ...entry, path: posix.relative(target, entry.path) })),
  })
  return [...layout.volumes.map(layerAt), temporaryLayer('/tmp', uid), temporaryLayer('/var/tmp', uid)]
}
