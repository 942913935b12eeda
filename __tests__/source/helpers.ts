import { execFileSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, jest } from '@jest/globals'
import type { Commit, Sources } from '../../src/model/source.js'
import { createSources, type SourcesOptions } from '../../src/source/git-sources.js'
import { createGitRepository, ISOLATED_GIT_ENV, type GitRepository } from '../support/git-repository.js'
import { startGitHub, type StandInGitHub } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'

export const APP = { owner: 'acme', name: 'app' }

/** The private repository `acme/app` on a stand-in GitHub, and sources that fetch from it. Fresh for each test. */
export class Scene {
  github!: StandInGitHub
  origin!: GitRepository
  scratch!: string
  sources!: Sources

  constructor() {
    beforeEach(async () => {
      this.github = await startGitHub()
      this.origin = createGitRepository()
      this.scratch = mkdtempSync(join(tmpdir(), 'refail-sources-'))
      this.github.addRepository('acme/app', this.origin, { private: true })
      this.configure({})
    })
    afterEach(async () => {
      jest.restoreAllMocks()
      this.origin.remove()
      rmSync(this.scratch, { recursive: true, force: true })
      await this.github.close()
    })
  }

  configure(options: Partial<SourcesOptions>): void {
    const { serverUrl, token } = this.github
    const folder = join(this.scratch, 'sources')
    this.sources = createSources({
      folder,
      serverUrl,
      token,
      tokenRepositories: [APP],
      logger: recordingLogger(),
      ...options,
    })
  }

  fetch(revision: string, depth?: number, tags?: boolean): Promise<Commit> {
    return this.sources.fetch({ repository: APP, revision, depth, tags })
  }

  /** Adds empty commits to the current branch, and gives their SHAs, oldest first. */
  history(count: number): string[] {
    const tree = this.origin.git('write-tree')
    const shas = [this.origin.commit()]
    while (shas.length < count) shas.push(this.origin.git('commit-tree', tree, '-p', shas.at(-1)!, '-m', 'More'))
    this.origin.git('update-ref', 'HEAD', shas.at(-1)!)
    return shas
  }

  /** Runs git in the bare repository that holds `commit`. */
  inMirror(commit: Commit, ...args: string[]): string {
    const gitDir = `--git-dir=${join(this.sources.folder, commit.gitDir)}`
    return execFileSync('git', [gitDir, ...args], { env: ISOLATED_GIT_ENV, encoding: 'utf8', stdio: 'pipe' }).trim()
  }

  depthOf(commit: Commit): number {
    return Number(this.inMirror(commit, 'rev-list', '--count', commit.sha))
  }

  everyPath(): string[] {
    const { folder } = this.sources
    return [folder, ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path))]
  }

  /** Each conversation with the server starts by asking for its refs. */
  get conversations(): number {
    return this.github.requests.filter(({ path }) => path.endsWith('/info/refs')).length
  }
}
