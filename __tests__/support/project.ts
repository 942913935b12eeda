import { createGitRepository, type Files, type GitRepository } from './git-repository.js'
import { startGitHub, type GitHubOptions, type RunSpec, type StandInGitHub, type StoredRun } from './github/stand-in.js'
import { runOriginalJob, WORKFLOW_PATH, workflowOf, type OriginalJob, type ScriptStep } from './original-job.js'

export const REPOSITORY = 'acme/shop'

type CiOptions = Partial<Pick<OriginalJob, 'machine' | 'imageVersion'>> & { run?: Partial<RunSpec> }

/** A private repository on a stand-in GitHub, whose CI really runs. */
export class Project {
  private steps: readonly ScriptStep[] = []

  private constructor(
    readonly github: StandInGitHub,
    readonly git: GitRepository,
  ) {
    github.addRepository(REPOSITORY, git, { private: true })
  }

  static async start(options?: GitHubOptions): Promise<Project> {
    return new Project(await startGitHub(options), createGitRepository())
  }

  /** What refail's own job has. */
  get env(): Record<string, string> {
    return { ...this.github.env, GITHUB_REPOSITORY: REPOSITORY }
  }

  /** Commits `files` with a workflow that runs `steps`. */
  setUp(steps: readonly (ScriptStep | string)[], files: Files = {}, job?: object): string {
    this.steps = steps.map((step) => (typeof step === 'string' ? { run: step } : step))
    return this.git.commit({ ...files, [WORKFLOW_PATH]: workflowOf(this.steps, job) }, 'Set up CI')
  }

  job(sha = this.git.sha(), options: Partial<OriginalJob> = {}): ReturnType<typeof runOriginalJob> {
    return runOriginalJob(this.git, { repository: REPOSITORY, sha, steps: this.steps, ...options })
  }

  /** Runs CI on a push of the current commit. */
  async push({ run, ...options }: CiOptions = {}): Promise<StoredRun> {
    const job = await this.job(undefined, options)
    return this.github.addRun({ repository: REPOSITORY, conclusion: job.conclusion, jobs: [job], ...run })
  }

  /** Runs CI on the test merge of `head` into `main`. */
  async pullRequest(
    head: string,
    { fork, ...options }: CiOptions & { fork?: string } = {},
  ): Promise<StoredRun & { merge: string }> {
    const from = { repository: REPOSITORY, headSha: this.git.sha(head), headRepository: fork ?? REPOSITORY }
    const { number } = this.github.addPullRequest(from)
    const merge = this.git.pullRequest(number, head)
    const job = await this.job(merge, { ...options, pullRequest: number })
    const spec = { ...from, event: 'pull_request', headBranch: 'feature', conclusion: job.conclusion, jobs: [job] }
    return Object.assign(this.github.addRun({ ...spec, ...options.run }), { merge })
  }

  async close(): Promise<void> {
    this.git.remove()
    await this.github.close()
  }
}

/** A module and its `node:test` file. With any `operator` but `*`, the assertion on line 6 of the test fails. */
export function cart(operator = '*'): Files {
  return {
    'cart.mjs': `export const total = (price, quantity) => price ${operator} quantity\n`,
    'cart.test.mjs': [
      "import assert from 'node:assert/strict'",
      "import { test } from 'node:test'",
      "import { total } from './cart.mjs'",
      '',
      "test('multiplies price by quantity', () => {",
      '  assert.equal(total(3, 4), 12)',
      '})',
      '',
    ].join('\n'),
  }
}
