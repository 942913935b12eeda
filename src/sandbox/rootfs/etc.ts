import { lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { join } from 'node:path'
import { Minimatch } from 'minimatch'
import { MIB } from '../../text/bytes.js'
import { listFolder, readOr } from '../../guest/optional-files.mjs'
import type { ArchiveEntry } from '../engine/archive.js'
import { NOBODY_UID } from '../paths.js'

/** The parts of `/etc` that tools need. Files that can hold credentials (npmrc, pip.conf, gitconfig) are left out. */
const WANTED = new Minimatch(
  `{${[
    'alternatives,ld.so.*,os-release,lsb-release,debian_version,localtime,timezone,locale.alias,shells,login.defs',
    'services,protocols,mime.types,magic,fonts,terminfo,ca-certificates.conf,ssl,dpkg,debconf.conf,ucf.conf',
    'java-*,maven,perl,python3*,php,R,ImageMagick-*,chromium.d,pam.d,adduser.conf,profile,bash.bashrc,gai.conf',
  ].join(',')}}`,
)
const UNWANTED = /^(ssl\/(?!certs|openssl\.cnf)|maven\/settings|alternatives\/.*\.gz$|.*\.password$)/
const WORLD_READABLE = 0o004

/** What a hosted runner's image has in these files. The machine's own could hold credentials, or identify it. */
const GENERATED_FILES = {
  'nsswitch.conf': 'passwd: files\ngroup: files\nshadow: files\nhosts: files dns\n',
  // Without this, `localhost` resolves to its first address alone.
  'host.conf': 'multi on\n',
  'pip.conf': '[global]\nbreak-system-packages = true\n',
  gitconfig: '[safe]\n\tdirectory = *\n',
  'machine-id': `${'5eed'.repeat(8)}\n`,
}
const ENGINE_FILES = ['hosts', 'hostname', 'resolv.conf']
const LAST_SYSTEM_ID = 999

export function filteredEtc(uid: number, home: string): ArchiveEntry[] {
  const read = (name: string): string => systemAccounts(readOr(() => readFileSync(`/etc/${name}`, 'utf8'), ''))
  const known = { passwd: read('passwd'), group: read('group') }
  return [
    ...listFolder('/etc')
      .filter((name) => WANTED.match(name))
      .flatMap((name) => copyOf('/etc', name)),
    ...ENGINE_FILES.map((path) => ({ path, content: '' })),
    { path: 'apt/apt.conf.d' },
    { path: 'mtab', linkTo: '/proc/mounts' },
    ...Object.entries(GENERATED_FILES).map(([path, content]) => ({ path, content })),
    // Packages that add an account need this file. Every account in it is locked.
    { path: 'shadow', content: `${known.passwd.replace(/:.*/g, ':*:::::::')}\n`, mode: 0o600 },
    ...accounts(known, uid, home),
  ]
}

/** Returns `passwd` and `group` with the steps' user added. */
export function accounts(known: { passwd: string; group: string }, uid: number, home: string): ArchiveEntry[] {
  const withLine = (file: string, line: string): string =>
    [...file.split('\n').filter((other) => other && other.split(':')[2] !== String(uid)), line, ''].join('\n')
  return [
    { path: 'passwd', content: withLine(known.passwd, `runner:x:${uid}:${uid}::${home}:/bin/bash`) },
    { path: 'group', content: withLine(known.group, `runner:x:${uid}:`) },
  ]
}

/** Keeps the system accounts, which packages expect. Regular users, passwords and group memberships are dropped. */
function systemAccounts(file: string): string {
  return file
    .split('\n')
    .map((line) => line.split(':'))
    .filter(([, , id]) => Number(id) <= LAST_SYSTEM_ID || Number(id) === NOBODY_UID)
    .map(([name, , id, gid, , home, shell]) =>
      (home ? [name, 'x', id, gid, '', home, shell] : [name, 'x', id, '']).join(':'),
    )
    .join('\n')
}

/** Copies only world-readable files, even when refail runs as root. Links are copied and never followed. */
export function copyOf(root: string, path: string): ArchiveEntry[] {
  const source = join(root, path)
  const stats = readOr(() => lstatSync(source), undefined)
  if (!stats || UNWANTED.test(path) || !(stats.mode & WORLD_READABLE)) return []
  if (stats.isSymbolicLink()) return [{ path, linkTo: readlinkSync(source) }]
  if (stats.isDirectory()) return [{ path }, ...listFolder(source).flatMap((name) => copyOf(root, join(path, name)))]
  return stats.isFile() && stats.size < MIB ? [{ path, content: readFileSync(source), mode: stats.mode & 0o755 }] : []
}
