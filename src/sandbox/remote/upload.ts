import { posix } from 'node:path'
import { createArchive } from '../engine/archive.js'
import type { ImageInfo } from '../engine/images.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { PATHS, PAUSE_UID, SUPPORT_ROOT } from '../paths.js'
import { HELPER_LIMITS } from '../pod.js'
import { PORTABLE_NODE } from '../support/node-runtime.js'
import type { MountedSupport, SupportFiles } from '../support/support-files.js'
import { FolderSync } from './folder-sync.js'
import { startRelay, WINDOW_BYTES } from './relay.js'

interface SupportUploadOptions {
  readonly supportFiles: SupportFiles
  readonly sourcesFolder: string
  /** The relay's image, which must have `node` on its PATH. */
  readonly image: ImageInfo
  readonly deadline: number
}

/**
 * Uploads the support files and the sources to a volume, for a remote engine that cannot mount this machine's files.
 */
export async function uploadSupportFiles(
  scope: ResourceScope,
  { supportFiles, sourcesFolder, image, deadline }: SupportUploadOptions,
): Promise<MountedSupport> {
  const volume = { kind: 'volume', source: await scope.volume(), target: SUPPORT_ROOT } as const
  const socket = `${PATHS.relay}/proxy.sock`
  const parameters = { deadline, runtime: PATHS.runtime, socket, windowBytes: WINDOW_BYTES }
  const relay = await scope.container({
    image: image.id,
    argv: ['node', `${PATHS.guest}/relay.mjs`, JSON.stringify(parameters)],
    user: { uid: PAUSE_UID },
    mounts: [{ ...volume, writable: true }],
    limits: HELPER_LIMITS,
    namespaces: { hostNames: [] },
  })
  const relativeToRoot = (path: string): string => posix.relative(SUPPORT_ROOT, path)
  const relayFolders = await createArchive([
    ...[PATHS.runtime, PATHS.relay].map((path) => ({ path: relativeToRoot(path), uid: PAUSE_UID })),
    { path: relativeToRoot(PATHS.proxySocket), linkTo: relativeToRoot(socket) },
  ])
  await new FolderSync(supportFiles.hostPath(SUPPORT_ROOT), relay, SUPPORT_ROOT).update()
  await relay.putArchive(relayFolders, { path: SUPPORT_ROOT })
  const sources = new FolderSync(sourcesFolder, relay, PATHS.sources)
  return {
    mounts: [{ ...volume, writable: false }],
    sourceMounts: [],
    node: PORTABLE_NODE,
    readFreeSpace: await startRelay(relay, scope, supportFiles.hostPath(PATHS.proxySocket)),
    beforeCommand: () => sources.update(),
  }
}
