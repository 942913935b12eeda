import { isRefailError, messageOf } from '../model/errors.js'
import type { Inspection, Instructions } from '../model/inspection.js'
import type { Settings } from '../settings/settings.js'
import type { InspectionEffects, ReproducedFailure } from './effects.js'
import { findFix } from './fixes/fix.js'
import { outputOfLastStep, recipeOf, reproduceScript } from './reproduce-script.js'
import { findSmallest } from './smallest.js'
import { probeValues } from './values/probe.js'
import { Verifier } from './verifier.js'

export type InspectionFindings = Omit<Inspection, 'instructions'> & Pick<Instructions, 'script' | 'actions'>

/** Runs the inspections, cheapest first. A pass means something only if the failure `alwaysFails` otherwise. */
export async function inspect(
  reproduced: ReproducedFailure,
  { alwaysFails, settings }: { alwaysFails: boolean; settings: Pick<Settings, 'experiments' | 'fix-command'> },
  effects: InspectionEffects,
): Promise<InspectionFindings> {
  const { experiments, 'fix-command': fixCommand } = settings
  const verifier = new Verifier(reproduced, effects)
  const recipe = recipeOf(reproduced)
  const notes: string[] = []

  /** Whatever goes wrong here, even a fault of refail's own, costs one section and never the verdict. */
  async function section<T>(title: string, isWanted: boolean, work: () => Promise<T>): Promise<T | undefined> {
    try {
      return isWanted ? await work() : undefined
    } catch (error) {
      if (isRefailError(error, 'interrupted')) throw error
      notes.push(`${title} was left out. ${messageOf(error)}`)
      return undefined
    }
  }

  async function script(): Promise<Instructions['script']> {
    const code = reproduceScript(recipe, reproduced, effects.sanitizer)
    if (!verifier.canPublish(code)) throw new Error("The job's commands are too long, or would need redaction.")
    const trial = await verifier.script(code, recipe.setUp, (output) => outputOfLastStep(recipe, output))
    const cameBack = recipe.isNarrowed
      ? verifier.hasFirstFailure(trial?.diagnosis)
      : verifier.isSameFailure(trial?.diagnosis)
    if (trial && cameBack) return trial.verified
    throw new Error('It did not make the failure come back in a fresh container.')
  }

  const wantsFix = fixCommand !== undefined || experiments.includes('fix')
  if (fixCommand !== undefined && !alwaysFails)
    notes.push('`fix-command` did not run, as the step did not fail every time.')
  try {
    return {
      smallest: await section('The smallest command', alwaysFails && experiments.includes('narrow'), () =>
        findSmallest(reproduced, verifier, effects),
      ),
      values: await section('The probe for values', experiments.includes('values'), () =>
        probeValues(reproduced, effects),
      ),
      fix: await section('The fix', alwaysFails && wantsFix, () =>
        findFix(fixCommand, { reproduced, verifier, effects }),
      ),
      script: await section('`reproduce.sh`', experiments.includes('instructions') && recipe.steps.length > 0, script),
      actions: [...recipe.actions],
      notes,
    }
  } finally {
    await verifier.close()
  }
}
