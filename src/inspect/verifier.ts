import { compare } from '../diagnose/compare.js'
import { isLimit } from '../experiments/observation.js'
import type { Diagnosis } from '../model/diagnosis.js'
import { RefailError } from '../model/errors.js'
import { MAX_CODE_LENGTH, sha256Of, type Verified } from '../model/inspection.js'
import type { JobPlan } from '../model/plan.js'
import type { Replayer, ReplayOptions, ReplayResult } from '../model/replay.js'
import { patienceFor, type InspectionEffects, type ReproducedFailure } from './effects.js'

/** Whoever runs the script has no runner, so it must do without a runner's variables. */
const FORGET_THE_RUNNER = String.raw`unset CI $(env | sed -nE 's/^((GITHUB|RUNNER)_[A-Z_]+)=.*/\1/p')`

/** Code that ran to its end, without the sandbox getting in its way. */
export interface VerifiedRun {
  readonly verified: Verified
  readonly output: readonly string[]
  /** Set when it failed. */
  readonly diagnosis?: Diagnosis
}

/** Runs commands and patches in fresh containers without credentials. Nothing else can call one verified. */
export class Verifier {
  #ownReplay?: Replayer

  constructor(
    private readonly specimen: ReproducedFailure,
    private readonly bench: InspectionEffects,
  ) {}

  /** What is published must be what ran, so code that the sanitizer would alter is not worth running. */
  canPublish(code: string): boolean {
    return code.length <= MAX_CODE_LENGTH && this.bench.sanitizer.text(code) === code
  }

  /** Runs `code` in place of the failing step, and without the variables that the workflow set for it. */
  async command(code: string): Promise<VerifiedRun | undefined> {
    if (!this.canPublish(code)) return undefined
    const names = Object.keys(this.specimen.step.variables ?? {}).filter((name) => /^(?!PATH$)[a-z_]\w*$/i.test(name))
    const instead = { name: 'Try a smaller command', script: `unset ${names.join(' ')}\n${code}` }
    const timeoutSeconds = Math.min(this.bench.allow(0), patienceFor(this.specimen))
    return this.#trial(code, await this.#replay().replay({ instead, timeoutSeconds }))
  }

  /** Runs a Bash script in place of the failing step of `plan`. `ownOutput` picks the lines to diagnose. */
  async script(
    code: string,
    plan: JobPlan,
    ownOutput: (output: readonly string[]) => readonly string[] | undefined,
  ): Promise<VerifiedRun | undefined> {
    const path = (workspace: string): string => `${workspace}/../reproduce.sh`
    const attempt = await this.#fromStart(plan, {
      beforehand: ({ sandbox, workspace }) => sandbox.writeFiles([{ path: path(workspace), content: code }]),
      instead: { name: 'Try reproduce.sh', script: `${FORGET_THE_RUNNER}\nexec bash ${path('.')}` },
    })
    const output = ownOutput(attempt.steps.at(-1)?.output ?? [])
    return output && this.#trial(code, attempt, output)
  }

  /** The proof, if the whole job passes the failing step with `patch` applied to a clean checkout. */
  async patch(patch: string): Promise<Verified | undefined> {
    // Otherwise it may be the lack of credentials that makes the step pass, as when tests skip themselves.
    if (this.bench.hasCredentials && !(await this.#failsUnpatched())) {
      throw new RefailError('setup', 'The job does not fail this way without credentials.')
    }
    const attempt = await this.#fromStart(this.specimen.plan, { patch })
    if (attempt.outcome === 'not-reached' || (attempt.outcome === 'failed-earlier' && attempt.obstacles.length > 0)) {
      throw new RefailError('setup', 'The replay with the patch did not reach the failing step.')
    }
    return attempt.patched && attempt.outcome === 'passed' ? this.#trial(patch, attempt)?.verified : undefined
  }

  isSameFailure(diagnosis: Diagnosis | undefined): boolean {
    return diagnosis !== undefined && compare(this.specimen.diagnosis, diagnosis) === 'same'
  }

  async close(): Promise<void> {
    await this.#ownReplay?.close()
  }

  #replay(): Replayer {
    const { bench, specimen } = this
    return bench.hasCredentials ? (this.#ownReplay ??= bench.openWithoutCredentials(specimen.plan)) : bench.replay
  }

  async #failsUnpatched(): Promise<boolean> {
    const attempt = await this.#replay().replay({ timeoutSeconds: this.bench.allow(this.specimen.step.seconds) })
    return attempt.outcome === 'failed'
  }

  async #fromStart(plan: JobPlan, options: Omit<ReplayOptions, 'timeoutSeconds'>): Promise<ReplayResult> {
    const timeoutSeconds = this.bench.allow(this.specimen.attempt.seconds)
    const replay = this.bench.openWithoutCredentials(plan)
    const attempt = await replay.replay({ ...options, timeoutSeconds, isLast: true }).finally(() => replay.close())
    // A replay that a limit cut short speaks neither for nor against what it tried.
    const limit = attempt.obstacles.find(isLimit)
    if (limit) throw new RefailError('setup', limit.detail)
    return attempt
  }

  #trial(code: string, attempt: ReplayResult, ownOutput?: readonly string[]): VerifiedRun | undefined {
    const { outcome, steps, obstacles, seconds } = attempt
    const last = steps.at(-1)
    if (!last || (outcome !== 'passed' && outcome !== 'failed')) return undefined
    if (obstacles.some(isLimit)) return undefined

    // A diagnosis reads paths against the step's folder, and knows a silent failure by the step's header.
    const { header, workingDirectory } = this.specimen.step
    const output = ownOutput ?? last.output
    const diagnosis = this.bench.diagnose({ ...attempt, steps: [{ ...last, header, workingDirectory, output }] })
    const replay = { commit: this.specimen.commit, outcome, seconds: Math.round(seconds * 10) / 10 }
    return { verified: { code, sha256: sha256Of(code), replay } as Verified, output, diagnosis }
  }
}
