import { scriptsRunBy } from '../experiments/step-scripts.js'
import { publicFailure } from '../model/diagnosis.js'
import { MAX_CODE_LENGTH, type Fix } from '../model/inspection.js'
import { failedSteps } from '../model/plan.js'
import type { StepCollector, StepContext } from '../model/replay.js'
import { reviewPatch } from '../text/patch.js'
import { guestFile, scratchFile, timeFor, type InspectionEffects, type ReproducedFailure } from './effects.js'
import type { FixAttempt } from './fixers.js'
import type { Verifier } from './verifier.js'

/** The operator's command, run from the root of the checkout. */
export function operatorsFix(command: string): FixAttempt {
  return { by: 'fix-command', script: `cd "$REFAIL_CHECKOUT"\n${command}` }
}

/** Runs a fixer in a copy of the job, and keeps its diff only if a clean replay passes with it. */
export async function tryFix(
  fix: FixAttempt,
  reproduced: ReproducedFailure,
  verifier: Verifier,
  effects: InspectionEffects,
): Promise<Fix> {
  const { by } = fix
  const withheld = (reason: string): Fix => ({ by, outcome: 'withheld', reason })
  const diff = await diffOf(fix, reproduced, effects)
  if (diff === 'too-large') return withheld('it is too large')
  if (!diff?.length) return { by, outcome: 'failed' }

  const text = Buffer.from(diff).toString()
  const review = reviewPatch(text)
  if ('refusal' in review) return withheld(review.refusal)
  if (changesStepScript(review.files, reproduced))
    return withheld('it changes the script that the step runs, so a pass would prove nothing')
  if (!Buffer.from(text).equals(diff)) return withheld('it is not UTF-8')
  if (!verifier.canPublish(text)) return withheld('it would need redaction')
  effects.logger.info('Replaying with the patch applied')
  const patch = await verifier.patch(text)
  return patch ? { by, outcome: 'verified', patch } : { by, outcome: 'failed' }
}

function changesStepScript(paths: readonly string[], { plan, files, ordinal, diagnosis }: ReproducedFailure): boolean {
  const step = failedSteps(plan).find(({ failedOrdinal }) => failedOrdinal === ordinal)
  const isAtFault = (script: string): boolean => diagnosis.failures.some(({ path }) => path === script)
  return step !== undefined && scriptsRunBy(step, files).some((script) => paths.includes(script) && !isAtFault(script))
}

/** The exit code is ignored: a linter that fixes one fault and still sees another exits with 1. */
async function diffOf(
  { by, script }: FixAttempt,
  reproduced: ReproducedFailure,
  effects: InspectionEffects,
): Promise<Uint8Array | 'too-large' | undefined> {
  let diff: Uint8Array | 'too-large' | undefined
  const { seconds } = reproduced.replay
  const collector: StepCollector = {
    async prepare(context) {
      const path = scratchFile(context, 'diagnosis.json')
      await context.sandbox.writeFiles([{ path, content: describe(reproduced, effects) }])
      await changes('mark', context, effects)
      return { REFAIL_DIAGNOSIS: path, REFAIL_CHECKOUT: context.checkout ?? context.workspace }
    },
    async collect(context) {
      const path = scratchFile(context, 'changes.patch')
      if (await changes('diff', context, effects))
        diff = (await context.sandbox.readFiles([path], MAX_CODE_LENGTH)).get(path)
    },
  }
  await effects.replayer.replay({
    // The replay that verifies the patch needs its time too.
    timeoutSeconds: timeFor(effects.budget, 2 * seconds) - seconds,
    instead: { name: `Try a fix with ${by}`, script },
    collectors: [collector],
  })
  return diff
}

async function changes(action: 'mark' | 'diff', context: StepContext, effects: InspectionEffects): Promise<boolean> {
  const { sandbox, checkout, workspace } = context
  const argv = ['/bin/sh', guestFile(context, 'changes.sh'), action, scratchFile(context, '.')]
  const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: timeFor(effects.budget, 0) }
  return (await sandbox.run(command)).exitCode === 0
}

/** Sanitized, as an agent will send it to its model. */
function describe({ commit, step, diagnosis }: ReproducedFailure, { sanitizer }: InspectionEffects): string {
  const { name, script, workingDirectory, exitCode } = step
  const { category, excerpt } = diagnosis
  const failures = diagnosis.failures.map(publicFailure)
  const failedStep = { name, script, workingDirectory, exitCode }
  return JSON.stringify(sanitizer.data({ commit, failedStep, category, excerpt, failures }), null, 2)
}
