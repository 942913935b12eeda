import { createGitRepository, type Files, type GitRepository } from './git-repository.js'
import { startGitHub, type GitHubOptions, type RunSpec, type StandInGitHub, type StoredRun } from './github/stand-in.js'
import {
  runOriginalJob,
  WORKFLOW_PATH,
  workflowOf,
  type OriginalJob,
  type OriginalStep,
  type ScriptStep,
  type WorkflowFields,
} from './original-job.js'

export const REPOSITORY = 'acme/shop'

type CiOptions = Partial<Pick<OriginalJob, 'machine' | 'imageVersion' | 'branch' | 'stopAfterSeconds'>> & {
  run?: Partial<RunSpec>
}
type PullRequestOptions = CiOptions & { fork?: string; title?: string; labels?: string[] }

/** A private repository on a stand-in GitHub, whose CI really runs. */
export class Project {
  /** The repository's secrets. Its CI has them, except on a fork's pull request. */
  readonly secrets: Record<string, string> = {}
  private definition: Pick<OriginalJob, 'steps' | 'env' | 'workflow'> = { steps: [] }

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
  setUp(
    given: readonly (OriginalStep | string)[],
    files: Files = {},
    job: Pick<OriginalJob, 'env'> & Record<string, unknown> = {},
    workflow?: WorkflowFields,
  ): string {
    const steps = given.map((step) => (typeof step === 'string' ? { run: step } : step))
    this.definition = { steps, env: job.env, workflow }
    return this.git.commit({ ...files, [WORKFLOW_PATH]: workflowOf(steps, job, workflow) }, 'Set up CI')
  }

  /** From now on, CI does not run its last step, and logs this in its place. */
  record(recorded: ScriptStep['recorded']): void {
    const { steps } = this.definition
    this.definition = {
      ...this.definition,
      steps: steps.with(-1, { ...steps[steps.length - 1], recorded } as OriginalStep),
    }
  }

  job(sha = this.git.sha(), options: Partial<OriginalJob> = {}): ReturnType<typeof runOriginalJob> {
    const { definition, secrets } = this
    return runOriginalJob(this.git, { repository: REPOSITORY, sha, ...definition, secrets, ...options })
  }

  /** Runs CI on a push of the current commit. */
  async push({ run, ...options }: CiOptions = {}): Promise<StoredRun> {
    const { event = 'push', headBranch = options.branch ?? 'main' } = run ?? {}
    const job = await this.job(undefined, { ...options, event, branch: headBranch })
    return this.github.addRun({ repository: REPOSITORY, conclusion: job.conclusion, jobs: [job], headBranch, ...run })
  }

  /** Runs CI on the current commit, as the schedule does. */
  schedule(options: CiOptions = {}): Promise<StoredRun> {
    return this.push({ ...options, run: { event: 'schedule', ...options.run } })
  }

  /** Runs CI on the test merge of `head` into `main`. */
  async pullRequest(
    head: string,
    { fork, title = 'Change something', labels = [], branch = 'feature', run, ...options }: PullRequestOptions = {},
  ): Promise<StoredRun & { merge: string }> {
    const from = { repository: REPOSITORY, headSha: this.git.sha(head), headRepository: fork ?? REPOSITORY }
    const { number, baseSha } = this.github.addPullRequest({ ...from, title, labels, headRef: branch })
    const merge = this.git.pullRequest(number, head)
    const sides = { head: { ref: branch, sha: from.headSha }, base: { ref: 'main', sha: baseSha } }
    const payload = { number, pull_request: { number, title, labels: labels.map((name) => ({ name })), ...sides } }
    const secrets = fork ? {} : this.secrets
    const job = await this.job(merge, { ...options, pullRequest: number, branch, payload, secrets })
    const spec = { ...from, event: 'pull_request', headBranch: branch, conclusion: job.conclusion, jobs: [job] }
    return Object.assign(this.github.addRun({ ...spec, ...run }), { merge })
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
