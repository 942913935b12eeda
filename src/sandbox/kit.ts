import { randomBytes } from 'node:crypto'
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { ClientSetup, Egress, EgressSession, Trust } from '../model/egress.js'
import { freeSpace, type Gauge } from './disk.js'
import type { Engine } from './engine.js'
import { KIT, PLACES, PROXY_URL } from './places.js'
import type { Mount } from './profile.js'
import { findRuntime } from './runtime.js'

export const KIT_FOLDER_NAME = /^refail-kit-[0-9a-f]{12}$/
/** A Unix socket's whole path must fit in 107 bytes. */
const LONGEST_PARENT = 60

/** What every container has at `/refail`, read-only: Node.js, the guest programs, and the way to the proxy. */
export interface Kit {
  /** Where a place in the sandbox is made ready on this machine. */
  readonly onHost: (place: string) => string
  readonly addFile: (place: string, content: string | Buffer) => void
  readonly proxy: EgressSession
  readonly client: ClientSetup
}

/** How the kit and the sources reach the containers. */
export interface Delivery {
  readonly mounts: readonly Mount[]
  /** For the steps alone. */
  readonly sourceMounts: readonly Mount[]
  /** How to start Node.js among the machine's own toolchains. */
  readonly node: readonly string[]
  readonly gauge: Gauge
  /** Sources are fetched as steps come to need them. */
  readonly beforeCommand?: () => Promise<void>
}

export function newKitFolder(): string {
  const parent = Buffer.byteLength(tmpdir()) > LONGEST_PARENT ? '/tmp' : tmpdir()
  return join(parent, `refail-kit-${randomBytes(6).toString('hex')}`)
}

export async function buildKit(
  folder: string,
  parts: { guestFolder: string; egress: Egress; trust: Trust; localNames: readonly string[] },
): Promise<Kit> {
  // The outer folder keeps this machine's other users from the proxy. The inner one is open to every uid in the sandbox.
  mkdirSync(folder, { mode: 0o700 })
  const onHost = (place: string): string => join(folder, place)
  const addFolder = (place: string): void => {
    mkdirSync(onHost(place), { recursive: true })
    for (let above = place; above !== '/'; above = dirname(above)) chmodSync(onHost(above), 0o755)
  }
  const addFile = (place: string, content: string | Buffer): void => {
    addFolder(dirname(place))
    writeFileSync(onHost(place), content)
    chmodSync(onHost(place), 0o755)
  }

  for (const place of [PLACES.sources, PLACES.scratch]) addFolder(place)
  // A tmpfs takes the mode of the folder that it covers.
  chmodSync(onHost(PLACES.scratch), 0o1777)
  addFile(PLACES.dockerSocket, '')
  // Copied, since neither a package manager nor a umask can be relied on to leave them readable and executable.
  for (const name of readdirSync(parts.guestFolder, { recursive: true, encoding: 'utf8' })) {
    const source = join(parts.guestFolder, name)
    if (statSync(source).isFile()) addFile(join(PLACES.guest, name), readFileSync(source))
  }

  const proxy = await parts.egress.listen(onHost(PLACES.proxySocket), parts.trust)
  try {
    chmodSync(onHost(PLACES.proxySocket), 0o666)
    const client = proxy.clientSetup(PROXY_URL, PLACES.proxyFiles, parts.localNames)
    for (const [name, content] of Object.entries(client.files)) addFile(join(PLACES.proxyFiles, name), content)
    return { onHost, addFile, proxy, client }
  } catch (error) {
    await proxy.close()
    throw error
  }
}

export async function mountKit(kit: Kit, sourcesFolder: string, { dataRoot }: Engine): Promise<Delivery> {
  const runtime = await findRuntime()
  symlinkSync(PLACES.mountedRuntime, kit.onHost(PLACES.runtime))
  return {
    mounts: [{ kind: 'host', source: kit.onHost(KIT), target: KIT }, ...runtime.mounts],
    sourceMounts: [{ kind: 'host', source: sourcesFolder, target: PLACES.sources }],
    node: runtime.node,
    gauge: () => freeSpace(dataRoot),
  }
}

export function removeKit(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true })
}
