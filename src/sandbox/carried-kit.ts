import { posix } from 'node:path'
import { archive } from './archive.js'
import { HELPER_CAPS } from './cell.js'
import { FolderCopy } from './folder-copy.js'
import type { Image } from './images.js'
import type { Delivery, Kit } from './kit.js'
import { HOLDER_UID, KIT, PLACES } from './places.js'
import { startPorter, WINDOW_BYTES } from './porter.js'
import { PORTABLE_NODE } from './runtime.js'
import type { Scope } from './scope.js'

interface Cargo {
  readonly kit: Kit
  readonly sourcesFolder: string
  /** Has `node` on its PATH. */
  readonly image: Image
  readonly deadline: number
}

/** For an engine that cannot see this machine's files: the kit and the sources go to a volume, through its API. */
export async function carryKit(scope: Scope, { kit, sourcesFolder, image, deadline }: Cargo): Promise<Delivery> {
  const volume = { kind: 'volume', source: await scope.volume(), target: KIT } as const
  const socket = `${PLACES.porter}/proxy.sock`
  const orders = { deadline, runtime: PLACES.runtime, socket, windowBytes: WINDOW_BYTES }
  const porter = await scope.container({
    image: image.id,
    argv: ['node', `${PLACES.guest}/porter.mjs`, JSON.stringify(orders)],
    user: { uid: HOLDER_UID },
    mounts: [{ ...volume, writable: true }],
    caps: HELPER_CAPS,
    namespaces: { hostNames: [] },
  })
  const inKit = (place: string): string => posix.relative(KIT, place)
  const portersOwn = await archive([
    ...[PLACES.runtime, PLACES.porter].map((place) => ({ path: inKit(place), uid: HOLDER_UID })),
    { path: inKit(PLACES.proxySocket), linkTo: inKit(socket) },
  ])
  await new FolderCopy(kit.onHost(KIT), porter, KIT).update()
  await porter.putArchive(portersOwn, { path: KIT })
  const sources = new FolderCopy(sourcesFolder, porter, PLACES.sources)
  return {
    mounts: [{ ...volume, writable: false }],
    sourceMounts: [],
    node: PORTABLE_NODE,
    gauge: await startPorter(porter, scope.docker, kit.onHost(PLACES.proxySocket)),
    beforeCommand: () => sources.update(),
  }
}
