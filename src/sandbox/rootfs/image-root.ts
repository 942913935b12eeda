import type { IncomingMessage } from 'node:http'
import { posix } from 'node:path'
import type Docker from 'dockerode'
import { z } from 'zod'
import { RefailError } from '../../model/errors.js'
import type { ArchiveEntry } from '../engine/archive.js'
import type { Engine } from '../engine/connection.js'
import type { ImageInfo } from '../engine/images.js'
import type { ResourceScope } from '../engine/resource-scope.js'
import { isWithin, ROOT_UID, SYSTEM_PATH } from '../paths.js'
import type { Pod } from '../pod.js'
import { accounts } from './etc.js'
import { scanImage } from './image-scan.js'
import { canBeLower, type Layer } from './layer.js'
import { toolCacheOf } from './machine-root.js'
import type { RootFs, RootFsOptions } from './root-fs.js'
import { findToolchains } from './toolchains.js'

const LOCAL = '/usr/local'
/** The system folders that get an overlay. Each must come after its parent. */
const CHANGEABLE = ['/usr', LOCAL, '/etc', '/var', '/bin', '/sbin', '/lib', '/lib64']
/** The directory bit of Go's `FileMode`, which the engine's API uses. */
const IS_FOLDER = 2 ** 31

/**
 * Builds a root file system from an image. apt can write its system folders. The steps can write `/usr/local`, because
 * on a runner they would have been root in the container.
 */
export async function imageRoot(
  options: RootFsOptions,
  { engine, scope, pod, image }: { engine: Engine; scope: ResourceScope; pod: Pod; image: ImageInfo },
): Promise<RootFs> {
  const { layout, uid } = options
  const { scan, container } = await scanJobImage(scope, pod, image)
  const files = await mountedRoot(engine, container)
  const candidates =
    options.overlays && canBeLower(files) ? CHANGEABLE.filter((path) => scan.systemFolders.includes(path)) : []
  const entries: Record<string, ArchiveEntry[] | undefined> = {
    '/usr': pod.spec.supportMounts
      .filter(({ target }) => isWithin('/usr', target))
      .map(({ target }) => ({ path: posix.relative('/usr', target) })),
    [LOCAL]: scan.installFolders.map((path) => ({ path })),
    '/etc': accounts(scan, uid, layout.home),
    '/var': [{ path: 'tmp' }],
  }
  const system = (await realFolders(container, candidates)).map((target): Layer => ({
    target,
    lowers: [files + target],
    uid: target === LOCAL ? uid : ROOT_UID,
    entries: entries[target],
  }))
  const cache = toolCacheOf(options, engine.isRemote ? {} : findToolchains(options.env))
  return {
    image: image.id,
    identity: image.id,
    layers: [...image.volumes.map((target) => ({ target, lowers: [], uid })), ...system, ...cache.layers],
    mounts: cache.mounts,
    env: { PATH: SYSTEM_PATH, ...image.env },
    homeEntries: [],
  }
}

export async function scanJobImage(scope: ResourceScope, pod: Pod, image: ImageInfo): ReturnType<typeof scanImage> {
  const scanned = await scanImage(scope, pod, image, 'job')
  const missing = scanned.scan.missingTools.join(' and ')
  if (missing === '') return scanned
  throw new RefailError(
    'setup',
    `The image ${image.name} lacks ${missing}. Steps need sh and mkfifo in /bin or /usr/bin.`,
  )
}

/**
 * The path of a running container's root on the engine's host. The containerd image store does not report it, but
 * always uses the same location.
 */
async function mountedRoot({ dataRoot, storageDriver }: Engine, container: Docker.Container): Promise<string> {
  const schema = z.object({ GraphDriver: z.object({ Data: z.object({ MergedDir: z.string() }) }) })
  const merged = schema.safeParse(await container.inspect()).data?.GraphDriver.Data.MergedDir
  return merged ?? posix.join(dataRoot, 'rootfs', storageDriver, container.id)
}

/**
 * Returns the paths that are real folders. An overlay on a symbolic link in the image would expose the host's files, so
 * the engine is asked, and not a program inside the image.
 */
async function realFolders(container: Docker.Container, paths: readonly string[]): Promise<string[]> {
  const real = ['/']
  for (const path of paths) {
    const reply = (await container.infoArchive({ path })) as IncomingMessage
    const stat = Buffer.from(String(reply.resume().headers['x-docker-container-path-stat']), 'base64').toString()
    const { mode, linkTarget } = z.object({ mode: z.number(), linkTarget: z.string() }).parse(JSON.parse(stat))
    if (mode >= IS_FOLDER && linkTarget === '' && real.includes(posix.dirname(path))) real.push(path)
  }
  return real.slice(1)
}
