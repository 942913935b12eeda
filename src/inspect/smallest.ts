import { outcomeOf } from '../diagnose/compare.js'
import { diagnose } from '../diagnose/diagnose.js'
import type { FailureOutcome } from '../model/diagnosis.js'
import type { Smallest } from '../model/inspection.js'
import { narrowCommands, standaloneScript } from '../narrow/narrow-commands.js'
import { asInStep, inFolder } from '../narrow/shell-text.js'
import type { InspectionEffects, ReproducedFailure } from './effects.js'
import type { VerifiedRun, Verifier } from './verifier.js'

/** Longer than this, a command is no longer something to paste, and `reproduce.sh` serves better. */
const MAX_LINES = 12
/** The reader already knows the step's own script, so verifying it is not worth a longer run than this. */
const MAX_STEP_SECONDS = 30
/** Pasted as it is, such a command would close the reader's terminal. */
const ENDS_A_SHELL = /(?:^|[;&|{]|\b(?:then|else|do)) {0,40}(?:exit|exec|set -\w+)(?:[ ;]|$)/m

/** The smallest command that was seen to reproduce the failure: one test, its file, or else the step itself. */
export async function findSmallest(
  reproduced: ReproducedFailure,
  verifier: Verifier,
  effects: InspectionEffects,
): Promise<Smallest | undefined> {
  return (await narrow(reproduced, verifier, effects)) ?? (await wholeStep(reproduced, verifier, effects))
}

async function narrow(
  { step, files, diagnosis, narrow: known }: ReproducedFailure,
  verifier: Verifier,
  effects: InspectionEffects,
): Promise<Smallest | undefined> {
  const [failure] = diagnosis.failures
  if (!failure) return undefined
  const readFile = (path: string): Promise<string | undefined> => effects.readFile(path)
  const request = { failure, step, files, excerpt: diagnosis.excerpt, readFile, sanitizer: effects.sanitizer }
  const others = (await narrowCommands(request)).filter(({ script }) => script !== known?.script)
  const outcomeIn = (run: VerifiedRun): FailureOutcome =>
    outcomeOf(
      failure,
      diagnosis,
      run.diagnosis ?? diagnose({ header: step.header, output: run.output, files, passed: true }),
    )

  // Only a run of the test by itself can show that its failure depends on other tests.
  const alone = known && known.scope !== 'test' ? others.find(({ scope }) => scope === 'test') : undefined
  let passesAlone = false
  for (const command of new Set([alone ?? [], known ?? [], others].flat())) {
    const { scope } = command
    const run = await tryCommand(standaloneScript(command), verifier)
    const outcome = run && outcomeIn(run)
    if (run && outcome === 'same')
      return { scope, test: failure.test, passesAlone: passesAlone && scope !== 'test', command: run.verified }
    passesAlone ||= scope === 'test' && outcome === 'passed'
  }
  return undefined
}

async function wholeStep(
  { step }: ReproducedFailure,
  verifier: Verifier,
  { sanitizer }: InspectionEffects,
): Promise<Smallest | undefined> {
  const { script, shell, seconds, workingDirectory = '.' } = step
  if (script === undefined || seconds > MAX_STEP_SECONDS || !/^(?:ba)?sh$/.test(shell?.[0] ?? '')) return undefined
  const pipefail = shell?.includes('pipefail') && script.includes('|') ? 'set -o pipefail\n' : ''
  const commands = pipefail + script.trim()
  // Without its variables a step may build everything again, so they are left out only when there are too many.
  const code = [asInStep(commands, step, sanitizer), inFolder(workingDirectory, commands)].find(isShort)
  const run = code === undefined ? undefined : await tryCommand(code, verifier)
  return run && verifier.isSameFailure(run.diagnosis)
    ? { scope: 'step', passesAlone: false, command: run.verified }
    : undefined
}

async function tryCommand(code: string, verifier: Verifier): Promise<VerifiedRun | undefined> {
  return isShort(code) ? verifier.command(ENDS_A_SHELL.test(code) ? `(\n${code}\n)` : code) : undefined
}

function isShort(code: string): boolean {
  return code.split('\n').length <= MAX_LINES
}
