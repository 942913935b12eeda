import pLimit from 'p-limit'
import { RefailError } from '../model/errors.js'
import { fullName, shaSchema } from '../model/names.js'
import type { Commit, FetchRequest } from '../model/source.js'
import { keepingHistory, readShallow, unshallow } from './bare-repository.js'
import { parseCommits } from './commit-objects.js'
import type { Git } from './git.js'
import type { LocalClone } from './local-clone.js'
import { PromiseCache } from './promise-cache.js'
import { BRANCHES, FETCH_OPTIONS, TAGS, type Remote } from './remote.js'

/** These lie outside `refs/heads` and `refs/tags`, so a checkout in the sandbox sees only the repository's refs. */
const PINNED = 'refs/refail/commits'
const INCOMING = 'refs/refail/incoming'
const BORROWED = 'refs/refail/borrowed'
const BUNDLED = 'refs/refail/bundle'

/** A clone's grafts and replacements would put other objects, perhaps private ones, in the place of those asked for. */
const UPLOAD_TRUE_HISTORY = 'GIT_GRAFT_FILE=/dev/null git -c core.useReplaceRefs=false upload-pack'

/** How far back to look, in turn, for the point at which two commits' histories meet. */
const SEARCH_DEPTHS = [100, 2000, 0]

interface FetchOptions extends Pick<FetchRequest, 'depth' | 'tags'> {
  /** The time by which any download must have ended. */
  readonly deadline?: number
}

/** A local copy of the parts of one repository that have been fetched. Its history only ever grows. */
export class Mirror {
  /** Commands run one at a time, because git fails when another process has locked the list of shallow commits. */
  private readonly inTurn = pLimit(1)
  private readonly fetches = new PromiseCache<Commit>()
  /** The parents of commits that were made here, which the remote cannot be asked for. */
  private readonly localCommitParents = new Map<string, readonly string[]>()
  private hasEverything = false

  constructor(
    readonly git: Git,
    readonly remote: Remote,
    private readonly relativeGitDir: string,
  ) {}

  fetch(revision: string, options: FetchOptions = {}): Promise<Commit> {
    const { depth = 1, tags = false, deadline } = options
    return this.fetches.run(`${revision} ${depth} ${tags}`, async () => {
      for (const parent of this.localCommitParents.get(revision) ?? []) await this.fetch(parent, options)
      const [commit] = await this.pin([await this.inTurn(() => this.obtain(revision, { depth, tags, deadline }))])
      if (!commit) throw this.noCommit(revision)
      return commit
    })
  }

  /** Gets one commit from another server than the mirror's own. */
  async fetchFrom(other: Remote, sha: string, deadline?: number): Promise<Commit> {
    const download = (): Promise<void> =>
      other.fetch(this.git.until(deadline), sha, ['--depth=1'], [`+${sha}:${INCOMING}`])
    await this.inTurn(() => keepingHistory(this.git, download))
    return this.fetch(sha)
  }

  /** Copies those of the commits that the clone has. */
  async borrow(clone: LocalClone, shas: readonly string[], depth: number): Promise<void> {
    // A partial clone would otherwise ask its own remote for what it lacks.
    const env = { GIT_NO_LAZY_FETCH: '1' }
    const { stdout } = await clone.git.run(['cat-file', '--batch-check'], { input: `${shas.join('\n')}\n`, env })
    const refspecs = shas.filter((sha) => stdout.includes(`${sha} commit `)).map((sha) => `${sha}:${BORROWED}/${sha}`)
    if (refspecs.length === 0) return
    const options = [...FETCH_OPTIONS, `--upload-pack=${UPLOAD_TRUE_HISTORY}`, '--update-shallow', `--depth=${depth}`]
    // `fsckObjects` refuses a pack that lacks objects. Otherwise the pack would stay, and its commit would count as present.
    const args = ['-c', 'fetch.fsckObjects=true', 'fetch', ...options, '--', clone.root, ...refspecs]
    // A failure is only logged, because a commit that is still missing is fetched when it is needed.
    await this.inTurn(() => keepingHistory(this.git, () => this.git.run(args, { access: { protocol: 'file' }, env })))
  }

  /** Registers a commit that refail made in this mirror, such as a merge. */
  addLocalCommit(sha: string, parents: readonly string[]): Promise<Commit> {
    this.localCommitParents.set(sha, parents)
    return this.fetch(sha)
  }

  /** Points a ref at each commit, and describes it. */
  async pin(shas: readonly string[]): Promise<Commit[]> {
    if (shas.length === 0) return []
    const updates = shas.map((sha) => `update ${PINNED}/${sha} ${sha}\n`).join('')
    const [objects] = await Promise.all([
      this.git.bytes(['cat-file', '--batch'], { input: `${shas.join('\n')}\n` }),
      this.inTurn(() => this.git.bytes(['update-ref', '--stdin'], { input: updates })),
    ])
    const place = { repository: this.remote.repository, gitDir: this.relativeGitDir }
    return parseCommits(objects).map((commit) => ({ ...place, ...commit }))
  }

  /** Fetches history until what lies between the two commits is known for certain. */
  async connect(a: string, b: string, deadline?: number): Promise<void> {
    for (const depth of SEARCH_DEPTHS) {
      if (await this.inTurn(() => this.areConnected(a, b))) return
      await this.fetch(a, { depth, deadline })
      await this.fetch(b, { depth, deadline })
    }
  }

  /** A common ancestor is not enough: a nearer one may lie behind a shallow commit on either side. */
  private async areConnected(a: string, b: string): Promise<boolean> {
    const cuts = await readShallow(this.git)
    return cuts.size === 0 || !(await this.git.records(['rev-list', `${a}...${b}`])).some((sha) => cuts.has(sha))
  }

  private async obtain(revision: string, { depth, tags, deadline }: FetchOptions & { depth: number }): Promise<string> {
    if (this.remote.bundle) return this.findInBundle(this.remote.bundle, revision)

    const present = shaSchema.safeParse(revision).success ? await this.resolve(revision) : undefined
    if (present && (this.hasEverything || (depth === 1 && !tags))) return present

    const wanted = this.localCommitParents.has(revision) ? [] : [`+${revision}:${INCOMING}`]
    const download = (options: readonly string[], refspecs: readonly string[]): Promise<void> =>
      this.remote.fetch(this.git.until(deadline), revision, options, refspecs)
    if (this.hasEverything) {
      await download([], wanted)
    } else if (depth === 0) {
      await download(await unshallow(this.git), [BRANCHES, TAGS, ...wanted])
      this.hasEverything = true
    } else if (wanted.length > 0) {
      const refspecs = tags ? [TAGS, ...wanted] : wanted
      await keepingHistory(this.git, () => download([`--depth=${depth}`], refspecs))
    }
    const sha = present ?? (await this.resolve(INCOMING))
    if (!sha) throw this.noCommit(revision)
    return sha
  }

  /** A bundle supports neither shallow fetches nor fetches by SHA, so all of it is fetched at once. */
  private async findInBundle(bundle: string, revision: string): Promise<string> {
    if (!this.hasEverything) {
      // Given a folder, or a file that points to one, git would fetch from the repository there.
      if (!(await this.git.run(['bundle', 'list-heads', bundle])).ok) {
        throw new RefailError('input', `${bundle} is missing or is not a git bundle.`)
      }
      await this.remote.fetch(this.git, revision, [], [BRANCHES, TAGS, `+*:${BUNDLED}/*`])
      this.hasEverything = true
    }
    const names = shaSchema.safeParse(revision).success
      ? [revision]
      : ['', 'refs/', 'refs/tags/', 'refs/heads/'].map((prefix) => `${BUNDLED}/${prefix}${revision}`)
    for (const name of names) {
      const sha = await this.resolve(name)
      if (sha) return sha
    }
    throw this.noCommit(revision)
  }

  private async resolve(name: string): Promise<string | undefined> {
    const { ok, stdout } = await this.git.run(['rev-parse', '--quiet', '--verify', `${name}^{commit}`])
    return ok ? stdout.toString().trim() : undefined
  }

  private noCommit(revision: string): RefailError {
    return new RefailError('input', `${revision} names no commit in ${fullName(this.remote.repository)}.`)
  }
}
