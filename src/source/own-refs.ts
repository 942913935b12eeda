import pLimit from 'p-limit'
import { isRefailError } from '../model/errors.js'
import type { Logger } from '../model/logger.js'
import type { OtherBranches } from '../model/source.js'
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
  private readonly comparisons = new PromiseCache<OtherBranches>()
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
  otherBranches(sha: string, branch: string, deadline: number): Promise<OtherBranches> {
    return this.comparisons.run(`${sha} ${branch}`, () => this.inTurn(() => this.compare(sha, branch, deadline)))
  }

  private async compare(sha: string, branch: string, deadline: number): Promise<OtherBranches> {
    const { git } = this
    if (!this.hasEverything) {
      await initBareRepository(git)
      await this.fetchCommits('the branches', [`--depth=${RECENT_COMMITS}`], [BRANCHES], deadline)
    }
    const otherNames = async (...filter: string[]): Promise<string[]> => {
      const names = await git.records(['for-each-ref', '--format=%(refname:strip=2)', ...filter, 'refs/heads'])
      return names.filter((name) => name !== branch)
    }
    // After a force push no branch has the commit, and git refuses to search for one that it lacks.
    const withCommit = (await this.reaches(sha, ['refs/heads'])) ? await otherNames(`--contains=${sha}`) : []
    const rest = (await otherNames()).filter((name) => !withCommit.includes(name))
    const input = rest.map((name) => `refs/heads/${name}\n`).join('')
    const commitsOfTheRest = await git.records(['rev-list', `--max-count=${MAX_LISTED_COMMITS}`, '--stdin'], { input })
    return { withCommit, commitsOfTheRest }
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
    if (!this.hasEverything) {
      await this.fetchCommits('the history', ['--prune', ...(await unshallow(git))], [BRANCHES, TAGS])
      this.hasEverything = true
    }
    return this.reaches(sha, ['refs/heads', 'refs/tags'])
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
