import pLimit from 'p-limit'
import { isRefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import { initBareRepository, sharePromisorFiles, unshallow } from './bare-repository.js'
import type { Git } from './git.js'
import { PromiseCache } from './promise-cache.js'
import { BRANCHES, TAGS, type Remote } from './remote.js'

const RECENT_COMMITS = 100
const MAX_LISTED_COMMITS = 100_000

/**
 * Tells a repository's own commits from its forks'. GitHub serves a fork's commit through the repository too, by SHA
 * and under `refs/pull/`, so being fetchable proves nothing: only a path from a branch or a tag does.
 *
 * The search uses a separate repository, which holds commits without files and is never asked for a SHA.
 */
export class OwnRefs {
  private readonly inTurn = pLimit(1)
  private readonly answers = new PromiseCache<boolean>()
  private readonly listings = new PromiseCache<string[]>()
  private tips?: Map<string, string>
  private hasEverything = false

  constructor(
    private readonly git: Git,
    private readonly remote: Remote,
    private readonly logger: Logger,
  ) {}

  async contain(sha: string, likelyRef = ''): Promise<boolean> {
    try {
      return await this.answers.run(sha, () => this.inTurn(() => this.search(sha, likelyRef)))
    } catch (error) {
      if (!isRefailError(error, 'input', 'authentication', 'setup')) throw error
      this.logger.debug(
        `${sha} counts as a fork's commit, because the branches could not be searched: ${error.message}`,
      )
      return false
    }
  }

  /** Each failed job of a run asks the same, so the branches are fetched once. */
  commitsOfOtherBranches(branch: string, deadline: number): Promise<string[]> {
    return this.listings.run(branch, () => this.inTurn(() => this.listOthers(branch, deadline)))
  }

  /** Recent history would not do: a busy branch leaves the commit at which another forked far behind. */
  private async listOthers(branch: string, deadline: number): Promise<string[]> {
    const { git } = this
    await initBareRepository(git)
    await this.fetchEverything(deadline)
    const refs = await git.records(['for-each-ref', '--format=%(refname)', 'refs/heads'])
    const input = refs.flatMap((ref) => (ref === `refs/heads/${branch}` ? [] : `${ref}\n`)).join('')
    return git.records(['rev-list', `--max-count=${MAX_LISTED_COMMITS}`, '--stdin'], { input })
  }

  /** Searches the cheapest places first: the tips, then the likely ref's recent history, then all history. */
  private async search(sha: string, likelyRef: string): Promise<boolean> {
    const { git, remote } = this
    if (!this.tips) await initBareRepository(git)
    const tips = (this.tips ??= await remote.ownRefs(git))
    if ([...tips.values()].includes(sha)) return true

    const likely = [likelyRef, `refs/heads/${likelyRef}`, `refs/tags/${likelyRef}`].find((ref) => tips.has(ref))
    if (likely && !this.hasEverything) {
      await this.fetchCommits(likely, [`--depth=${RECENT_COMMITS}`], [`+${likely}:${likely}`])
      if (await this.reaches(sha, [likely])) return true
    }
    await this.fetchEverything()
    return this.reaches(sha, ['refs/heads', 'refs/tags'])
  }

  private async fetchEverything(deadline?: number): Promise<void> {
    if (this.hasEverything) return
    await this.fetchCommits('the history', ['--prune', ...(await unshallow(this.git))], [BRANCHES, TAGS], deadline)
    this.hasEverything = true
  }

  private async fetchCommits(
    what: string,
    options: readonly string[],
    refspecs: readonly string[],
    deadline?: number,
  ): Promise<void> {
    await this.remote.fetch(this.git.until(deadline), what, ['--filter=tree:0', ...options], refspecs)
    await sharePromisorFiles(this.git)
  }

  private async reaches(sha: string, refs: readonly string[]): Promise<boolean> {
    const { ok, stdout } = await this.git.run(['for-each-ref', '--count=1', `--contains=${sha}`, ...refs])
    return ok && stdout.length > 0
  }
}
