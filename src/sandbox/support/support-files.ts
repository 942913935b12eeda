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

/** Cleanup recognises the folders of earlier releases by this name too, so it must not change. */
export const SUPPORT_FOLDER_NAME = /^refail-kit-[0-9a-f]{12}$/
/** A Unix socket's path must fit in 107 bytes, which limits the length of the parent folder. */
const MAX_PARENT_BYTES = 60

/** The files mounted read-only at `/refail`: Node.js, the guest programs, and the proxy's socket and configuration. */
export interface SupportFiles {
  /** Maps a path in the sandbox to its location in the support folder on the host. */
  readonly hostPath: (path: string) => string
  readonly addFile: (path: string, content: string | Buffer) => void
  readonly proxy: EgressSession
  readonly client: ClientSetup
}

/** The mounts that give containers the support files and the sources, on a local or a remote engine. */
export interface MountedSupport {
  readonly mounts: readonly Mount[]
  /** These mounts are only for the steps' container. */
  readonly sourceMounts: readonly Mount[]
  /** The command that starts refail's Node.js when the root is the machine's toolchains. */
  readonly node: readonly string[]
  readonly readFreeSpace: FreeSpaceReader
  /** Uploads new sources to a remote engine. Sources are fetched on demand, so it runs before every command. */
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
  // The private outer folder keeps this machine's other users away from the proxy's socket. The inner folder is
  // readable by every uid in the sandbox.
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
  // The guest programs are copied, because a package manager or a umask may have left them unreadable or not
  // executable.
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
