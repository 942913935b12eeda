import { execFileSync, spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { createArchive, nestEntries, type ArchiveEntry } from '../../src/sandbox/engine/archive.js'
import { createClient } from '../../src/sandbox/engine/connection.js'

// No test pulls from the internet, so images are put together from this machine's own programs.

const SERVICE_UID = 999
const TOOLS = 'sh cat chmod chown env find id ls mkdir mkfifo mv rm setpriv sleep touch'.split(' ')
const GIT_CORE = ['git-upload-pack', 'git'].map((name) => `/usr/lib/git-core/${name}`)
const JOB_TOOLS = ['bash', 'git', 'git-upload-pack', 'tar', 'grep', 'sed', 'cp', 'mktemp', ...GIT_CORE]
const PASSWD = 'root:x:0:0::/root:/bin/sh\nnobody:x:65534:65534::/:/bin/sh\n_apt:x:42:65534::/:/bin/sh\n'

export interface Recipe {
  /** Names on the system's PATH, or absolute paths. Their libraries come along. */
  readonly programs?: readonly string[]
  readonly entries?: readonly ArchiveEntry[]
  /** Dockerfile instructions. */
  readonly changes?: readonly string[]
}

export function imageFiles({ programs = [], entries = [] }: Recipe): Promise<Buffer> {
  const paths = [...TOOLS, ...programs].map(locate)
  const libraries = spawnSync('ldd', paths, { encoding: 'utf8' }).stdout.match(/\/\S+(?= \(0x)/g) ?? []
  return createArchive(
    nestEntries('.', 0, [
      ...['bin', 'sbin', 'lib', 'lib64'].map((path) => ({ path, linkTo: `usr/${path}` })),
      ...['usr/sbin', 'run', 'var/log'].map((path) => ({ path })),
      { path: 'tmp', mode: 0o1777 },
      ...(entries.some(({ path }) => path === 'usr/local') ? [] : [{ path: 'usr/local/bin' }]),
      { path: 'var/run', linkTo: '/run' },
      { path: 'etc/passwd', content: PASSWD },
      ...[...new Set([...paths, ...libraries])].map((path) => ({ ...file(path), path: inImage(path) })),
      ...entries,
    ]),
  )
}

/** Imports the image unless the engine has it, and gives its name. */
export async function buildImage(name: string, recipe: Recipe = {}): Promise<string> {
  const docker = createClient(process.env)
  const repo = `refail-test/${name}`
  const tag = createHash('sha256').update(JSON.stringify(recipe)).digest('hex').slice(0, 12)
  if ((await docker.listImages({ filters: { reference: [`${repo}:${tag}`] } })).length === 0) {
    const options = { repo, tag, changes: [`LABEL test=${name}`, ...(recipe.changes ?? [])].join('\n') }
    await text(await docker.importImage(Readable.from([await imageFiles(recipe)]), options))
  }
  return `${repo}:${tag}`
}

/** A shell and a few tools. It has neither bash nor the C++ library that Node.js needs. */
export function minimalImage(): Promise<string> {
  return buildImage('minimal', { changes: ['ENV PATH=/usr/local/bin:/usr/bin FROM_IMAGE=yes'] })
}

/** Enough for a `container:` job that checks out a repository and runs bash. */
export function jobImage(): Promise<string> {
  return buildImage('job', { programs: JOB_TOOLS })
}

/** Stands in for Docker Hub's Node.js images, and gives the variable that points refail at them. */
export async function publicImages(): Promise<{ REFAIL_IMAGE_MIRROR: string }> {
  // Nothing listens there, so an image that is missing is sought nowhere else.
  const mirror = '127.0.0.1:1/refail-test'
  const name = await buildImage('node', {
    programs: [...JOB_TOOLS, 'dd', process.execPath],
    changes: [`ENV PATH=${dirname(inImage(process.execPath))}:/usr/bin`],
  })
  const image = createClient(process.env).getImage(name)
  for (const tag of ['24', '24-slim']) await image.tag({ repo: `${mirror}/node`, tag })
  return { REFAIL_IMAGE_MIRROR: mirror }
}

export function aptImage(source: string): Promise<string> {
  const folders = [
    'etc/apt/apt.conf.d',
    'etc/apt/preferences.d',
    'var/lib/dpkg/updates',
    'var/lib/dpkg/info',
    'var/log/apt',
  ]
  return buildImage('apt', {
    programs: [
      ...'apt-get dpkg dpkg-deb dpkg-split diff tar ldconfig start-stop-daemon'.split(' '),
      ...['http', 'store', 'gpgv', 'copy'].map((method) => `/usr/lib/apt/methods/${method}`),
    ],
    entries: [
      ...[...folders, 'var/lib/apt/lists/partial', 'var/cache/apt/archives/partial'].map((path) => ({ path })),
      ...filesBelow('/usr/share/dpkg'),
      { path: 'var/lib/dpkg/status', content: '' },
      { path: 'etc/apt/sources.list', content: source },
    ],
  })
}

export function redisImage(): Promise<string> {
  return buildImage('redis', {
    programs: ['redis-server', 'redis-cli'],
    entries: [account('redis'), { path: 'data', uid: SERVICE_UID }, entrypoint('.', 'exec "$@"')],
    changes: ['VOLUME /data', 'WORKDIR /data', 'ENTRYPOINT ["/entrypoint"]', 'CMD ["redis-server"]'],
  })
}

export function postgresImage(): Promise<string> {
  return buildImage('postgres', postgresRecipe())
}

export function postgresRecipe(): Recipe & { config: object } {
  const version = readdirSync('/usr/lib/postgresql').sort().at(-1)
  const home = `/usr/lib/postgresql/${version}`
  const data = '/var/lib/postgresql/data'
  const start = `printf '%s\\n' "$POSTGRES_PASSWORD" >/tmp/password
    initdb --no-sync --username=postgres --pwfile=/tmp/password --auth-host=scram-sha-256 --auth-local=trust
    exec "$@"`
  const variables = [`PATH=${home}/bin:/usr/bin`, `PGDATA=${data}`]
  return {
    programs: [
      ...['postgres', 'initdb', 'pg_isready', 'psql'].map((name) => `${home}/bin/${name}`),
      ...['plpgsql.so', 'dict_snowball.so'].map((name) => `${home}/lib/${name}`),
    ],
    entries: [
      account('postgres'),
      ...filesBelow(`/usr/share/postgresql/${version}`).filter(
        ({ path }) => !/\/man\/|extension\/(?!plpgsql)/.test(path),
      ),
      file('/usr/share/zoneinfo/UTC'),
      ...['/var/lib/postgresql', data, '/run/postgresql'].map((path) => ({ path, uid: SERVICE_UID })),
      entrypoint('"$PGDATA" /var/run/postgresql', start),
    ],
    changes: [`ENV ${variables.join(' ')}`, `VOLUME ${data}`, 'ENTRYPOINT ["/entrypoint"]', 'CMD ["postgres"]'],
    config: { Env: variables, Volumes: { [data]: {} }, Entrypoint: ['/entrypoint'], Cmd: ['postgres'] },
  }
}

/** Like those of the official images: as root, it hands the folders over and drops root. */
function entrypoint(folders: string, start: string): ArchiveEntry {
  const content = `#!/bin/sh -e
    if [ "$(id -u)" = 0 ]; then
      chown -R ${SERVICE_UID} ${folders}
      exec setpriv --reuid=${SERVICE_UID} --regid=${SERVICE_UID} --clear-groups "$0" "$@"
    fi
    ${start}\n`
  return { path: 'entrypoint', content, mode: 0o755 }
}

function account(name: string): ArchiveEntry {
  return { path: 'etc/passwd', content: `${PASSWD}${name}:x:${SERVICE_UID}:${SERVICE_UID}::/:/bin/sh\n` }
}

function locate(program: string): string {
  if (program.startsWith('/')) return program
  const path = ['/usr/bin', '/usr/sbin'].map((folder) => join(folder, program)).find(existsSync)
  if (!path) throw new Error(`Install ${program}: a test image is made from it.`)
  return path
}

function inImage(path: string): string {
  return path.replace(/^\/(?!usr)/, '/usr/')
}

function file(path: string): ArchiveEntry {
  return { path, content: readFileSync(path), mode: 0o755 }
}

function filesBelow(folder: string): ArchiveEntry[] {
  const paths = execFileSync('find', ['-L', folder, '-type', 'f'], { encoding: 'utf8' }).trim().split('\n')
  return paths.filter((path) => statSync(path).size < 2 ** 21).map(file)
}
