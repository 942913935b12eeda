import { runAction } from '../../__tests__/support/bundle.js'
import type { StoredRun } from '../../__tests__/support/github/stand-in.js'
import { startNpmRegistry, type NpmRegistry } from '../../__tests__/support/npm-registry.js'
import { Project } from '../../__tests__/support/project.js'
import type { Cause, JobReport } from '../../src/model/report.js'
import { ADDRESS, startOutside, type Outside } from './outside.js'
import type { Tool } from './tools.js'

export type Answer = Pick<Cause, 'kind' | 'commit' | 'packages'>

export interface History {
  readonly name: string
  /** Makes the commits and really runs their CI. Gives the run to ask about, and whose fault it is. */
  play(stage: Stage): Promise<{ run: StoredRun; answer: Answer }>
}

const INPUTS = {
  experiments: 'repeat, base, bisect, drift, factors, changes',
  // Only counts are measured, so a busy machine must not cut the experiments short.
  'time-budget': '2h',
  artifact: 'false',
}

/** A repository on a stand-in GitHub, and the servers that its jobs may reach. */
export class Stage {
  private registry?: NpmRegistry
  private isOnline = false

  private constructor(
    readonly project: Project,
    private readonly server: Outside,
  ) {}

  /** Plays a history, and has the bundled action look at its run. */
  static async investigate(
    history: History,
    inputs = {},
  ): Promise<{ answer: Answer; job: JobReport; summary: string; warnings: readonly string[] }> {
    const stage = new Stage(await Project.start(), await startOutside())
    try {
      const { run, answer } = await history.play(stage)
      const hosts = [stage.server.host, stage.registry?.host ?? []].flat().join()
      const network = stage.isOnline ? { 'allow-hosts': hosts } : { offline: 'true' }
      const { report, stdout, summary } = await runAction({
        inputs: { 'run-id': String(run.id), ...INPUTS, ...network, ...inputs },
        env: { ...stage.project.env, NODE_EXTRA_CA_CERTS: stage.registry?.caFile },
      })
      if (!report?.jobs[0]) throw new Error(`No report on "${history.name}":\n${stdout}`)
      return { answer, job: report.jobs[0], summary, warnings: report.warnings }
    } finally {
      stage.server.close()
      await stage.registry?.close()
      await stage.project.close()
    }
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

  /** Commits a project that passes. With `outerWeight`, the failing step downloads that part each time. */
  setUp(tool: Tool, outerWeight?: () => number): string {
    const outer = `outer.${tool.extension}`
    const url = outerWeight && this.outside.serve(outer, () => tool.part('outer', outerWeight()))
    const steps = [
      ...(tool.downloads ? [this.download(tool.downloads())] : []),
      { name: 'Check', run: url ? `curl -fsSO ${url}\n${tool.command}` : tool.command },
    ]
    const parts = ['left', 'right', 'outer'].map((name) => [`${name}.${tool.extension}`, tool.part(name, 0)])
    return this.project.setUp(steps, { ...tool.check, ...Object.fromEntries(parts) })
  }

  weigh(tool: Tool, part: 'left' | 'right', weight: number): string {
    return this.project.git.commit({ [`${part}.${tool.extension}`]: tool.part(part, weight) }, `Load the ${part} side`)
  }

  /** Commits that change nothing that matters. */
  idle(commits: number): void {
    const { git } = this.project
    for (let made = 0; made < commits; made++) git.commit({ [`notes/${git.sha()}`]: '' })
  }

  async pushGreen(): Promise<void> {
    const { jobs } = await this.project.push()
    if (jobs[0].conclusion !== 'success') throw new Error(`A run that should pass has failed:\n${jobs[0].log}`)
  }
}
