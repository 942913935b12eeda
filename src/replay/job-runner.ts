import { checkoutSteps, type PlannedStep } from '../model/plan.js'
import type { JobResult, ReplayEvent, ReplayOptions, ReplayRequest, ReplayResult, StepRecord } from '../model/replay.js'
import type { SandboxSpec } from '../model/sandbox.js'
import type { Sources } from '../model/source.js'
import { evaluateMap } from '../workflow/expressions.js'
import { ExpressionError } from '../workflow/syntax.js'
import { ActionArchives } from './action-archives.js'
import { jobContexts } from './contexts.js'
import { fittingImage } from './fitting-image.js'
import { forkJob, startJob, withRequest, type ReplayEffects, type RunningJob } from './job.js'
import { resultOf } from './result.js'
import { deserializeState, serializeState } from './saved-state.js'
import { recordToolVersions } from './stand-ins/tool-versions.js'
import { stepContextOf } from './step-context.js'
import type { FinishedStep } from './steps/composite.js'
import { jobFrame } from './steps/frame.js'
import { runStep } from './steps/run-step.js'

/** A job's state between two steps. Closing the runner that took it discards it. */
export interface Checkpoint {
  /** Continues the job in a fresh container. Nothing that happens there changes the checkpoint. */
  restore(limits?: { cpus?: number }): Promise<JobRunner>
  /** Stores it for a later process to `resume`. False when the sandbox cannot store it. */
  save(name: string): Promise<boolean>
}

export interface StartOptions {
  /** A diff to apply right after the checkout. */
  readonly patch?: string
  /** Continue from the checkpoint that was saved under this name, if there is one. */
  readonly resume?: string
}

export type StepOptions = Pick<ReplayOptions, 'env' | 'instead' | 'only' | 'collectors'>

/** Runs one job's steps in one sandbox. Replays, `rerun` and `shell` all run their jobs through it. */
export class JobRunner {
  /** Set once the job has stopped or its failing step has run. No further step runs after that. */
  private outcome?: ReplayResult['outcome']

  private constructor(
    private current: RunningJob,
    /** What steps asked to have masked, which a saved checkpoint must carry along. */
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
      if (sandbox.memo !== undefined) runner.load(sandbox.memo)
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

  get isResumed(): boolean {
    return this.job.sandbox.memo !== undefined
  }

  /** Runs the steps before the one at `index`, and says whether the job got there. */
  async runUntil(index: number, deadline: number): Promise<boolean> {
    const { request, state } = this.job
    await this.runInTurn(request.plan.steps.slice(state.nextStep, index), deadline)
    state.nextStep = Math.max(state.nextStep, index)
    return this.outcome === undefined
  }

  async runUntilFailingStep(deadline: number): Promise<boolean> {
    const index = this.job.request.plan.steps.findIndex(({ failed }) => failed)
    if (index < 0) this.outcome ??= 'not-reached'
    const isThere = await this.runUntil(index, deadline)
    await recordToolVersions(this.job)
    return isThere
  }

  /** Runs from the first failed step through the last one that matters, and goes on after a failure as the runner does. */
  async runFailedSteps(deadline: number, options: StepOptions = {}): Promise<void> {
    if (this.outcome) return
    const { job } = this
    const { steps } = job.request.plan
    const failed = steps.filter((planned) => planned.failed)
    const only = options.instead ? (options.instead.failedOrdinal ?? 0) : options.only
    const wanted = failed.filter((_, ordinal) => only === undefined || ordinal === only)
    const end = steps.findLastIndex((planned) => wanted.includes(planned)) + 1

    const outcomes: StepRecord['outcome'][] = []
    for (const planned of steps.slice(job.state.nextStep, end)) {
      const isWanted = wanted.includes(planned)
      if (planned.failed && !isWanted && options.instead) {
        job.state.status = 'failure'
        continue
      }
      const { record, conclusion } = await this.runWith(planned, deadline, isWanted ? options : {})
      job.state.records.push(record)
      if (isWanted) outcomes.push(record.outcome)
      if (planned.failed && (record.outcome === 'success' || record.outcome === 'failure')) {
        job.state.failedRecords.set(failed.indexOf(planned), record)
      }
      if (conclusion === 'failure') job.state.status = 'failure'
      if (conclusion === 'failure' && !planned.failed) {
        this.outcome = outcomes.includes('failure') ? 'failed' : 'failed-earlier'
        return
      }
    }
    const hasPassed = outcomes.length > 0 && outcomes.every((outcome) => outcome === 'success')
    this.outcome = outcomes.includes('failure') ? 'failed' : hasPassed ? 'passed' : 'not-reached'
  }

  private async runWith(planned: PlannedStep, deadline: number, options: StepOptions): Promise<FinishedStep> {
    const { job } = this
    const { env, instead, collectors = [] } = options
    const context = collectors.length > 0 ? await stepContextOf(job, planned, { env }) : undefined
    let overrides = { ...env }
    if (context)
      for (const collector of collectors) overrides = { ...overrides, ...(await collector.prepare?.(context)) }
    const frame = { ...jobFrame(job, planned, deadline), overrides, substitute: instead?.script }
    const finished = await runStep(job, instead ? substitute(planned, instead.name) : planned, frame)
    if (context) for (const collector of collectors) await collector.collect?.(context)
    return finished
  }

  /** Checks out another commit in place. Untracked files, such as installed packages, stay as they are. */
  async moveTo(request: ReplayRequest, deadline: number): Promise<void> {
    this.current = await withRequest(this.job, request)
    this.job.state.checkedOutSha = undefined
    const done = request.plan.steps.slice(0, this.job.state.nextStep)
    await this.runInTurn(checkoutSteps({ steps: done }).map(inPlace), deadline)
  }

  /**
   * Freezes the job, after which only restored copies can run steps. Undefined, with nothing changed, when the sandbox
   * cannot take a snapshot, as when services or background processes are running.
   */
  async checkpoint(): Promise<Checkpoint | undefined> {
    const { job, masks } = this
    for (const host of job.sandbox.deniedHosts()) job.state.deniedHosts.add(host)
    const snapshot = await job.sandbox.snapshot()
    if (!snapshot) return undefined
    return {
      restore: async (limits) => new JobRunner(forkJob(job, await snapshot.open(limits)), masks),
      save: async (name) => (await snapshot.keep?.(name, serializeState({ state: job.state, masks }))) ?? false,
    }
  }

  result(): JobResult {
    return resultOf(this.job, this.outcome ?? 'not-reached')
  }

  close(): Promise<void> {
    return this.job.sandbox.close()
  }

  private load(saved: string): void {
    const { state, masks } = deserializeState(saved)
    for (const value of masks) this.job.effects.onEvent({ kind: 'secret', value })
    this.current = { ...this.job, state }
  }

  private async runInTurn(steps: readonly PlannedStep[], deadline: number): Promise<void> {
    const { job } = this
    for (const planned of steps) {
      if (this.outcome) return
      const { record, conclusion } = await runStep(job, planned, jobFrame(job, planned, deadline))
      job.state.records.push(record)
      if (conclusion === 'failure') this.outcome = 'failed-earlier'
    }
  }
}

/** A script in a step's place keeps the step's `env`, but not its `if` or its time limit. */
function substitute(planned: PlannedStep, name: string): PlannedStep {
  const { index, line, env } = planned.step
  const step = { kind: 'run', index, line, env, script: '', scriptLine: line } as const
  return { ...planned, name, step, ranOriginally: true }
}

function inPlace(checkout: PlannedStep): PlannedStep {
  const { step } = checkout
  if (step.kind !== 'uses') return checkout
  return { ...checkout, step: { ...step, with: { ...step.with, clean: 'false', submodules: 'false' } } }
}

/** Evaluates the workflow's and the job's `env`. False, with an obstacle recorded, when that is impossible. */
function evaluateJobEnv(job: RunningJob): boolean {
  const { plan } = job.request
  const { env, obstacles } = job.state
  // The log shows the job's variables only as part of each step's.
  const recorded = Object.fromEntries(plan.steps.flatMap((step) => Object.entries(step.recorded)).reverse())
  try {
    for (const map of plan.env) {
      const values = evaluateMap(map, { contexts: jobContexts(job), recorded })
      for (const [name, value] of Object.entries(values)) env.set(name, value)
    }
    return true
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error
    obstacles.push({ kind: 'unsupported', detail: `The job's env could not be evaluated: ${error.message}` })
    return false
  }
}

function sandboxSpec({ plan, image, trust, lifetimeSeconds }: ReplayRequest, { folder }: Sources): SandboxSpec {
  const common = { services: plan.services, sourcesFolder: folder, trust, lifetimeSeconds }
  if (plan.container) {
    return { ...common, layout: 'container', image: { name: plan.container.image, chosenBy: 'workflow' } }
  }
  if (image !== undefined) return { ...common, layout: 'host', image: { name: image, chosenBy: 'operator' } }
  return { ...common, layout: 'host', fittingImage: fittingImage(plan) }
}
