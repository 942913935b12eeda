import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'

/** Contents by path; `null` deletes. Text that starts with `#!` is made executable. */
export type Files = Readonly<Record<string, string | Uint8Array | { readonly symlink: string } | null>>

/** Keeps the machine's own git configuration out of a test. */
export const ISOLATED_GIT_ENV = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' }

const FIRST_COMMIT_TIME = Date.UTC(2026, 0, 1) / 1000

export function createGitRepository(): GitRepository {
  return new GitRepository()
}

/** A real repository in a temporary folder, on `main`. Its clock is fixed, so the same calls give the same SHAs. */
export class GitRepository {
  readonly path = mkdtempSync(join(tmpdir(), 'refail-git-'))
  readonly gitDir = join(this.path, '.git')
  private commits = 0

  constructor() {
    this.git('init', '--quiet', '--template=', '--initial-branch=main')
  }

  /** Runs any git command here, and gives its trimmed output. */
  git(...args: string[]): string {
    const date = `${FIRST_COMMIT_TIME + this.commits * 60} +0000`
    const env = { ...ISOLATED_GIT_ENV, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date }
    const settings = ['user.name=Test', 'user.email=test@example.com', 'maintenance.auto=false']
    const options = settings.flatMap((setting) => ['-c', setting])
    return execFileSync('git', [...options, ...args], { cwd: this.path, env, encoding: 'utf8', stdio: 'pipe' }).trim()
  }

  sha(revision = 'HEAD'): string {
    return this.git('rev-parse', '--verify', `${revision}^{commit}`)
  }

  /** Commits on the current branch, and gives the SHA. */
  commit(files: Files = {}, message = `Commit ${this.commits + 1}`): string {
    for (const [path, content] of Object.entries(files)) this.write(path, content)
    this.git('add', '--all', '--force')
    this.commits++
    this.git('commit', '--quiet', '--allow-empty', '--message', message)
    return this.sha()
  }

  /** Makes a branch and switches to it. */
  branch(name: string, from = 'HEAD'): void {
    this.git('switch', '--quiet', '--create', name, from)
  }

  /** Switches to a branch, or to a bare commit, after which new commits are on no branch, as a fork's are. */
  checkout(revision: string): void {
    this.git('checkout', '--quiet', revision)
  }

  /** With a `message`, the tag is annotated. */
  tag(name: string, revision = 'HEAD', message?: string): void {
    this.git('tag', ...(message === undefined ? [] : ['--message', message]), name, revision)
  }

  /** Merges into the current branch with a merge commit, and gives its SHA. */
  merge(revision: string, message = `Merge ${revision}`): string {
    this.commits++
    this.git('merge', '--quiet', '--no-ff', '--message', message, revision)
    return this.sha()
  }

  /** Makes `refs/pull/N/head` and `refs/pull/N/merge` as GitHub does, and gives the test merge's SHA. */
  pullRequest(number: number, head: string, base = 'main'): string {
    const [headSha, baseSha] = [this.sha(head), this.sha(base)]
    const tree = this.git('merge-tree', '--write-tree', baseSha, headSha)
    this.commits++
    const merge = this.git('commit-tree', tree, '-p', baseSha, '-p', headSha, '-m', `Merge ${headSha} into ${baseSha}`)
    this.git('update-ref', `refs/pull/${number}/head`, headSha)
    this.git('update-ref', `refs/pull/${number}/merge`, merge)
    return merge
  }

  /** Commits a submodule that points at `sha` of `url`, and gives the new commit's SHA. */
  submodule(path: string, url: string, sha: string): string {
    mkdirSync(join(this.path, path), { recursive: true })
    this.git('config', '--file', '.gitmodules', `submodule.${path}.path`, path)
    this.git('config', '--file', '.gitmodules', `submodule.${path}.url`, url)
    this.git('update-index', '--add', '--cacheinfo', `160000,${sha},${path}`)
    return this.commit({}, `Add ${path}`)
  }

  /** Writes every ref to a bundle that goes with the repository, and gives its path. */
  bundle(): string {
    const file = join(this.gitDir, 'all.bundle')
    this.git('bundle', 'create', '--quiet', file, '--all')
    return file
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true })
  }

  private write(path: string, content: Files[string]): void {
    const file = join(this.path, path)
    rmSync(file, { recursive: true, force: true })
    if (content === null) return
    mkdirSync(dirname(file), { recursive: true })
    if (typeof content === 'object' && 'symlink' in content) symlinkSync(content.symlink, file)
    else writeFileSync(file, content, { mode: typeof content === 'string' && content.startsWith('#!') ? 0o755 : 0o644 })
  }
}
