import type { IncomingMessage } from 'node:http'
import { posix } from 'node:path'
import type Docker from 'dockerode'
import { z } from 'zod'
import { RefailError } from '../model/errors.js'
import type { Entry } from './archive.js'
import type { Cell } from './cell.js'
import type { Engine } from './engine.js'
import { accounts } from './etc.js'
import type { Image } from './images.js'
import { canBeLower, type Layer } from './layer.js'
import { toolCacheOf } from './machine-root.js'
import { isWithin, ROOT_UID, SYSTEM_PATH } from './places.js'
import type { Root, RootRequest } from './root.js'
import type { Scope } from './scope.js'
import { surveyImage } from './survey.js'
import { findToolchains } from './toolchains.js'

const LOCAL = '/usr/local'
/** Each comes after the folder that holds it. */
const CHANGEABLE = ['/usr', LOCAL, '/etc', '/var', '/bin', '/sbin', '/lib', '/lib64']
/** The engine reports modes as Go spells them. */
const IS_FOLDER = 2 ** 31

/** An image, with its system folders open to apt and `/usr/local` to the steps, who would have been root in it. */
export async function imageRoot(
  request: RootRequest,
  { engine, scope, cell, image }: { engine: Engine; scope: Scope; cell: Cell; image: Image },
): Promise<Root> {
  const { layout, uid } = request
  const { survey, container } = await surveyImage(scope, cell, image, 'job')
  if (survey.missingTools.length > 0) {
    const missing = survey.missingTools.join(' and ')
    throw new RefailError(
      'setup',
      `The image ${image.name} lacks ${missing}. Steps need sh and mkfifo in /bin or /usr/bin.`,
    )
  }

  const files = await mountedRoot(engine, container)
  const claimed =
    request.overlays && canBeLower(files) ? CHANGEABLE.filter((path) => survey.systemFolders.includes(path)) : []
  const entries: Record<string, Entry[] | undefined> = {
    '/usr': cell.spec.kit
      .filter(({ target }) => isWithin('/usr', target))
      .map(({ target }) => ({ path: posix.relative('/usr', target) })),
    [LOCAL]: survey.installFolders.map((path) => ({ path })),
    '/etc': accounts(survey, uid, layout.home),
    '/var': [{ path: 'tmp' }],
  }
  const system = (await realFolders(container, claimed)).map((target): Layer => ({
    target,
    lowers: [files + target],
    uid: target === LOCAL ? uid : ROOT_UID,
    entries: entries[target],
  }))
  const cache = toolCacheOf(request, engine.isElsewhere ? {} : findToolchains(request.env))
  return {
    image: image.id,
    identity: image.id,
    layers: [...image.volumes.map((target) => ({ target, lowers: [], uid })), ...system, ...cache.layers],
    mounts: cache.mounts,
    env: { PATH: SYSTEM_PATH, ...image.env },
    homeEntries: [],
  }
}

/** Where the engine has a running container's files. The containerd image store does not say, but keeps to one place. */
async function mountedRoot({ dataRoot, storageDriver }: Engine, container: Docker.Container): Promise<string> {
  const schema = z.object({ GraphDriver: z.object({ Data: z.object({ MergedDir: z.string() }) }) })
  const merged = schema.safeParse(await container.inspect()).data?.GraphDriver.Data.MergedDir
  return merged ?? posix.join(dataRoot, 'rootfs', storageDriver, container.id)
}

/** The engine would follow a link in the image out into the host, so it is the engine that must say there is none. */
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
