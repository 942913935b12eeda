import { failingStep } from '../model/plan.js'
import type { JobResult, ReplayEvent, ReplayRequest, ReplayResult, Substitute } from '../model/replay.js'
import type { SandboxSpec, SnapshotQuery } from '../model/sandbox.js'
import type { Sources } from '../model/source.js'
import { evaluateMap } from '../workflow/expressions.js'
import { ExpressionError } from '../workflow/syntax.js'
import { ActionArchives } from './action-archives.js'
import { jobContexts } from './contexts.js'
import { runFailedSteps, type StepOptions } from './failed-steps.js'
import { fittingImage } from './fitting-image.js'
import { startJob, withRequest, type JobState, type ReplayEffects, type RunningJob } from './job.js'
import { resultOf } from './result.js'
import { recordToolVersions } from './stand-ins/tool-versions.js'
import { jobFrame, type Frame } from './steps/frame.js'
import { runStep } from './steps/run-step.js'

/** A job's state between two steps. Closing the runner that took it discards it, and the runners restored from it. */
export interface Checkpoint extends JobProgress {
  readonly request: ReplayRequest
  /** Continues the job in a fresh container. Nothing that happens there changes the checkpoint. */
  restore(limits?: { cpus?: number }): Promise<JobRunner>
  /** Stores it for a later process to `resume`. False when the sandbox cannot store it. */
  save(name: string, memo: string): Promise<boolean>
}

/** What it takes, besides the sandbox's files, to continue a job. */
export interface JobProgress {
  readonly state: JobState
  /** What steps asked to have masked. */
  readonly masks: readonly string[]
}

export interface StartOptions {
  /** A diff to apply right after the checkout. */
  readonly patch?: string
  /** Continue from a saved checkpoint, if there is an acceptable one. `progressIn` reads its memo. */
  readonly resume?: SnapshotQuery & { progressIn(memo: string): JobProgress }
}

/** Runs one job's steps in one sandbox. Replays, `rerun` and `shell` all run their jobs through it. */
export class JobRunner {
  /** Set once the job has stopped or its failed steps have run. No earlier step runs after that. */
  private outcome?: ReplayResult['outcome']

  private constructor(
    private current: RunningJob,
    private readonly masks: string[],
  ) {}

  static async start(request: ReplayRequest, given: ReplayEffects, options: StartOptions = {}): Promise<JobRunner> {
    const masks: string[] = []
    const onEvent = (event: ReplayEvent): void => {
      if (event.kind === 'secret') masks.push(event.value)
      given.onEvent(event)
    }
    const effects = { ...given, onEvent }
    const actions = new ActionArchives(effects.sources, request.plan.actionShas)
    if (options.resume === undefined) actions.prefetch(request.plan, effects.logger)

    const sandbox = await effects.executor.open({ ...sandboxSpec(request, effects.sources), resume: options.resume })
    try {
      const runner = new JobRunner(await startJob({ request, effects, actions, sandbox, patch: options.patch }), masks)
      if (options.resume && sandbox.memo !== undefined) runner.load(options.resume.progressIn(sandbox.memo))
      else if (!evaluateJobEnv(runner.current)) runner.outcome = 'not-reached'
      return runner
    } catch (error) {
      await sandbox.close()
      throw error
    }
  }

  get job(): RunningJob {
    return this.current
  }

  get hasStopped(): boolean {
    return this.outcome !== undefined
  }

  /** The steps that are still to run before the first failed one. */
  get earlierSteps(): number[] {
    const { request, state } = this.job
    const end = request.plan.steps.findIndex(({ failed }) => failed)
    return [...request.plan.steps.keys()].filter((index) => index >= state.nextStep && index < end)
  }

  /** Runs one of the steps before the first failed one. If it has run before, its new record replaces the old one. */
  async runEarlierStep(index: number, deadline: number, frame: Pick<Frame, 'movesFrom'> = {}): Promise<void> {
    const { job } = this
    const { state } = job
    const planned = job.request.plan.steps[index]
    if (!planned || this.outcome) return
    const { record, conclusion } = await runStep(job, planned, { ...jobFrame(job, planned, deadline), ...frame })
    state.records[index] = record
    state.nextStep = Math.max(state.nextStep, index + 1)
    if (conclusion !== 'failure') return
    state.records.length = index + 1
    this.outcome = 'failed-earlier'
  }

  /** Runs the remaining earlier steps, and says whether the job got to its first failed step. */
  async runUntilFailingStep(deadline: number): Promise<boolean> {
    for (const index of this.earlierSteps) await this.runEarlierStep(index, deadline)
    if (!failingStep(this.job.request.plan)) this.outcome ??= 'not-reached'
    await recordToolVersions(this.job)
    return !this.hasStopped
  }

  async runFailedSteps(deadline: number, options: StepOptions = {}): Promise<void> {
    this.outcome ??= await runFailedSteps(this.job, deadline, options)
  }

  /** After the failed steps have passed, runs a script in the first one's place. The result is then the script's. */
  async runAfterPass(deadline: number, instead: Substitute): Promise<void> {
    if (this.outcome === 'passed') this.outcome = await runFailedSteps(this.job, deadline, { instead })
  }

  /** Continues the job on behalf of another request. The workspace stays as it is. */
  async adopt(request: ReplayRequest): Promise<void> {
    if (request === this.job.request) return
    this.current = await withRequest(this.job, request)
    if (!evaluateJobEnv(this.job)) this.outcome = 'not-reached'
  }

  /**
   * Freezes the job, after which only restored copies can run steps. Undefined, with nothing changed, when the sandbox
   * cannot take a snapshot, as when services or background processes are running. With `rewindTo`, the copies have
   * today's files but that earlier state, which needed none of the processes that run now.
   */
  async checkpoint(rewindTo?: JobState): Promise<Checkpoint | undefined> {
    const { job, masks } = this
    for (const host of job.sandbox.deniedHosts()) job.state.deniedHosts.add(host)
    const snapshot = await job.sandbox.snapshot({ endProcesses: rewindTo !== undefined })
    if (!snapshot) return undefined
    const state = { ...(rewindTo ?? job.state), frozenAt: job.effects.now() }
    return {
      request: job.request,
      state,
      masks,
      restore: async (limits) =>
        new JobRunner({ ...job, sandbox: await snapshot.open(limits), state: structuredClone(state) }, masks),
      save: async (name, memo) => (await snapshot.keep?.(name, memo)) ?? false,
    }
  }

  result(): JobResult {
    return resultOf(this.job, this.outcome ?? 'not-reached')
  }

  close(): Promise<void> {
    return this.job.sandbox.close()
  }

  private load({ state, masks }: JobProgress): void {
    for (const value of masks) this.job.effects.onEvent({ kind: 'secret', value })
    this.current = { ...this.job, state }
    if (!evaluateJobEnv(this.job)) this.outcome = 'not-reached'
  }
}

/** Evaluates the workflow's and the job's `env`. False, with an obstacle recorded, when that is impossible. */
function evaluateJobEnv(job: RunningJob): boolean {
  const { plan } = job.request
  const { env, exported, obstacles } = job.state
  // The log shows the job's variables only as part of each step's.
  const recorded = Object.fromEntries(plan.steps.flatMap((step) => Object.entries(step.recorded)).reverse())
  try {
    for (const map of plan.env) {
      const values = evaluateMap(map, { contexts: jobContexts(job), recorded })
      for (const [name, value] of Object.entries(values)) if (!exported.has(name)) env.set(name, value)
    }
    return true
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error
    obstacles.push({ kind: 'unsupported', detail: `The job's env could not be evaluated: ${error.message}` })
    return false
  }
}

function sandboxSpec(
  { plan, image, trust, lifetimeSeconds, linksTemporaryFolder }: ReplayRequest,
  { folder }: Sources,
): SandboxSpec {
  const common = { services: plan.services, sourcesFolder: folder, trust, lifetimeSeconds }
  if (plan.container) {
    return { ...common, layout: 'container', image: { name: plan.container.image, chosenBy: 'workflow' } }
  }
  if (image !== undefined) return { ...common, layout: 'host', image: { name: image, chosenBy: 'operator' } }
  return { ...common, layout: 'host', linksTemporaryFolder, fittingImage: fittingImage(plan) }
}
