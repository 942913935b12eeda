import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Commit } from '../model/source.js'
import { Git } from './git.js'
import type { LocalClone } from './local-clone.js'

const TIMEOUT_MS = 10 * 60_000

export interface TreeChange {
  readonly path: string
  readonly change: 'added' | 'modified' | 'deleted'
}

/**
 * How the working tree differs from a fetched commit, ignored files aside. git looks at the files from refail's own
 * repository and index, so none of the clone's filters, hooks or monitors runs, and nothing is written there.
 */
export async function changesSince(
  commit: Commit,
  clone: LocalClone,
  { folder, signal }: { folder: string; signal: AbortSignal },
): Promise<TreeChange[]> {
  const git = new Git(join(folder, commit.gitDir), { home: clone.root, timeoutMs: TIMEOUT_MS, signal })
  const env = { GIT_WORK_TREE: clone.root, GIT_INDEX_FILE: join(dirname(folder), `${commit.sha}.index`) }
  const [ownExcludes = ''] = await clone.git.records([
    'rev-parse',
    '--path-format=absolute',
    '--git-path',
    'info/exclude',
  ])
  const excludes = [resolve(homedir(), '.config/git/ignore'), ownExcludes].filter((file) => existsSync(file))

  await git.bytes(['read-tree', commit.sha], { env })
  await git.attempt(['update-index', '-q', '--ignore-submodules', '--refresh'], { env })
  const listOthers = ['ls-files', '-z', '--others', '--exclude-standard']
  const [changed, deleted, added] = await Promise.all([
    git.records(['diff-files', '-z', '--name-only', '--ignore-submodules', '--diff-filter=d'], { env }),
    git.records(['diff-files', '-z', '--name-only', '--ignore-submodules', '--diff-filter=D'], { env }),
    git.records([...listOthers, ...excludes.map((file) => `--exclude-from=${file}`)], { env }),
  ])
  return [
    ...changed.map((path) => ({ path, change: 'modified' as const })),
    ...deleted.map((path) => ({ path, change: 'deleted' as const })),
    ...added.map((path) => ({ path, change: 'added' as const })),
  ].sort((a, b) => a.path.localeCompare(b.path, 'en'))
}
