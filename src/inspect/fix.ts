import { MAX_CODE_LENGTH, type Fix } from '../model/inspection.js'
import type { StepContext } from '../model/replay.js'
import { reviewPatch } from '../text/patch.js'
import type { InspectionEffects, ReproducedFailure } from './effects.js'
import type { FixAttempt } from './fixers.js'
import { guestFile, scratchFile } from './places.js'
import type { Verifier } from './verifier.js'

/** The operator's command, run from the root of the checkout. */
export function operatorsFix(command: string): FixAttempt {
  return { by: 'fix-command', script: `cd "$REFAIL_CHECKOUT"\n${command}` }
}

/** Lets a fixer loose in a copy of the job, and keeps its diff only if a clean replay passes with it. */
export async function tryFix(
  fix: FixAttempt,
  specimen: ReproducedFailure,
  verifier: Verifier,
  bench: InspectionEffects,
): Promise<Fix> {
  const { by } = fix
  const withheld = (reason: string): Fix => ({ by, outcome: 'withheld', reason })
  const diff = await diffOf(fix, specimen, bench)
  if (diff === 'too-large') return withheld('it is too large')
  if (!diff?.length) return { by, outcome: 'failed' }

  const text = Buffer.from(diff).toString()
  const review = reviewPatch(text)
  if ('refusal' in review) return withheld(review.refusal)
  if (!Buffer.from(text).equals(diff)) return withheld('it is not UTF-8')
  if (!verifier.canPublish(text)) return withheld('it would need redaction')
  bench.say('Replaying with the patch applied')
  const patch = await verifier.patch(text)
  return patch ? { by, outcome: 'verified', patch } : { by, outcome: 'failed' }
}

/** The exit code is ignored: a linter that mends one fault and still sees another exits with 1. */
async function diffOf(
  { by, script }: FixAttempt,
  specimen: ReproducedFailure,
  bench: InspectionEffects,
): Promise<Uint8Array | 'too-large' | undefined> {
  let diff: Uint8Array | 'too-large' | undefined
  const { seconds } = specimen.attempt
  const diagnosisFile = (scene: StepContext): string => scratchFile(scene, 'diagnosis.json')
  await bench.replay.replay({
    // The replay that verifies the patch needs its time too.
    timeoutSeconds: bench.allow(2 * seconds) - seconds,
    instead: { name: `Try a fix with ${by}`, script },
    envFor: (scene) => ({ REFAIL_DIAGNOSIS: diagnosisFile(scene), REFAIL_CHECKOUT: scene.checkout ?? scene.workspace }),
    beforehand: async (scene) => {
      await scene.sandbox.writeFiles([{ path: diagnosisFile(scene), content: describe(specimen, bench) }])
      await changes('mark', scene, bench)
    },
    afterwards: async (scene) => {
      const path = scratchFile(scene, 'changes.patch')
      if (await changes('diff', scene, bench)) diff = (await scene.sandbox.readFiles([path], MAX_CODE_LENGTH)).get(path)
    },
  })
  return diff
}

async function changes(action: 'mark' | 'diff', scene: StepContext, bench: InspectionEffects): Promise<boolean> {
  const { sandbox, checkout, workspace } = scene
  const argv = ['/bin/sh', guestFile(scene, 'changes.sh'), action, scratchFile(scene, '.')]
  const command = { argv, cwd: checkout ?? workspace, env: sandbox.env, timeoutSeconds: bench.allow(0) }
  return (await sandbox.run(command)).exitCode === 0
}

/** Sanitized, as an agent will send it to its model. */
function describe({ commit, step, diagnosis }: ReproducedFailure, { sanitizer }: InspectionEffects): string {
  const { name, script, workingDirectory, exitCode } = step
  const { category, excerpt, failures } = diagnosis
  const failedStep = { name, script, workingDirectory, exitCode }
  return JSON.stringify(sanitizer.data({ commit, failedStep, category, excerpt, failures }), null, 2)
}
