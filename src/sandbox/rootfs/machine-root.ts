import { existsSync, lstatSync, readlinkSync, realpathSync } from 'node:fs'
import { dirname, join, relative } from 'node:path'
import { installFolders } from '../../guest/install-folders.mjs'
import { readOr } from '../../guest/optional-files.mjs'
import { nestEntries, type ArchiveEntry } from '../engine/archive.js'
import { isWithin, ROOT_UID, type RunnerLayout } from '../paths.js'
import type { Mount } from '../policy/profile.js'
import { filteredEtc } from './etc.js'
import { lastAtEachTarget, onDemand, temporaryLayer, type Layer } from './layer.js'
import { machineVariables, runnerVariables } from './machine-variables.js'
import type { RootFs, RootFsOptions } from './root-fs.js'
import { DOTNET_FOLDER, findToolchains, type Toolchains } from './toolchains.js'
import { varLayers } from './var.js'

const SYSTEM_FOLDERS = ['/bin', '/sbin', '/lib', '/lib32', '/lib64', '/libx32']
/** Where pip installs for a user. The sandbox has an empty one. */
const USER_BIN = '.local/bin'
const DPKG_STATE = '/var/lib/dpkg'
/** What the home folder of a hosted runner has, and scripts rely on. */
const HOME_ENTRIES = [
  { path: USER_BIN },
  { path: '.config' },
  { path: '.cargo/env', content: 'export PATH="$HOME/.cargo/bin:$PATH"\n' },
]

/** Package managers' configuration files that are stored inside a toolchain and can hold a registry token. */
const CREDENTIAL_FILES = [
  'etc/npmrc',
  'etc/gitconfig',
  'etc/gemrc',
  'etc/pip.conf',
  'pip.conf',
  '.condarc',
  '.git/config',
]

interface SharedFolder {
  readonly source: string
  readonly target: string
  readonly uid: number
}

/** The contents of the empty base image: little more than the symbolic links into `/usr`. */
export function emptyRoot({ temporaryFolder }: Pick<RootFsOptions, 'temporaryFolder'>): ArchiveEntry[] {
  // With a merged /usr, a package such as libc6-i386 creates the link /lib32, which would fail on a read-only root.
  const isMerged = !isRealFolder('/lib')
  const missingLink = (path: string): ArchiveEntry[] =>
    isMerged && !existsSync(path) ? [{ path, linkTo: `usr${path}` }] : []
  const links = SYSTEM_FOLDERS.flatMap((path) =>
    readOr<ArchiveEntry[]>(() => [{ path, linkTo: readlinkSync(path) }], missingLink(path)),
  )
  const temporary = temporaryFolder === undefined ? [] : [{ path: 'tmp', linkTo: temporaryFolder }]
  return nestEntries('.', ROOT_UID, [...links, ...temporary, { path: 'usr/sbin' }, { path: 'run' }])
}

export function machineRoot(options: RootFsOptions): RootFs {
  const { env, layout, uid, overlays } = options
  const toolchains = findToolchains(env)
  const tools = toolchains.writable.map((source) => ({ source, target: mountPoint(source, layout), uid }))
  const system = ['/usr', DPKG_STATE, ...SYSTEM_FOLDERS].filter(isRealFolder)
  const shares = [...system.map((source) => ({ source, target: source, uid: ROOT_UID })), ...tools]
  const cache = toolCacheOf(options, toolchains)
  const visible = [...system, ...SYSTEM_FOLDERS, ...toolchains.writable, ...toolchains.readOnly, layout.toolCache]
  const isVisible = (path: string): boolean => visible.some((folder) => isWithin(folder, path)) && existsSync(path)
  const inSandbox = (path: string): string | undefined => {
    if (path === join(toolchains.home, USER_BIN)) return join(layout.home, USER_BIN)
    if (!isVisible(path)) return undefined
    return isWithin(layout.home, path) ? path : mountPoint(path, layout)
  }
  const homeLinks = tools.flatMap(({ source, target }) => {
    const home = [layout.home, toolchains.home].find((folder) => isWithin(folder, source))
    return home === undefined ? [] : [{ path: relative(home, source), linkTo: target }]
  })
  const isLinked = (path: string): boolean => homeLinks.some((link) => isWithin(link.path, path))
  const variables = { ...runnerVariables(env, layout), ...machineVariables(env, inSandbox) }
  const lastInstalled = readOr(() => lstatSync(`${DPKG_STATE}/status`).mtimeMs, 0)
  return {
    identity: JSON.stringify([variables, lastInstalled]),
    layers: [
      { target: '/etc', lowers: [], uid: ROOT_UID, entries: onDemand(() => filteredEtc(uid, layout.home)) },
      ...varLayers(uid),
      temporaryLayer('/opt', uid),
      // The machine's own .NET, if it has one, replaces this empty folder.
      ...(overlays ? [{ target: DOTNET_FOLDER, lowers: [], uid }, ...shares.map(overlayOf)] : []),
      ...toolchains.hidden.map((target) => maskingLayer(target, tools)),
      ...cache.layers,
    ],
    mounts: [
      ...toolchains.readOnly.map((source) => readOnly({ source, target: source })),
      ...(overlays ? [] : lastAtEachTarget(shares.flatMap(readOnlyShare))),
      ...cache.mounts,
    ],
    env: variables,
    homeEntries: [...HOME_ENTRIES.filter(({ path }) => !isLinked(path)), ...homeLinks],
  }
}

export function toolCacheOf(
  options: RootFsOptions,
  { toolCache }: Pick<Toolchains, 'toolCache'>,
): Pick<RootFs, 'layers' | 'mounts'> {
  const { layout, uid, overlays } = options
  if (toolCache === undefined) return { layers: [{ target: layout.toolCache, lowers: [], uid }], mounts: [] }
  const share = { source: toolCache, target: layout.toolCache, uid }
  return overlays ? { layers: [overlayOf(share)], mounts: [] } : { layers: [], mounts: readOnlyShare(share) }
}

/**
 * Tools are mounted at their own path, because their scripts hard-code it. But a mount point must not be in a folder
 * that a step can write, or the step could replace it with a link before the next container starts. Such a tool is
 * mounted below `/mnt`, and a link leads there.
 */
function mountPoint(source: string, layout: RunnerLayout): string {
  return [...layout.volumes, '/tmp', '/var/tmp'].some((folder) => isWithin(folder, source)) ? `/mnt${source}` : source
}

/** A layer that hides a private folder. It holds only the mount points of the toolchains below it. */
function maskingLayer(target: string, tools: readonly SharedFolder[]): Layer {
  const below = tools.filter((tool) => isWithin(target, tool.target))
  return { target, lowers: [], uid: ROOT_UID, entries: below.map((tool) => ({ path: relative(target, tool.target) })) }
}

function overlayOf(share: SharedFolder): Layer {
  const lower = realpathSync(share.source)
  return { target: share.target, lowers: [lower], uid: share.uid, entries: onDemand(() => changesTo(lower, share)) }
}

/** What the sandbox has in a shared folder that the machine does not. */
function changesTo(lower: string, { source, uid }: SharedFolder): ArchiveEntry[] {
  const folders = uid === ROOT_UID ? [] : installFolders(lower)
  // Another user's folder becomes writable when the upper layer has the same folder, owned by the steps' user.
  const claimed = folders.filter((folder) => !isWritableBy(uid, join(lower, folder)))
  const blanks = credentialFiles(lower, folders).map((path) => ({ path, content: '' }))
  // With Node.js in /usr, npm would install beside it. On a hosted runner it installs to /usr/local.
  const npmrc = { path: 'etc/npmrc', content: 'prefix=/usr/local\n' }
  const added =
    source === '/usr' ? [npmrc, ...(existsSync(DOTNET_FOLDER) ? [] : [{ path: relative(source, DOTNET_FOLDER) }])] : []
  return [...claimed.map((path) => ({ path })), ...blanks, ...added]
}

function readOnlyShare({ source, target, uid }: SharedFolder): Mount[] {
  const blanks = credentialFiles(source, uid === ROOT_UID ? [] : installFolders(source))
  return [
    readOnly({ source, target }),
    ...blanks.map((path) => readOnly({ source: '/dev/null', target: join(target, path) })),
  ]
}

function readOnly(ends: { source: string; target: string }): Mount {
  return { kind: 'host', ...ends }
}

function credentialFiles(root: string, folders: readonly string[]): string[] {
  const prefixes = new Set(['.', 'local', ...folders.filter((folder) => /(^|\/)(bin|etc)$/.test(folder)).map(dirname)])
  return [...prefixes]
    .flatMap((prefix) => CREDENTIAL_FILES.map((file) => join(prefix, file)))
    .filter((path) => existsSync(join(root, path)))
}

function isWritableBy(uid: number, folder: string): boolean {
  const stats = lstatSync(folder)
  return stats.uid === uid || (stats.mode & 0o002) !== 0
}

function isRealFolder(path: string): boolean {
  return readOr(() => lstatSync(path).isDirectory(), false)
}
