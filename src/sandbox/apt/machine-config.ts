import { execFile } from 'node:child_process'
import { posix } from 'node:path'
import { promisify } from 'node:util'
import type { ArchiveEntry } from '../engine/archive.js'
import { SYSTEM_PATH } from '../paths.js'
import { copyOf } from '../rootfs/etc.js'

const SOURCE_FILES = ['sources.list', 'sources.list.d', 'apt-mirrors.txt']
const OTHER_FILES = ['trusted.gpg', 'trusted.gpg.d', 'keyrings', 'preferences', 'preferences.d']
const HARMLESS_SETTING =
  /^(Acquire::(Check-Valid-Until|Check-Date|Retries|Languages)|APT::Install-Recommends) "\w*";$/gm

/** A copy of the machine's `/etc/apt` without its credentials, proxies and hooks. */
export async function machineAptFiles({ APT_CONFIG }: NodeJS.ProcessEnv): Promise<ArchiveEntry[]> {
  const { stdout } = await promisify(execFile)('apt-config', ['dump'], { env: { PATH: SYSTEM_PATH, APT_CONFIG } })
  const valueOf = (name: string): string => new RegExp(`^${name} "(.*)";$`, 'm').exec(stdout)?.[1] ?? ''
  const folder = posix.resolve('/', valueOf('Dir'), valueOf('Dir::Etc'))
  return [
    ...SOURCE_FILES.flatMap((name) => copyOf(folder, name)).map(withoutLogins),
    ...OTHER_FILES.flatMap((name) => copyOf(folder, name)),
    { path: 'apt.conf.d/machine', content: `${stdout.match(HARMLESS_SETTING)?.join('\n') ?? ''}\n` },
    { path: 'preferences.d' },
  ]
}

function withoutLogins(entry: ArchiveEntry): ArchiveEntry {
  return { ...entry, content: entry.content?.toString().replace(/:\/\/[^/\s]{0,4096}@/g, '://') }
}
