import { posix } from 'node:path'
import { compare, outcomeOf } from '../diagnose/compare.js'
import { isLimit } from '../experiments/observation.js'
import { doubtAboutFix, nameInSource } from '../experiments/proof-of-fix.js'
import type { DiagnosedFailure, Diagnosis } from '../model/diagnosis.js'
import { RefailError } from '../model/errors.js'
import { MAX_CODE_LENGTH, sha256Of, withVisibleLineEnds, type Verified } from '../model/inspection.js'
import type { Variables } from '../model/json.js'
import type { JobPlan } from '../model/plan.js'
import type { Replayer, ReplayOptions, ReplayResult, StepContext } from '../model/replay.js'
import { runsNothing } from '../narrow/step/runs-nothing.js'
import { isComment } from '../text/comments.js'
import { stepTimeout, timeFor, type InspectionEffects, type ReproducedFailure } from './effects.js'

/** The script will be run outside Actions, so it is verified without the runner's variables. */
const UNSET_RUNNER_VARIABLES = String.raw`unset CI $(env | sed -nE 's/^((GITHUB|RUNNER)_[A-Z_]+)=.*/\1/p')`

/** Code that ran to its end, without the sandbox getting in its way. */
export interface VerifiedRun {
  readonly verified: Verified
  readonly output: readonly string[]
  /** Set when it failed. */
  readonly diagnosis?: Diagnosis
}

/** A step that passed with a patch is `verified` or in `doubt`. One that failed has a `diagnosis`, if it was reached. */
export type PatchVerdict =
  { readonly verified: Verified } | { readonly doubt: string } | { readonly diagnosis?: Diagnosis }

/** Runs commands and patches in fresh containers without credentials. Nothing else can call one verified. */
export class Verifier {
  #ownReplayer?: Replayer

  constructor(
    private readonly reproduced: ReproducedFailure,
    private readonly effects: InspectionEffects,
  ) {}

  /** What is published must be what ran, so code that the sanitizer would alter is not worth running. */
  canPublish(code: string): boolean {
    return code.length <= MAX_CODE_LENGTH && this.effects.sanitizer.text(code) === code
  }

  /** Runs `code` in place of the failing step, and without the variables that the workflow set for it. */
  async command(code: string): Promise<VerifiedRun | undefined> {
    if (!this.canPublish(code)) return undefined
    const names = Object.keys(this.reproduced.step.variables ?? {}).filter((name) => /^(?!PATH$)[a-z_]\w*$/i.test(name))
    const instead = { name: 'Try a smaller command', script: `unset ${names.join(' ')}\n${code}` }
    const timeoutSeconds = Math.min(timeFor(this.effects.budget, 0), stepTimeout(this.reproduced))
    return this.#verifiedRun(code, await this.#replayer().replay({ instead, timeoutSeconds }))
  }

  /** Runs a Bash script in place of the failing step of `plan`. `ownOutput` picks the lines to diagnose. */
  async script(
    code: string,
    plan: JobPlan,
    ownOutput: (output: readonly string[]) => readonly string[] | undefined,
  ): Promise<VerifiedRun | undefined> {
    const path = (workspace: string): string => `${workspace}/../reproduce.sh`
    const writeScript = async ({ sandbox, workspace }: StepContext): Promise<Variables> => {
      await sandbox.writeFiles([{ path: path(workspace), content: code }])
      return {}
    }
    const result = await this.#fromStart(plan, {
      collectors: [{ prepare: writeScript }],
      instead: { name: 'Try reproduce.sh', script: `${UNSET_RUNNER_VARIABLES}\nexec bash ${path('.')}` },
    })
    const output = ownOutput(result.steps.at(-1)?.output ?? [])
    return output && this.#verifiedRun(code, result, output)
  }

  /**
   * Whether the failing step passes, and what had failed ran in it, with `patch` applied to a clean checkout. `earlier`
   * is a replay of the patched tree that has already run. It serves if it had no credentials.
   */
  async patch(patch: string, earlier?: ReplayResult): Promise<PatchVerdict> {
    const { reproduced, effects } = this
    // Otherwise it may be the lack of credentials that makes the step pass, as when tests skip themselves.
    if (effects.hasCredentials && !(await this.#failsUnpatched())) {
      throw new RefailError('setup', 'The job does not fail this way without credentials.')
    }
    let wasEmptied = false
    const collect = async (context: StepContext): Promise<void> => {
      wasEmptied = await isEmptiedIn(context, reproduced, effects)
    }
    const ran = effects.hasCredentials ? undefined : earlier
    const result = ran ?? (await this.#fromStart(reproduced.plan, { patch, collectors: [{ collect }] }))
    if (result.outcome === 'not-reached' || (result.outcome === 'failed-earlier' && result.obstacles.length > 0)) {
      throw new RefailError('setup', 'The replay with the patch did not reach the failing step.')
    }
    const step = result.failedSteps[reproduced.ordinal]
    const diagnosis = step && (ran ?? result.patched) ? effects.diagnose(step, result.workspace) : undefined
    if (!diagnosis?.passed) return { diagnosis }

    const wasDeleted = ({ kind, test }: DiagnosedFailure): boolean =>
      kind === 'test' && removesName(patch, nameInSource(test))
    const doubt = doubtAboutFix(reproduced.diagnosis, { diagnosis, wasEmptied, wasDeleted })
    if (doubt !== undefined) return { doubt }
    const replay = { commit: reproduced.commit, outcome: 'passed', seconds: Math.round(result.seconds * 10) / 10 }
    return { verified: { code: withVisibleLineEnds(patch), sha256: sha256Of(patch), replay } as Verified }
  }

  isSameFailure(diagnosis: Diagnosis | undefined): boolean {
    return diagnosis !== undefined && compare(this.reproduced.diagnosis, diagnosis) === 'same'
  }

  /** Whether a run of the narrow command had the failure that is being inspected. */
  hasFirstFailure(diagnosis: Diagnosis | undefined): boolean {
    const original = this.reproduced.diagnosis
    return original.failures
      .slice(0, 1)
      .some((failure) => diagnosis && outcomeOf(failure, original, diagnosis) === 'same')
  }

  async close(): Promise<void> {
    await this.#ownReplayer?.close()
  }

  #replayer(): Replayer {
    const { effects, reproduced } = this
    return effects.hasCredentials
      ? (this.#ownReplayer ??= effects.openWithoutCredentials(reproduced.plan))
      : effects.replayer
  }

  async #failsUnpatched(): Promise<boolean> {
    const result = await this.#replayer().replay({
      timeoutSeconds: timeFor(this.effects.budget, this.reproduced.step.seconds),
    })
    return result.outcome === 'failed'
  }

  async #fromStart(plan: JobPlan, options: Omit<ReplayOptions, 'timeoutSeconds'>): Promise<ReplayResult> {
    const timeoutSeconds = timeFor(this.effects.budget, this.reproduced.replay.seconds)
    const replayer = this.effects.openWithoutCredentials(plan)
    const result = await replayer.replay({ ...options, timeoutSeconds, isLast: true }).finally(() => replayer.close())
    // A replay that a limit cut short proves nothing.
    const limit = result.obstacles.find(isLimit)
    if (limit) throw new RefailError('setup', limit.detail)
    return result
  }

  #verifiedRun(code: string, result: ReplayResult, ownOutput?: readonly string[]): VerifiedRun | undefined {
    const { outcome, steps, obstacles, seconds } = result
    const last = steps.at(-1)
    if (!last || (outcome !== 'passed' && outcome !== 'failed')) return undefined
    if (obstacles.some(isLimit)) return undefined

    // A diagnosis reads paths against the step's folder, and knows a silent failure by the step's header.
    const { header, workingDirectory } = this.reproduced.step
    const output = ownOutput ?? last.output
    const step = { ...last, header, workingDirectory, output }
    const diagnosis = outcome === 'failed' ? this.effects.diagnose(step, result.workspace) : undefined
    const replay = { commit: this.reproduced.commit, outcome, seconds: Math.round(seconds * 10) / 10 }
    return { verified: { code, sha256: sha256Of(code), replay } as Verified, output, diagnosis }
  }
}

/** Whether the step had something to run on the tested commit, and has nothing in this sandbox's checkout. */
async function isEmptiedIn(
  context: StepContext,
  { step, files }: ReproducedFailure,
  effects: InspectionEffects,
): Promise<boolean> {
  const readPatched = async (path: string): Promise<string | undefined> => {
    const file = posix.join(context.workspace, path)
    const content = (await context.sandbox.readFiles([file], MAX_CODE_LENGTH)).get(file)
    return typeof content === 'object' ? new TextDecoder().decode(content) : undefined
  }
  const isEmptyWith = (readFile: typeof readPatched): Promise<boolean> =>
    runsNothing(step, { files, output: [], readFile })
  return (await isEmptyWith(readPatched)) && !(await isEmptyWith((path) => effects.readFile(path)))
}

function removesName(patch: string, name: string | undefined): boolean {
  const hasName = (code: string): boolean => name !== undefined && code.includes(name) && !isComment(code)
  const signs = new Set(patch.split('\n').flatMap((line) => (hasName(line.slice(1)) ? line.charAt(0) : [])))
  return signs.has('-') && !signs.has('+') && !signs.has(' ')
}
