import { realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { readOr } from '../../guest/optional-files.mjs'
import { isWithin } from '../paths.js'
import { canBeLower } from './layer.js'

/** Where setup-dotnet installs, whether or not the machine has .NET. */
export const DOTNET_FOLDER = '/usr/share/dotnet'
/** The toolchain folders on GitHub's hosted runners that steps may add to. */
const SYSTEM_TOOLCHAINS = [
  '/usr/local',
  '/usr/share/miniconda',
  DOTNET_FOLDER,
  '/opt/pipx',
  '/opt/pipx_bin',
  '/home/linuxbrew/.linuxbrew',
]
const READ_ONLY_TOOLCHAINS = [
  '/opt/az',
  '/opt/google/chrome',
  '/opt/microsoft/msedge',
  '/opt/microsoft/powershell',
  '/opt/google-cloud-sdk',
  '/opt/mssql-tools',
  '/opt/mssql-tools18',
]

/**
 * Toolchains below the home folder. Where a tool stores credentials next to its programs, only the programs are listed.
 */
const HOME_TOOLCHAINS = [
  '.asdf/installs',
  '.asdf/plugins',
  '.asdf/shims',
  '.bun/bin',
  '.cargo/bin',
  '.config/composer/vendor',
  '.deno/bin',
  '.dotnet/tools',
  '.local/share/fnm/node-versions',
  '.local/share/mise/installs',
  '.local/share/uv/python',
  '.nvm',
  '.pyenv',
  '.rbenv',
  '.rustup',
  '.sdkman/candidates',
  '.volta',
  'go/bin',
]

/** The variables that relocate a toolchain, each with the subfolder to mount. */
const MOVED_TOOLCHAINS = { CARGO_HOME: 'bin', NVM_DIR: '', PYENV_ROOT: '', RBENV_ROOT: '', RUSTUP_HOME: '' }

export interface Toolchains {
  readonly home: string
  readonly writable: readonly string[]
  readonly readOnly: readonly string[]
  readonly toolCache?: string
  /** Private folders inside `/usr`, which must be hidden. */
  readonly hidden: readonly string[]
}

/** Finds the folders of this machine, other than `/usr`, that a sandbox may see. */
export function findToolchains(env: NodeJS.ProcessEnv): Toolchains {
  const home = env.HOME ?? homedir()
  // The runner's own folder, which holds its credentials, is two levels above RUNNER_TEMP.
  const runner = env.RUNNER_TEMP ? ['../..', '..', '.'].map((up) => join(env.RUNNER_TEMP ?? '', up)) : []
  const privateFolders = realPaths([home, ...runner, env.GITHUB_WORKSPACE])
  const offLimits = [...privateFolders, ...realPaths([join(home, '.local'), join(home, '.config'), '/etc', '/usr'])]
  const isSafe = (folder: string): boolean => {
    if (!folder.startsWith('/') || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false
    const real = realpathSync(folder)
    return canBeLower(real) && !offLimits.some((path) => isWithin(real, path))
  }
  const safe = (folders: string[]): string[] => folders.filter((folder) => readOr(() => isSafe(folder), false))

  const [toolCache] = safe([env.RUNNER_TOOL_CACHE ?? '', '/opt/hostedtoolcache'])
  const candidates = safe([
    ...SYSTEM_TOOLCHAINS,
    ...HOME_TOOLCHAINS.map((folder) => join(home, folder)),
    ...Object.entries(MOVED_TOOLCHAINS).map(([name, part]) => (env[name] ? join(env[name], part) : '')),
    ...nodeFolders(env, safe),
  ])
  const writable = outermost(candidates).filter((folder) => toolCache === undefined || !isWithin(toolCache, folder))
  const inUsr = privateFolders.filter(
    (path) => isWithin('/usr', path) && !/^\/usr(\/(local|s?bin|lib|share))?$/.test(path),
  )
  return { home, writable, readOnly: safe(READ_ONLY_TOOLCHAINS), toolCache, hidden: outermost(inUsr) }
}

function outermost(folders: readonly string[]): string[] {
  return [...new Set(folders)].filter((folder) => !folders.some((other) => other !== folder && isWithin(other, folder)))
}

function realPaths(paths: readonly (string | undefined)[]): string[] {
  return paths.flatMap((path) => (path ? readOr(() => [realpathSync(path)], []) : []))
}

/** The folders of the running Node.js, if it is on PATH as it would be for steps. The runner's own Node.js is not. */
function nodeFolders(env: NodeJS.ProcessEnv, safe: (folders: string[]) => string[]): string[] {
  const bin = dirname(process.execPath)
  const isOnPath = (env.PATH ?? '').split(':').includes(bin)
  return safe(isOnPath ? [dirname(bin)] : []).flatMap((prefix) =>
    ['bin', 'include', 'lib'].map((part) => join(prefix, part)),
  )
}
