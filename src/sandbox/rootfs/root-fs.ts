import { posix } from 'node:path'
import type { Variables } from '../../model/json.js'
import type { ArchiveEntry } from '../engine/archive.js'
import { isWithin, type RunnerLayout } from '../paths.js'
import type { Mount } from '../policy/profile.js'
import { SHARED_FOLDER_MODE, temporaryLayer, type Layer } from './layer.js'

/** The file system that steps see, and the variables that go with it. */
export interface RootFs {
  /** Defaults to the empty base image. */
  readonly image?: string
  /** A value that changes when the image or the machine's toolchains change. */
  readonly identity: string
  readonly layers: readonly Layer[]
  readonly mounts: readonly Mount[]
  /** The root's variables, including PATH. */
  readonly env: Variables
  /** The initial contents of the home folder. */
  readonly homeEntries: readonly ArchiveEntry[]
}

export interface RootFsOptions {
  readonly env: NodeJS.ProcessEnv
  readonly layout: RunnerLayout
  readonly uid: number
  /** Whether the engine can mount overlays. Without them, toolchains are read-only instead of copy-on-write. */
  readonly overlays: boolean
  /** The folder that `/tmp` is a link to, if it has no layer of its own. */
  readonly temporaryFolder?: string
}

/** The layers for the workspace, the home folder and the temporary folders. */
export function jobLayers(
  { layout, uid, temporaryFolder }: RootFsOptions,
  homeEntries: readonly ArchiveEntry[],
): Layer[] {
  const entries = [
    { path: layout.work },
    { path: layout.home },
    ...(temporaryFolder === undefined ? [] : [{ path: temporaryFolder, mode: SHARED_FOLDER_MODE }]),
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
  const temporary = temporaryFolder === undefined ? ['/tmp', '/var/tmp'] : ['/var/tmp']
  return [...layout.volumes.map(layerAt), ...temporary.map((target) => temporaryLayer(target, uid))]
}
