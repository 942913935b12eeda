import { setMaxListeners } from 'node:events'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { isRefailError, RefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { fullName, isSameRepository, refSchema, shaSchema, type Repository } from '../model/names.js'
import type {
  Commit,
  DiffHunk,
  FetchRequest,
  FileChange,
  Hunk,
  LineRange,
  RemoteRefs,
  Sources,
  Submodule,
} from '../model/source.js'
import { containedPath } from '../text/paths.js'
import { initBareRepository, makeReadableFolder } from './bare-repository.js'
import { blame } from './blame.js'
import { diffCommits, fileChanges } from './diff.js'
import { folderName, mirrorPath } from './folder-layout.js'
import { Git } from './git.js'
import { changedFiles, commitsBetween, hunks, mergeCommits, patchBetween } from './history.js'
import type { LocalClone } from './local-clone.js'
import { Mirror } from './mirror.js'
import { OwnRefs } from './own-refs.js'
import { PromiseCache } from './promise-cache.js'
import { Remote } from './remote.js'
import { revertHunks } from './revert.js'
import { listSubmodules } from './submodules.js'
import { filesContaining, findFile, listTree, writeArchive } from './trees.js'

export interface SourcesOptions {
  /** Where the repositories are kept. Only one process may use the folder at a time. */
  readonly folder: string
  readonly serverUrl: string
  readonly token?: string
  /** The token is sent only when fetching these repositories. */
  readonly tokenRepositories: readonly Repository[]
  /** Where an Enterprise server takes the actions from that it lacks. That server never gets the token. */
  readonly actionsServerUrl?: string
  /** Set for a saved run: local git bundles to fetch from instead, by `owner/name`. */
  readonly bundles?: Readonly<Record<string, string>>
  /** Finds the user's clone, from which commits can be borrowed. */
  readonly findClone?: () => Promise<LocalClone | undefined>
  readonly logger: Logger
  readonly signal?: AbortSignal
  /** The time limit for each git command. The default is ten minutes. */
  readonly timeoutMs?: number
}

interface OpenRepository {
  readonly mirror: Mirror
  readonly ownRefs: OwnRefs
}

/** What has been written to the folder. All `Sources` that use the folder share this. */
interface FolderCache {
  readonly repositories: PromiseCache<OpenRepository>
  readonly archives: PromiseCache<void>
}

const depthSchema = z.int32('is not a depth').min(0, 'is not a depth')

export function createSources(options: SourcesOptions): Sources {
  // Every running git command listens to the signal, and Node 20 prints a warning above ten listeners.
  if (options.signal) setMaxListeners(0, options.signal)
  return new GitSources(options, { repositories: new PromiseCache(), archives: new PromiseCache() })
}

class GitSources implements Sources {
  readonly folder: string

  constructor(
    private readonly options: SourcesOptions,
    private readonly contents: FolderCache,
    private readonly deadline = Infinity,
  ) {
    this.folder = resolve(options.folder)
  }

  within(seconds: number): Sources {
    return new GitSources(this.options, this.contents, Math.min(this.deadline, Date.now() + seconds * 1000))
  }

  async fetch({ repository, revision, depth = 1, tags, isAction }: FetchRequest): Promise<Commit> {
    // git takes a SHA in either case.
    const sha = shaSchema.safeParse(revision.toLowerCase()).data
    const name = sha ?? checked(refSchema, revision)
    checked(depthSchema, depth)
    const { mirror } = await this.open(repository)
    try {
      return await mirror.fetch(name, { depth, tags, deadline: this.deadline })
    } catch (error) {
      const { actionsServerUrl, logger } = this.options
      // Anyone may own that name on the other server, so only a SHA makes sure that it is the same action.
      if (!isAction || !sha || !actionsServerUrl || !isRefailError(error, 'input', 'authentication')) throw error
      logger.debug(`${error.message} Trying ${actionsServerUrl}.`)
      return mirror.fetchFrom(Remote.onServer(repository, actionsServerUrl), sha, this.deadline)
    }
  }

  async borrow(repository: Repository, shas: readonly string[], depth = 1): Promise<void> {
    const clone = await this.options.findClone?.()
    if (clone) await (await this.open(repository)).mirror.borrow(clone, checked(z.array(shaSchema), [...shas]), depth)
  }

  async lookUpRefs(repository: Repository, name: string): Promise<RemoteRefs | undefined> {
    const { remote, git } = (await this.open(repository)).mirror
    return remote.bundle ? undefined : remote.lookUpRefs(git.until(this.deadline), name)
  }

  async merge(base: Commit, head: Commit): Promise<Commit | undefined> {
    return mergeCommits(await this.mirrorWithHistory(base, head), base.sha, head.sha)
  }

  async isOnOwnRef({ repository, sha }: Commit, likelyRef?: string): Promise<boolean> {
    // Whoever wrote a saved run chose its repository and branches too, so they prove nothing about whose code it is.
    if (this.options.bundles) return false
    return (await this.open(repository)).ownRefs.contain(checked(shaSchema, sha), likelyRef)
  }

  async commitsOfOtherBranches(repository: Repository, branch: string): Promise<readonly string[]> {
    if (this.options.bundles) return []
    return (await this.open(repository)).ownRefs.commitsOfOtherBranches(branch, this.deadline)
  }

  async readFile(commit: Commit, path: string, maxBytes: number): Promise<Uint8Array | undefined> {
    const { git } = await this.mirrorWith(commit)
    const inside = containedPath(path)
    const blob = inside && (await findFile(git, commit.sha, inside, maxBytes))
    return blob ? git.bytes(['cat-file', 'blob', blob], { maxBytes }) : undefined
  }

  async listFiles(commit: Commit): Promise<string[]> {
    const entries = await listTree((await this.mirrorWith(commit)).git, commit.sha)
    return entries.filter(({ type }) => type === 'blob').map(({ path }) => path)
  }

  async submodules(commit: Commit): Promise<Submodule[]> {
    return listSubmodules((await this.mirrorWith(commit)).git, commit, this.options.serverUrl)
  }

  async hunks(from: Commit, to: Commit, path: string): Promise<Hunk[]> {
    const inside = containedPath(path)
    return inside === undefined ? [] : hunks((await this.mirrorWith(from, to)).git, from.sha, to.sha, inside)
  }

  async changedFiles(from: Commit, to: Commit): Promise<string[]> {
    return changedFiles((await this.mirrorWith(from, to)).git, from.sha, to.sha)
  }

  async patch(from: Commit, to: Commit): Promise<Uint8Array> {
    return patchBetween((await this.mirrorWith(from, to)).git, from.sha, to.sha)
  }

  async fileChanges(from: Commit, to: Commit): Promise<FileChange[]> {
    return fileChanges((await this.mirrorWith(from, to)).git, from, to)
  }

  async diff(from: Commit, to: Commit): Promise<DiffHunk[]> {
    return diffCommits((await this.mirrorWith(from, to)).git, from, to)
  }

  async revert(commit: Commit, hunks: readonly DiffHunk[]): Promise<Commit> {
    const mirror = await this.mirrorWith(commit)
    return mirror.addLocalCommit(await revertHunks(mirror.git, commit, hunks), [commit.sha])
  }

  async filesContaining(commit: Commit, text: string): Promise<string[]> {
    return filesContaining((await this.mirrorWith(commit)).git, commit.sha, text)
  }

  async blame(base: Commit, head: Commit, lines: DiffHunk | LineRange): Promise<string[]> {
    return blame((await this.mirrorWithHistory(base, head)).git, `${base.sha}..${head.sha}`, lines)
  }

  async commitsBetween(older: Commit, newer: Commit): Promise<Commit[] | undefined> {
    return commitsBetween(await this.mirrorWithHistory(older, newer), older.sha, newer.sha)
  }

  async archive(commit: Commit): Promise<string> {
    const { git } = await this.mirrorWith(commit)
    const path = `${folderName(commit.repository)}/${commit.sha}.tar`
    await this.contents.archives.run(path, () => writeArchive(git, commit.sha, join(this.folder, path)))
    return path
  }

  /** The first commit's mirror, with all the commits in it. GitHub serves a fork's commits through its parent. */
  private async mirrorWith(first: Commit, ...others: Commit[]): Promise<Mirror> {
    const { mirror } = await this.open(first.repository)
    for (const { sha } of [first, ...others]) await mirror.fetch(checked(shaSchema, sha), { deadline: this.deadline })
    return mirror
  }

  /** The first commit's mirror, with both commits and the history between them. */
  private async mirrorWithHistory(a: Commit, b: Commit): Promise<Mirror> {
    const mirror = await this.mirrorWith(a, b)
    await mirror.connect(a.sha, b.sha, this.deadline)
    return mirror
  }

  private open(repository: Repository): Promise<OpenRepository> {
    const name = folderName(repository)
    return this.contents.repositories.run(name, async () => {
      const { signal, logger, timeoutMs = 10 * 60_000 } = this.options
      const gitIn = (gitDir: string): Git =>
        new Git(join(this.folder, gitDir), { home: this.folder, timeoutMs, signal, logger })
      const remote = this.remoteOf(repository)
      const gitDir = mirrorPath(repository)
      const mirror = new Mirror(gitIn(gitDir), remote, gitDir)
      await makeReadableFolder(this.folder)
      await makeReadableFolder(join(this.folder, name))
      await initBareRepository(mirror.git)
      return { mirror, ownRefs: new OwnRefs(gitIn(`${name}/own-refs.git`), remote, logger) }
    })
  }

  private remoteOf(repository: Repository): Remote {
    const { bundles = {}, serverUrl, token, tokenRepositories } = this.options
    const bundle = Object.entries(bundles).find(([name]) => name.toLowerCase() === fullName(repository).toLowerCase())
    if (bundle) return Remote.inBundle(repository, resolve(bundle[1]))
    const trusted = tokenRepositories.some((each) => isSameRepository(each, repository))
    return Remote.onServer(repository, serverUrl, trusted ? token : undefined)
  }
}

function checked<T>(schema: z.ZodType<T>, value: T): T {
  const { error } = schema.safeParse(value)
  if (error) throw new RefailError('input', `"${String(value)}" ${error.issues[0]?.message ?? 'is not valid'}.`)
  return value
}
