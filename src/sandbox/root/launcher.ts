import { existsSync, realpathSync } from 'node:fs'
import { RootUnavailableError } from '../../model/errors.js'
import type { Variables } from '../../model/json.js'
import type { ArchiveEntry } from '../engine/archive.js'
import { findIpProgram } from '../network-interface.js'
import { MAPPED_IDS, PATHS } from '../paths.js'
import type { ContainerSpec, Mount } from '../policy/profile.js'
import type { RootFsOptions } from '../rootfs/root-fs.js'
import { findToolchains } from '../rootfs/toolchains.js'

// The host's side of `guest/root/launcher.py`, which starts every container of a root sandbox.

const PYTHON = '/usr/bin/python3'

export interface Launcher {
  /** The paths of this machine's programs. */
  readonly python: string
  readonly ip: string
  /** Of the machine's files, the sandbox's root can read only what this user can. */
  readonly readerUid: number
}

/** A layer as the launcher mounts it, while it is privileged. Each path is made of numbers that refail chose. */
export interface LaunchLayer {
  readonly folder: string
  readonly snapshots: readonly string[]
  readonly base?: string
  readonly isMachine: boolean
}

/** What the launcher starts once it has given up its privileges. */
export interface LaunchProgram {
  /** `main` starts with the container. The others can be run in it later. */
  readonly commands: Readonly<Record<string, readonly string[]>>
  readonly env: Variables
  readonly cwd: string
  readonly uid: number
  readonly gid: number
  /** For the pod. */
  readonly ip?: string
  /** For the other containers. */
  readonly hostName?: string
  readonly layerTargets?: readonly string[]
  readonly sharedPaths?: readonly string[]
  /** The variables of a private Docker daemon, if the container is to have one. */
  readonly daemonEnv?: Variables
}

export function findLauncher({ env, uid, overlays }: RootFsOptions, isRemote: boolean): Launcher {
  const ip = findIpProgram()
  if (isRemote) throw new RootUnavailableError("the Docker engine cannot mount this machine's files")
  if (!overlays) throw new RootUnavailableError('the Docker engine cannot mount overlays')
  if (ip === undefined || !existsSync(PYTHON))
    throw new RootUnavailableError('it needs `ip` and `python3` in a merged /usr')
  if (uid >= MAPPED_IDS.idCount) throw new RootUnavailableError(`your uid is not below ${MAPPED_IDS.idCount}`)
  // Such a folder is hidden by a mount on top of it, which root could remove.
  const [hidden] = findToolchains(env).hidden
  if (hidden !== undefined) throw new RootUnavailableError(`the private folder ${hidden} lies within /usr`)
  return { python: realpathSync(PYTHON), ip, readerUid: uid }
}

/** `folder` is where the container finds its `launchFiles`. */
export function launcherContainer(
  launcher: Launcher,
  mode: 'pod' | 'start',
  folder: string,
  mounts: readonly Mount[],
): Pick<ContainerSpec, 'argv' | 'user' | 'mounts'> {
  return {
    argv: launcherCommand(launcher, mode, folder),
    user: 'launcher',
    mounts: [{ kind: 'host', source: '/usr', target: '/usr' }, ...mounts],
  }
}

export function launcherCommand({ python }: Launcher, ...args: string[]): string[] {
  return [python, '-EsSB', `${PATHS.guest}/root/launcher.py`, ...args]
}

export function launchFiles(
  folder: string,
  { readerUid }: Launcher,
  layers: readonly LaunchLayer[],
  program: LaunchProgram,
): ArchiveEntry[] {
  return [
    { path: folder, mode: 0o700 },
    { path: `${folder}/launch.json`, content: JSON.stringify({ ...MAPPED_IDS, readerUid, layers }) },
    { path: `${folder}/program.json`, content: JSON.stringify(program) },
  ]
}
