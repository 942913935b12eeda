import { randomUUID } from 'node:crypto'
import { rmSync } from 'node:fs'
import { afterAll, afterEach, beforeAll } from '@jest/globals'
import { parse, stringify } from 'yaml'
import { createRunReader } from '../../src/github/run-reader.js'
import type { JobPlan, PlannedStep } from '../../src/model/plan.js'
import type {
  Replayer,
  ReplayEvent,
  ReplayOptions,
  ReplayRequest,
  ReplayResult,
  StepRecord,
} from '../../src/model/replay.js'
import type { Executor } from '../../src/model/sandbox.js'
import { withRepositoryFacts } from '../../src/pipeline/triage/run-facts.js'
import { planWorkflow } from '../../src/plan/plan-workflow.js'
import { createReplayer } from '../../src/replay/replayer.js'
import { createSources } from '../../src/source/git-sources.js'
import { createGitRepository, type Files, type GitRepository } from '../support/git-repository.js'
import { startGitHub, type RunSpec, type StandInGitHub, type StoredRun } from '../support/github/stand-in.js'
import { recordingLogger } from '../support/logger.js'
import { tempSourcesFolder, testExecutor } from '../support/sandbox.js'

export interface Project {
  readonly name: string
  readonly git: GitRepository
}

export interface Scenario {
  /** The YAML of the job `test`, less its `runs-on`. */
  readonly job: string
  /** More YAML for the top of the workflow. */
  readonly workflow?: string
  /** The indexes of the failed steps. The default is the last. */
  readonly failed?: number | readonly number[]
  /** The default is a new project with one commit of `files`. */
  readonly project?: Project
  readonly files?: Files
  /** The commit to replay. The default is the project's current one. */
  readonly sha?: string
  readonly run?: Partial<RunSpec>
  /** The run, if GitHub has it already. */
  readonly stored?: StoredRun
  readonly pullRequest?: { readonly number: number; readonly headSha: string }
  readonly artifacts?: Record<string, Record<string, string>>
  /** Adds what a log would have told. */
  readonly plan?: (plan: JobPlan) => JobPlan
  readonly image?: string
  readonly executor?: Executor
  readonly onEvent?: (event: ReplayEvent) => void
}

interface Opened {
  readonly replay: Replayer
  readonly request: ReplayRequest
  readonly events: ReplayEvent[]
  /** The request for a new child of the replayed commit, with these files changed and perhaps another job. */
  at(files: Files, change?: Partial<Scenario>): Promise<ReplayRequest>
}

/** Replays jobs with real parts: the planner, git, the engine, and a GitHub on loopback. */
export class Bench {
  readonly folder = tempSourcesFolder()
  private readonly repositories: GitRepository[] = []
  private readonly replays: Replayer[] = []
  github!: StandInGitHub

  async start(): Promise<void> {
    this.github = await startGitHub()
  }

  /** Puts a repository on the server, with one commit if there are `files`. */
  publish(name: string, files?: Files): GitRepository {
    const git = createGitRepository()
    if (files) git.commit(files)
    this.repositories.push(git)
    this.github.addRepository(name, git)
    return git
  }

  project(files?: Files): Project {
    const name = `owner${this.repositories.length}/app`
    return { name, git: this.publish(name, files) }
  }

  async open(scenario: Scenario): Promise<Opened> {
    const { serverUrl, apiUrl, token } = this.github
    const { name, git } = scenario.project ?? this.project(scenario.files ?? {})
    const { sha = git.sha(), pullRequest: pull } = scenario
    const pullRun = pull && { event: 'pull_request', headSha: pull.headSha, headBranch: 'feature' }
    const stored =
      scenario.stored ?? this.github.addRun({ repository: name, headSha: sha, ...pullRun, ...scenario.run })
    if (pull) this.github.addPullRequest({ repository: name, ...pull })
    for (const [artifact, files] of Object.entries(scenario.artifacts ?? {})) {
      this.github.addArtifact(stored, artifact, files)
    }

    const [owner = '', repositoryName = ''] = name.split('/')
    const repository = { owner, name: repositoryName }
    const runs = createRunReader({ serverUrl, apiUrl, token }, { logger: recordingLogger() })
    const sources = createSources({
      folder: this.folder,
      serverUrl,
      token,
      tokenRepositories: [repository],
      logger: recordingLogger(),
    })
    const listed = await runs.run({ repository, runId: stored.id })
    const run = await withRepositoryFacts(listed, { runs, sources, logger: recordingLogger() })
    const request: ReplayRequest = {
      plan: await planFor(scenario),
      run,
      pullRequest: pull && (await runs.pullRequest(run, pull.number)),
      commit: await sources.fetch({ repository, revision: sha }),
      image: scenario.image,
      trust: 'trusted',
      serverUrl,
      apiUrl,
      lifetimeSeconds: 170,
    }
    const events: ReplayEvent[] = []
    const onEvent = (event: ReplayEvent): void => {
      events.push(event)
      scenario.onEvent?.(event)
    }
    const executor = scenario.executor ?? testExecutor()
    const replay = createReplayer(request, {
      executor,
      sources,
      runs,
      logger: recordingLogger(),
      now: Date.now,
      onEvent,
    })
    this.replays.push(replay)
    const at = async (files: Files, change: Partial<Scenario> = {}): Promise<ReplayRequest> => {
      git.git('checkout', '--quiet', '-B', `tree-${randomUUID()}`, sha)
      git.commit(files)
      const commit = await sources.fetch({ repository, revision: git.sha() })
      return {
        ...request,
        commit,
        run: { ...run, headSha: commit.sha },
        plan: await planFor({ ...scenario, ...change }),
      }
    }
    return { replay, request, events, at }
  }

  async attempt(scenario: Scenario, options?: ReplayOptions): Promise<Opened & { attempt: ReplayResult }> {
    const opened = await this.open(scenario)
    return { ...opened, attempt: await opened.replay.replay(options ?? { timeoutSeconds: 160, isLast: true }) }
  }

  async closeReplays(): Promise<void> {
    await Promise.all(this.replays.splice(0).map((replay) => replay.close()))
  }

  async stop(): Promise<void> {
    for (const repository of this.repositories) repository.remove()
    rmSync(this.folder, { recursive: true, force: true })
    await this.github.close()
  }
}

export function useBench(): Bench {
  const bench = new Bench()
  beforeAll(() => bench.start())
  afterEach(() => bench.closeReplays())
  afterAll(() => bench.stop())
  return bench
}

export function workflowOf({ job, workflow = '' }: Pick<Scenario, 'job' | 'workflow'>): string {
  return stringify({ on: 'push', ...parse(workflow), jobs: { test: { 'runs-on': 'ubuntu-latest', ...parse(job) } } })
}

async function planFor(scenario: Scenario): Promise<JobPlan> {
  const path = '.github/workflows/ci.yml'
  const read = async (wanted: string) => (wanted === path ? Buffer.from(workflowOf(scenario)) : undefined)
  const [plan] = await planWorkflow({ path, files: { read } })
  if (!plan) throw new Error('The workflow has no job')
  const { failed = plan.steps.length - 1 } = scenario
  const indexes = [failed].flat()
  const marked = withSteps((index) =>
    indexes.includes(index) ? { failed: true, failedOrdinal: indexes.indexOf(index), treatment: { kind: 'run' } } : {},
  )(plan)
  return scenario.plan?.(marked) ?? marked
}

export function withSteps(change: (index: number) => Partial<PlannedStep>): (plan: JobPlan) => JobPlan {
  return (plan) => ({ ...plan, steps: plan.steps.map((step, index) => ({ ...step, ...change(index) })) })
}

export function last({ steps }: ReplayResult): StepRecord {
  const step = steps.at(-1)
  if (!step) throw new Error('No step ran')
  return step
}

export function outputOf({ steps }: ReplayResult, index: number): readonly string[] {
  return steps[index]?.output ?? []
}
