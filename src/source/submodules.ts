import { RefailError } from '../model/errors.js'
import { fullName, parseRepository, shortSha, type Repository } from '../model/names.js'
import type { Commit, Submodule } from '../model/source.js'
import { containedPath } from '../text/paths.js'
import { errorSummary, type Git } from './git.js'
import { findFile, listTree } from './trees.js'

const MAX_GITMODULES_BYTES = 1024 * 1024

/** The submodules that are both declared and in the tree, as git itself would check out. */
export async function listSubmodules(git: Git, commit: Commit, serverUrl: string): Promise<Submodule[]> {
  const settings = await readGitmodules(git, commit.sha)
  if (settings.size === 0) return []
  const links = (await listTree(git, commit.sha)).filter(({ type }) => type === 'commit')
  const shas = new Map(links.map(({ path, sha }) => [path, sha]))

  return [...settings].flatMap(([key, value]) => {
    const name = /^submodule\.(.+)\.path$/s.exec(key)?.[1]
    if (name === undefined) return []
    const path = containedPath(value) ?? ''
    const sha = shas.get(path)
    const url = settings.get(`submodule.${name}.url`)
    if (sha === undefined || url === undefined || !isSafeFolder(name) || !isSafeFolder(path)) return []
    return { name, path, sha, url, repository: repositoryAt(url, commit.repository, serverUrl) }
  })
}

async function readGitmodules(git: Git, commit: string): Promise<Map<string, string>> {
  const blob = await findFile(git, commit, '.gitmodules', MAX_GITMODULES_BYTES)
  if (blob === undefined) return new Map()
  // git 2.39 reads a byte-order mark in a file but not in a blob, so the text goes through standard input.
  const input = (await git.bytes(['cat-file', 'blob', blob])).toString()
  const { ok, stdout, stderr } = await git.run(['config', '--no-includes', '--file=-', '-z', '--list'], { input })
  if (!ok) throw new RefailError('input', `.gitmodules is malformed at ${shortSha(commit)}: ${errorSummary(stderr)}`)
  const records = stdout.toString().split('\0').filter(Boolean)
  return new Map(records.map((record) => record.split('\n')).map(([key = '', ...value]) => [key, value.join('\n')]))
}

/** A submodule's name becomes a folder under `.git/modules`, and its path becomes a folder in the work tree. */
function isSafeFolder(name: string): boolean {
  return containedPath(name) !== undefined && !name.split('/').some((part) => /^(?:\.\.|\.git)$/i.test(part))
}

/** Accepts a submodule's URL in the usual forms: relative, HTTPS, `ssh://`, `git://` and `git@host:owner/name`. */
function repositoryAt(address: string, parent: Repository, serverUrl: string): Repository | undefined {
  const server = new URL(serverUrl)
  const base = /^\.\.?\//.test(address) ? `${server.origin}/${fullName(parent)}/` : undefined
  const spelledOut = address.replace(/^([\w.-]+@[\w.-]+):\/?/, 'ssh://$1/')
  if (!URL.canParse(spelledOut, base)) return undefined

  const { protocol, host, hostname, pathname } = new URL(spelledOut, base)
  const isOnServer = /^https?:$/.test(protocol)
    ? host === server.host
    : /^(?:ssh|git):$/.test(protocol) && hostname.toLowerCase() === server.hostname
  return isOnServer ? parseRepository(pathname.slice(1).replace(/(?:\.git)?\/?$/, '')) : undefined
}
