import { stepsToFailure, type PlannedStep } from '../model/plan.js'
import type { ReplayEvent, ReplayRequest, ReplayResult } from '../model/replay.js'
import { attemptOf } from './attempt.js'
import type { ReplayEffects } from './effects.js'
import { inSandbox } from './fresh-sandbox.js'
import { ask } from './guest.js'
import { readMemo, writeMemo } from './job-memo.js'
import { forkJob, startJob, type JobSetting, type RunningJob } from './job.js'
import { prepareJob, runFailingStep, runInTurn, type Preparation } from './run-job.js'

export interface Resumption {
  /** How many of the first steps need run only once. */
  readonly setUpSteps: number
  /** Differs whenever what those steps make would. */
  readonly name: string
  readonly timeoutSeconds: number
}

export interface ResumedAttempt extends ReplayResult {
  readonly reused: boolean
}

/** One attempt, which starts from what an earlier process's set-up steps made, or else leaves that for a later one. */
export function attemptResuming(
  request: ReplayRequest,
  given: ReplayEffects,
  { setUpSteps, name, timeoutSeconds }: Resumption,
): Promise<ResumedAttempt> {
  const started = given.now()
  const deadline = started + timeoutSeconds * 1000
  const masks: string[] = []
  const onEvent = (event: ReplayEvent): void => {
    if (event.kind === 'secret') masks.push(event.value)
    given.onEvent(event)
  }
  const steps = stepsToFailure(request.plan)
  const [setUp, between] = [steps.slice(0, setUpSteps), steps.slice(setUpSteps, -1)]

  return inSandbox({ request, effects: { ...given, onEvent }, resume: name }, async (setting) => {
    const { memo } = setting.sandbox
    const prepared = memo ? await resume(setting, memo, setUp, deadline) : await runSetUp(setting, setUpSteps, deadline)
    const isNew = !memo && !prepared.stopped && setUp.some(isWorthKeeping)
    const job = isNew ? await keep(prepared.job, name, masks) : prepared.job
    const outcome =
      prepared.stopped ??
      (await runInTurn(job, between, deadline)) ??
      (await runFailingStep(job, deadline, { timeoutSeconds }))
    return { ...attemptOf(job, outcome), reused: Boolean(memo), seconds: (given.now() - started) / 1000 }
  })
}

/** A job is prepared as far as the step that is marked as failed, so the mark is moved for a while. */
async function runSetUp(setting: JobSetting, count: number, deadline: number): Promise<Preparation> {
  const { request } = setting
  const steps = request.plan.steps.map((step, index) => ({ ...step, failed: index === count }))
  const { job, stopped } = await prepareJob(
    { ...setting, request: { ...request, plan: { ...request.plan, steps } } },
    deadline,
  )
  return { job: { ...job, request }, stopped }
}

async function keep(job: RunningJob, name: string, masks: readonly string[]): Promise<RunningJob> {
  const { sandbox, state } = job
  // A later checkout would undo what set-up did to a tracked file, and without git it would empty the folder.
  const folder = state.checkoutFolder
  const isPristine = !folder || (await ask(sandbox, ['git', '-C', folder, 'diff', '--quiet', 'HEAD'])).exitCode === 0
  // What was set up in spite of an obstacle may be incomplete, and the next try may fare better.
  const isWhole = state.obstacles.every(({ kind }) => kind === 'root' || kind === 'skipped-step')
  const snapshot = isPristine && isWhole ? await sandbox.snapshot() : undefined
  if (!(await snapshot?.keep?.(name, writeMemo({ state, masks })))) {
    state.notes.push('What the earlier steps set up could not be kept, so they will run again next time.')
  }
  return snapshot ? forkJob(job, await snapshot.open()) : job
}

async function resume(
  setting: JobSetting,
  memo: string,
  setUp: readonly PlannedStep[],
  deadline: number,
): Promise<Preparation> {
  const { state, masks } = readMemo(memo)
  for (const value of masks) setting.effects.onEvent({ kind: 'secret', value })
  const fresh = await startJob(setting)
  const job = { ...fresh, state: { ...fresh.state, ...state, checkedOutSha: undefined } }
  return { job, stopped: await runInTurn(job, setUp.flatMap(checkoutInPlace), deadline) }
}

/** Brings the tracked files up to date, and leaves what was installed among them. */
function checkoutInPlace(planned: PlannedStep): PlannedStep[] {
  const { step } = planned
  if (step.kind !== 'uses' || !isCheckout(planned)) return []
  return [{ ...planned, step: { ...step, with: { ...step.with, clean: 'false', submodules: 'false' } } }]
}

function isCheckout({ treatment }: PlannedStep): boolean {
  return treatment.kind === 'stand-in' && treatment.standIn === 'checkout'
}

function isWorthKeeping(planned: PlannedStep): boolean {
  return planned.treatment.kind !== 'skip' && !isCheckout(planned)
}
