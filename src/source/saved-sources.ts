import { chmod, mkdir, readdir, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { parseRepository, type Repository } from '../model/names.js'
import { bundleFileOf, SAVED_DEPTH, type SavedSource } from '../model/saved-run.js'
import { initBareRepository, makeReadableFolder, READABLE_FILE, readShallow } from './bare-repository.js'
import { folderName } from './git-sources.js'
import { Git } from './git.js'
import type { LocalClone } from './local-clone.js'

const TIMEOUT_MS = 10 * 60_000

/** `folder` is `Sources.folder`. */
interface SourcesFolder {
  readonly folder: string
  readonly signal?: AbortSignal
}

/** Writes all that has been fetched, however shallow, into a saved run's folder: one git bundle for each repository. */
export async function writeBundles(savedRun: string, place: SourcesFolder): Promise<SavedSource[]> {
  const saved: SavedSource[] = []
  const names = await readdir(place.folder).catch(() => [])
  for (const repository of names.flatMap((name) => parseRepository(name.replace('+', '/')) ?? [])) {
    const git = mirrorOf(repository, place)
    if ((await git.records(['for-each-ref', '--count=1'])).length === 0) continue
    const file = resolve(savedRun, bundleFileOf(repository))
    await mkdir(dirname(file), { recursive: true })
    await git.bytes(['bundle', 'create', '--quiet', file, '--all'])
    saved.push({ repository, shallow: [...(await readShallow(git))] })
  }
  return saved
}

/** A bundle cannot say that its history is cut off, and git takes such a one only where it knows of the cuts. */
export async function expectBundle({ repository, shallow }: SavedSource, place: SourcesFolder): Promise<void> {
  if (shallow.length === 0) return
  const file = join((await emptyMirror(repository, place)).gitDir, 'shallow')
  await writeFile(file, `${shallow.join('\n')}\n`)
  await chmod(file, READABLE_FILE)
}

/** Copies those of the commits that the clone has, which then need not be fetched from GitHub. */
export async function borrowCommits(
  { repository, commits }: { repository: Repository; commits: readonly string[] },
  clone: LocalClone,
  place: SourcesFolder,
): Promise<void> {
  // A partial clone would otherwise ask its own remote for what it lacks.
  const env = { GIT_NO_LAZY_FETCH: '1' }
  const { stdout } = await clone.git.run(['cat-file', '--batch-check'], { input: `${commits.join('\n')}\n`, env })
  const present = commits.filter((sha) => stdout.includes(`${sha} commit `))
  if (present.length === 0) return
  const git = await emptyMirror(repository, place)
  const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--update-shallow', `--depth=${SAVED_DEPTH}`]
  const refspecs = present.map((sha) => `${sha}:refs/refail/borrowed/${sha}`)
  await git.run(['fetch', ...options, '--', clone.root, ...refspecs], { access: { protocol: 'file' }, env })
}

async function emptyMirror(repository: Repository, place: SourcesFolder): Promise<Git> {
  const git = mirrorOf(repository, place)
  await makeReadableFolder(place.folder)
  await initBareRepository(git)
  return git
}

/** Where `Sources` keeps a repository. */
function mirrorOf(repository: Repository, { folder, signal }: SourcesFolder): Git {
  const gitDir = join(folder, folderName(repository), 'mirror.git')
  return new Git(gitDir, { home: folder, timeoutMs: TIMEOUT_MS, signal })
}
