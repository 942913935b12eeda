import { existsSync } from 'node:fs'
import { chmod, mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Git } from './git.js'

// The sandbox reads these folders under another uid, so everything in them is readable by all, whatever the umask.

export const READABLE_FILE = 0o644

/** These override a commit's own `.gitattributes`, which could hide files from an archive or alter a merge or diff. */
const ATTRIBUTES = '* -export-ignore -export-subst !merge !diff !filter\n'

export async function makeReadableFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true })
  await chmod(path, 0o755)
}

/** Creates the repository. If it exists already, its contents are kept. */
export async function initBareRepository(git: Git): Promise<void> {
  await makeReadableFolder(git.gitDir)
  await git.bytes(['init', '--quiet', '--bare', '--template=', '--shared=0644', '--initial-branch=main'])
  await makeReadableFolder(join(git.gitDir, 'info'))
  await replaceFile(join(git.gitDir, 'info', 'attributes'), ATTRIBUTES)
}

/** The commits whose parents git treats as absent. */
export async function readShallow(git: Git): Promise<Set<string>> {
  const file = join(git.gitDir, 'shallow')
  return new Set(existsSync(file) ? (await readFile(file, 'utf8')).split('\n').filter(Boolean) : [])
}

/** The option that makes a fetch bring all history. git rejects it in a repository that is not shallow. */
export async function unshallow(git: Git): Promise<string[]> {
  return (await readShallow(git)).size > 0 ? ['--unshallow'] : []
}

/** A fetch with a depth hides older history that was fetched before. This runs `fetch` and restores that history. */
export async function keepingHistory(git: Git, fetch: () => Promise<unknown>): Promise<void> {
  const cutBefore = await readShallow(git)
  const known = new Set(await git.records(['rev-list', '--all']))
  try {
    await fetch()
  } finally {
    const cuts = [...(await readShallow(git))].filter((sha) => cutBefore.has(sha) || !known.has(sha))
    const file = join(git.gitDir, 'shallow')
    await (cuts.length > 0 ? replaceFile(file, `${cuts.join('\n')}\n`) : rm(file, { force: true }))
  }
}

/** Makes the `.promisor` files of a filtered fetch readable by all. git ignores `--shared` when it creates them. */
export async function sharePromisorFiles(git: Git): Promise<void> {
  const packs = join(git.gitDir, 'objects', 'pack')
  const files = (await readdir(packs)).filter((name) => name.endsWith('.promisor'))
  await Promise.all(files.map((name) => chmod(join(packs, name), READABLE_FILE)))
}

async function replaceFile(path: string, content: string): Promise<void> {
  const draft = `${path}.new`
  await writeFile(draft, content)
  await chmod(draft, READABLE_FILE)
  await rename(draft, path)
}
