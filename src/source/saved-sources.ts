import { existsSync } from 'node:fs'
import { chmod, mkdir, readdir, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type { Logger } from '../model/logger.js'
import { parseRepository, type Repository } from '../model/names.js'
import { bundleFileOf, type SavedSource } from '../model/saved-run.js'
import { initBareRepository, makeReadableFolder, READABLE_FILE, readShallow } from './bare-repository.js'
import { mirrorPath } from './folder-layout.js'
import { Git } from './git.js'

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
  const git = mirrorOf(repository, sources)
  await makeReadableFolder(sources.folder)
  await initBareRepository(git)
  const file = join(git.gitDir, 'shallow')
  await writeFile(file, `${shallow.join('\n')}\n`)
  await chmod(file, READABLE_FILE)
}

function mirrorOf(repository: Repository, { folder, signal, logger }: SourcesFolder): Git {
  const gitDir = join(folder, mirrorPath(repository))
  return new Git(gitDir, { home: folder, timeoutMs: TIMEOUT_MS, signal, logger })
}
