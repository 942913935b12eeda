import { randomBytes } from 'node:crypto'
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { ClientSetup, Egress, EgressSession, Trust } from '../../model/egress.js'
import type { Engine } from '../engine/connection.js'
import { PATHS, PROXY_URL, SUPPORT_ROOT } from '../paths.js'
import { freeSpace, type FreeSpaceReader } from '../policy/disk-quota.js'
import type { Mount } from '../policy/profile.js'
import { findNodeRuntime } from './node-runtime.js'

export const SUPPORT_FOLDER_NAME = /^refail-kit-[0-9a-f]{12}$/
/** A Unix socket's whole path must fit in 107 bytes. */
const MAX_PARENT_BYTES = 60

/** What every container has at `/refail`, read-only: Node.js, the guest programs, and the way to the proxy. */
export interface SupportFiles {
  /** Where a place in the sandbox is made ready on this machine. */
  readonly hostPath: (path: string) => string
  readonly addFile: (path: string, content: string | Buffer) => void
  readonly proxy: EgressSession
  readonly client: ClientSetup
}

/** How the kit and the sources reach the containers. */
export interface MountedSupport {
  readonly mounts: readonly Mount[]
  /** For the steps alone. */
  readonly sourceMounts: readonly Mount[]
  /** How to start Node.js among the machine's own toolchains. */
  readonly node: readonly string[]
  readonly readFreeSpace: FreeSpaceReader
  /** Sources are fetched as steps come to need them. */
  readonly beforeCommand?: () => Promise<void>
}

export function newSupportFolder(): string {
  const parent = Buffer.byteLength(tmpdir()) > MAX_PARENT_BYTES ? '/tmp' : tmpdir()
  return join(parent, `refail-kit-${randomBytes(6).toString('hex')}`)
}

export async function createSupportFiles(
  folder: string,
  parts: { guestFolder: string; egress: Egress; trust: Trust; localNames: readonly string[] },
): Promise<SupportFiles> {
  // The outer folder keeps this machine's other users from the proxy. The inner one is open to every uid in the sandbox.
  mkdirSync(folder, { mode: 0o700 })
  const hostPath = (path: string): string => join(folder, path)
  const addFolder = (path: string): void => {
    mkdirSync(hostPath(path), { recursive: true })
    for (let above = path; above !== '/'; above = dirname(above)) chmodSync(hostPath(above), 0o755)
  }
  const addFile = (path: string, content: string | Buffer): void => {
    addFolder(dirname(path))
    writeFileSync(hostPath(path), content)
    chmodSync(hostPath(path), 0o755)
  }

  for (const path of [PATHS.sources, PATHS.scratch]) addFolder(path)
  // A tmpfs takes the mode of the folder that it covers.
  chmodSync(hostPath(PATHS.scratch), 0o1777)
  addFile(PATHS.dockerSocket, '')
  // Copied, since neither a package manager nor a umask can be relied on to leave them readable and executable.
  for (const name of readdirSync(parts.guestFolder, { recursive: true, encoding: 'utf8' })) {
    const source = join(parts.guestFolder, name)
    if (statSync(source).isFile()) addFile(join(PATHS.guest, name), readFileSync(source))
  }

  const proxy = await parts.egress.listen(hostPath(PATHS.proxySocket), parts.trust)
  try {
    chmodSync(hostPath(PATHS.proxySocket), 0o666)
    const client = proxy.clientSetup(PROXY_URL, PATHS.proxyFiles, parts.localNames)
    for (const [name, content] of Object.entries(client.files)) addFile(join(PATHS.proxyFiles, name), content)
    return { hostPath, addFile, proxy, client }
  } catch (error) {
    await proxy.close()
    throw error
  }
}

export async function mountSupportFiles(
  supportFiles: SupportFiles,
  sourcesFolder: string,
  { dataRoot }: Engine,
): Promise<MountedSupport> {
  const runtime = await findNodeRuntime()
  symlinkSync(PATHS.mountedRuntime, supportFiles.hostPath(PATHS.runtime))
  return {
    mounts: [{ kind: 'host', source: supportFiles.hostPath(SUPPORT_ROOT), target: SUPPORT_ROOT }, ...runtime.mounts],
    sourceMounts: [{ kind: 'host', source: sourcesFolder, target: PATHS.sources }],
    node: runtime.node,
    readFreeSpace: () => freeSpace(dataRoot),
  }
}

export function removeSupportFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true })
}
