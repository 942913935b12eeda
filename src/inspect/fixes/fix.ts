import { scriptsRunBy } from '../../experiments/step-scripts.js'
import { publicFailure, type Diagnosis } from '../../model/diagnosis.js'
import { optional } from '../../model/errors.js'
import { REVERT, type Fix } from '../../model/inspection.js'
import { failedSteps } from '../../model/plan.js'
import type { StepCollector } from '../../model/replay.js'
import { changesSinceMark, markCheckout, publishable, type Changes } from '../changes.js'
import { scratchFile, timeFor, type InspectionEffects, type ReproducedFailure } from '../effects.js'
import type { PatchVerdict, Verifier } from '../verifier.js'
import { nextFixer, operatorsFix, type FixAttempt } from './choose-fixer.js'

const MAX_FIXERS = 4

interface FixSubject {
  readonly reproduced: ReproducedFailure
  readonly verifier: Verifier
  readonly effects: InspectionEffects
}

/** A fix, and how the step failed with it if it did. */
type TriedFix = Fix & { readonly diagnosis?: Diagnosis }

/** Tries the operator's command, or else the project's own tools and then a revert of the guilty lines. */
export async function findFix(fixCommand: string | undefined, subject: FixSubject): Promise<Fix | undefined> {
  const fix = fixCommand === undefined ? await fixOrRevert(subject) : await tryFix([operatorsFix(fixCommand)], subject)
  if (!fix) return undefined
  const { by, outcome, reason, patch } = fix
  const { laterSteps } = subject.reproduced
  return { by, outcome, reason, patch, stepsNotRun: patch && laterSteps.length > 0 ? laterSteps : undefined }
}

/** The revert has been replayed already, so it is offered even when the fixers run out of time or meet a limit. */
async function fixOrRevert(subject: FixSubject): Promise<TriedFix | undefined> {
  const chaining = chainFixers(subject)
  const tried = await optional(chaining, ({ message }) => subject.effects.logger.debug(`No fixer finished. ${message}`))
  const revert = tried?.outcome === 'verified' ? undefined : await tryRevert(subject)
  // Without a revert, the fixers' result or error is the answer.
  return revert?.outcome === 'verified' ? revert : chaining
}

/** A step stops at its first failing tool, so each fixer's patch may uncover work for another. */
async function chainFixers(subject: FixSubject): Promise<TriedFix | undefined> {
  const { reproduced, effects } = subject
  const chain: FixAttempt[] = []
  let last: TriedFix | undefined
  let { diagnosis } = reproduced
  while (chain.length < MAX_FIXERS && (last?.outcome ?? 'failed') === 'failed') {
    const next = await nextFixer(diagnosis, chain, reproduced, effects)
    if (!next) break
    chain.push(next)
    last = await tryFix(chain, subject)
    diagnosis = last.diagnosis ?? diagnosis
  }
  return last
}

/** Runs the fixers in a copy of the job, and keeps their diff only if a clean replay passes with it. */
async function tryFix(chain: readonly FixAttempt[], subject: FixSubject): Promise<TriedFix> {
  const { reproduced, verifier, effects } = subject
  const by = [...new Set(chain.map((each) => each.by))].join(', ')
  const changes = await changesBy(by, chain, subject)
  if (!changes) return { by, outcome: 'failed' }
  if ('refusal' in changes) return { by, outcome: 'withheld', reason: changes.refusal }
  if (changesStepScript(changes.files, reproduced)) {
    return {
      by,
      outcome: 'withheld',
      reason: 'it changes the script that the step runs, so a pass would prove nothing',
    }
  }
  effects.logger.info('Replaying with the patch applied')
  return fixOf(by, await verifier.patch(changes.patch))
}

async function tryRevert({ reproduced: { revert }, verifier, effects }: FixSubject): Promise<TriedFix | undefined> {
  if (!revert) return undefined
  const changes = publishable(revert.diff, effects.sanitizer)
  return 'patch' in changes ? fixOf(REVERT, await verifier.patch(changes.patch, revert.replay)) : undefined
}

function fixOf(by: string, verdict: PatchVerdict): TriedFix {
  if ('verified' in verdict) return { by, outcome: 'verified', patch: verdict.verified }
  if ('doubt' in verdict) return { by, outcome: 'inconclusive', reason: verdict.doubt }
  return { by, outcome: 'failed', diagnosis: verdict.diagnosis }
}

function changesStepScript(paths: readonly string[], { plan, files, ordinal, diagnosis }: ReproducedFailure): boolean {
  const step = failedSteps(plan).find(({ failedOrdinal }) => failedOrdinal === ordinal)
  const isAtFault = (script: string): boolean => diagnosis.failures.some(({ path }) => path === script)
  return step !== undefined && scriptsRunBy(step, files).some((script) => paths.includes(script) && !isAtFault(script))
}

/** Exit codes are ignored: a linter that fixes one fault and still sees another exits with 1. */
async function changesBy(
  by: string,
  chain: readonly FixAttempt[],
  { reproduced, effects }: FixSubject,
): Promise<Changes | undefined> {
  let changes: Changes | undefined
  const { seconds } = reproduced.replay
  const collector: StepCollector = {
    async prepare(context) {
      const path = scratchFile(context, 'diagnosis.json')
      await context.sandbox.writeFiles([{ path, content: describe(reproduced, effects) }])
      await markCheckout(context, chain.some((each) => each.includesEarlierSteps) ? 'commit' : 'now')
      return { REFAIL_DIAGNOSIS: path, REFAIL_CHECKOUT: context.checkout ?? context.workspace }
    },
    async collect(context) {
      changes = await changesSinceMark(context, effects.sanitizer)
    },
  }
  const script = chain.map((each) => `set +e\n(\nset -e\n${each.script}\n)`).join('\n')
  await effects.replayer.replay({
    // The replay that verifies the patch needs its time too.
    timeoutSeconds: timeFor(effects.budget, 2 * seconds) - seconds,
    instead: { name: `Try a fix with ${by}`, script },
    collectors: [collector],
  })
  return changes
}

/** Sanitized, as an agent will send it to its model. */
function describe({ commit, step, diagnosis }: ReproducedFailure, { sanitizer }: InspectionEffects): string {
  const { name, script, workingDirectory, exitCode } = step
  const { category, excerpt } = diagnosis
  const failures = diagnosis.failures.map(publicFailure)
  const failedStep = { name, script, workingDirectory, exitCode }
  return JSON.stringify(sanitizer.data({ commit, failedStep, category, excerpt, failures }), null, 2)
}
