import { realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { isWithin } from '../paths.js'
import { orElse } from './host-files.js'
import { canBeLower } from './layer.js'

/** Where the hosted images keep tools that steps may add to. */
const SYSTEM_TOOLCHAINS = [
  '/usr/local',
  '/usr/share/miniconda',
  '/opt/pipx',
  '/opt/pipx_bin',
  '/home/linuxbrew/.linuxbrew',
]
const READ_ONLY_TOOLCHAINS = ['/opt/az', '/opt/google/chrome', '/opt/microsoft/msedge', '/opt/microsoft/powershell']

/** Relative to the home folder. Where a tool keeps credentials beside its programs, only the programs are named. */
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

/** The same tools where a variable has moved them, with the part to take. */
const MOVED_TOOLCHAINS = { CARGO_HOME: 'bin', NVM_DIR: '', PYENV_ROOT: '', RBENV_ROOT: '', RUSTUP_HOME: '' }

export interface Toolchains {
  readonly home: string
  readonly writable: readonly string[]
  readonly readOnly: readonly string[]
  readonly toolCache?: string
  /** Private folders that lie within `/usr`, and must be covered. */
  readonly hidden: readonly string[]
}

/** The folders of this machine, beside `/usr`, that a sandbox may see. */
export function findToolchains(env: NodeJS.ProcessEnv): Toolchains {
  const home = env.HOME ?? homedir()
  // The runner's own folder, with its credentials, is two above its temporary one.
  const runner = env.RUNNER_TEMP ? ['../..', '..', '.'].map((up) => join(env.RUNNER_TEMP ?? '', up)) : []
  const privateFolders = realPaths([home, ...runner, env.GITHUB_WORKSPACE])
  const offLimits = [...privateFolders, ...realPaths([join(home, '.local'), join(home, '.config'), '/etc', '/usr'])]
  const isSafe = (folder: string): boolean => {
    if (!folder.startsWith('/') || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return false
    const real = realpathSync(folder)
    return canBeLower(real) && !offLimits.some((path) => isWithin(real, path))
  }
  const safe = (folders: string[]): string[] => folders.filter((folder) => orElse(() => isSafe(folder), false))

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
  return paths.flatMap((path) => (path ? orElse(() => [realpathSync(path)], []) : []))
}

/** The installation of the running Node.js, if steps would have found it too. The runner's own is on no PATH. */
function nodeFolders(env: NodeJS.ProcessEnv, safe: (folders: string[]) => string[]): string[] {
  const bin = dirname(process.execPath)
  const isOnPath = (env.PATH ?? '').split(':').includes(bin)
  return safe(isOnPath ? [dirname(bin)] : []).flatMap((prefix) =>
    ['bin', 'include', 'lib'].map((part) => join(prefix, part)),
  )
}
