import { runAction, type ActionResult } from '../../__tests__/support/bundle.js'
import type { ReceivedRequest } from '../../__tests__/support/github/http.js'
import type { StoredRun } from '../../__tests__/support/github/stand-in.js'
import { startNpmRegistry, type NpmRegistry } from '../../__tests__/support/npm-registry.js'
import { Project } from '../../__tests__/support/project.js'
import type { JobReport, Report } from '../../src/model/report.js'
import { ADDRESS, startOutside, type Outside } from './outside.js'

type Inputs = Readonly<Record<string, string>>

export interface History<Answer> {
  readonly name: string
  /** The action's inputs that this history needs. */
  readonly inputs?: Inputs
  /** Makes the commits and really runs their CI. Gives the failed run to ask about, and the truth about it. */
  play(stage: Stage): Promise<{ run: StoredRun; answer: Answer }>
}

/** What the action made of a run. */
export interface Investigation extends ActionResult {
  readonly report: Report
  readonly job: JobReport
  readonly apiRequests: readonly ReceivedRequest[]
  /** The commits in the range that the job's cause names. */
  readonly suspects?: readonly string[]
  /** Both by `performance.now()`. */
  readonly startedAt: number
  readonly endedAt: number
}

/** A repository on a stand-in GitHub, and the servers that its jobs may reach. */
export class Stage {
  private registry?: NpmRegistry
  private isOnline = false

  private constructor(
    readonly project: Project,
    private readonly server: Outside,
  ) {}

  static async use<T>(work: (stage: Stage) => Promise<T>): Promise<T> {
    const stage = new Stage(await Project.start(), await startOutside())
    try {
      return await work(stage)
    } finally {
      stage.server.close()
      await stage.registry?.close()
      await stage.project.close()
    }
  }

  /** Plays a history, and has the bundled action look at its run. */
  static investigate<Answer>(history: History<Answer>): Promise<Investigation & { answer: Answer }> {
    return Stage.use(async (stage) => {
      const { run, answer } = await history.play(stage)
      // A busy machine must not cut the experiments short where no time is measured.
      return { ...(await stage.ask(run, { 'time-budget': '2h', ...history.inputs })), answer }
    })
  }

  async ask(run: StoredRun, inputs: Inputs = {}): Promise<Investigation> {
    const { project, registry, server } = this
    const hosts = [server.host, registry?.host ?? []].flat().join()
    const network: Inputs = this.isOnline ? { 'allow-hosts': hosts } : { offline: 'true' }
    const startedAt = performance.now()
    const result = await runAction({
      inputs: { 'run-id': String(run.id), artifact: 'false', ...network, ...inputs },
      env: { ...project.env, NODE_EXTRA_CA_CERTS: registry?.caFile },
    })
    const endedAt = performance.now()
    const { report } = result
    const job = report?.jobs[0]
    if (!report || !job) throw new Error(`The action reported on no job:\n${result.stdout}${result.stderr}`)
    const { range } = job.cause
    const suspects = range && project.git.git('rev-list', `${range.good}..${range.bad}`).split('\n')
    return { ...result, report, job, apiRequests: project.github.apiRequests, suspects, startedAt, endedAt }
  }

  get outside(): Outside {
    this.isOnline = true
    return this.server
  }

  async npmRegistry(): Promise<NpmRegistry> {
    this.isOnline = true
    return (this.registry ??= await startNpmRegistry({ address: ADDRESS }))
  }

  /** A step that fetches files into the workspace. */
  download(files: Record<string, Uint8Array>): string {
    const urls = Object.entries(files).map(([name, content]) => this.outside.serve(name, content))
    return `curl -fsS --remote-name-all ${urls.join(' ')}`
  }

  /** Commits that change nothing that matters. */
  idle(commits: number): void {
    const { git } = this.project
    for (let made = 0; made < commits; made++) git.commit({ [`notes/${git.sha()}`]: '' })
  }

  async pushGreen(options?: Parameters<Project['push']>[0]): Promise<StoredRun> {
    const run = await this.project.push(options)
    const [{ conclusion, log }] = run.jobs
    if (conclusion !== 'success') throw new Error(`A run that should pass has failed:\n${log}`)
    return run
  }

  /** Runs CI on a pull request with the commits that `change` makes. `meanwhile` moves its base on. */
  async propose<T>(
    change: () => T,
    { meanwhile, ...options }: Parameters<Project['pullRequest']>[1] & { meanwhile?: () => unknown } = {},
  ): Promise<{ run: StoredRun; made: T }> {
    const { git } = this.project
    git.branch('feature')
    const made = change()
    git.checkout('main')
    await meanwhile?.()
    return { run: await this.project.pullRequest('feature', options), made }
  }
}
