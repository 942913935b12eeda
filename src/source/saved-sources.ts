import { existsSync } from 'node:fs'
import { chmod, mkdir, readdir, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type { Logger } from '../model/logger.js'
import { parseRepository, type Repository } from '../model/names.js'
import { bundleFileOf, SAVED_DEPTH, type SavedSource } from '../model/saved-run.js'
import { initBareRepository, makeReadableFolder, READABLE_FILE, readShallow } from './bare-repository.js'
import { mirrorPath } from './folder-layout.js'
import { Git } from './git.js'
import type { LocalClone } from './local-clone.js'

const TIMEOUT_MS = 10 * 60_000

interface SourcesFolder {
  /** The same as `Sources.folder`. */
  readonly folder: string
  readonly logger: Logger
  readonly signal?: AbortSignal
}

/** Writes all that has been fetched, however shallow, into a saved run's folder: one git bundle for each repository. */
export async function writeBundles(savedRun: string, sources: SourcesFolder): Promise<SavedSource[]> {
  const saved: SavedSource[] = []
  const names = existsSync(sources.folder) ? await readdir(sources.folder) : []
  for (const repository of names.flatMap((name) => parseRepository(name.replace('+', '/')) ?? [])) {
    const git = mirrorOf(repository, sources)
    if ((await git.records(['for-each-ref', '--count=1'])).length === 0) continue
    const file = resolve(savedRun, bundleFileOf(repository))
    await mkdir(dirname(file), { recursive: true })
    await git.bytes(['bundle', 'create', '--quiet', file, '--all'])
    saved.push({ repository, shallow: [...(await readShallow(git))] })
  }
  return saved
}

/** Lists a bundle's shallow commits in the mirror. A bundle cannot record them, and git rejects it without them. */
export async function expectBundle({ repository, shallow }: SavedSource, sources: SourcesFolder): Promise<void> {
  if (shallow.length === 0) return
  const file = join((await emptyMirror(repository, sources)).gitDir, 'shallow')
  await writeFile(file, `${shallow.join('\n')}\n`)
  await chmod(file, READABLE_FILE)
}

/** Copies those of the commits that the clone has, which then need not be fetched from GitHub. */
export async function borrowCommits(
  { repository, commits }: { repository: Repository; commits: readonly string[] },
  clone: LocalClone,
  sources: SourcesFolder,
): Promise<void> {
  // A partial clone would otherwise ask its own remote for what it lacks.
  const env = { GIT_NO_LAZY_FETCH: '1' }
  const { stdout } = await clone.git.run(['cat-file', '--batch-check'], { input: `${commits.join('\n')}\n`, env })
  const present = commits.filter((sha) => stdout.includes(`${sha} commit `))
  if (present.length === 0) return
  const git = await emptyMirror(repository, sources)
  const options = ['--quiet', '--no-tags', '--no-write-fetch-head', '--update-shallow', `--depth=${SAVED_DEPTH}`]
  const refspecs = present.map((sha) => `${sha}:refs/refail/borrowed/${sha}`)
  // A failure is only logged, because a commit that is still missing is fetched when it is needed.
  await git.run(['fetch', ...options, '--', clone.root, ...refspecs], { access: { protocol: 'file' }, env })
}

async function emptyMirror(repository: Repository, sources: SourcesFolder): Promise<Git> {
  const git = mirrorOf(repository, sources)
  await makeReadableFolder(sources.folder)
  await initBareRepository(git)
  return git
}

function mirrorOf(repository: Repository, { folder, signal, logger }: SourcesFolder): Git {
  const gitDir = join(folder, mirrorPath(repository))
  return new Git(gitDir, { home: folder, timeoutMs: TIMEOUT_MS, signal, logger })
}
