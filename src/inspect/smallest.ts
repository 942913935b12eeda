import { normalise } from '../diagnose/normalise.js'
import type { Failure } from '../model/diagnosis.js'
import type { Smallest } from '../model/inspection.js'
import { narrowCommands, showsPass } from '../narrow/narrow-commands.js'
import { asInStep, inFolder } from '../narrow/shell-text.js'
import { withoutControls } from '../sanitize/disarm.js'
import type { InspectionEffects, ReproducedFailure } from './effects.js'
import type { VerifiedRun, Verifier } from './verifier.js'

/** Longer than this, a command is no longer something to paste, and `reproduce.sh` serves better. */
const MAX_LINES = 12
/** Pasted as it is, such a command would close the reader's terminal. */
const ENDS_A_SHELL = /(?:^|[;&|{]|\b(?:then|else|do)) {0,40}(?:exit|exec|set -\w+)(?:[ ;]|$)/m

/** The smallest command that was seen to reproduce the failure: one test, its file, its suite, or else the step itself. */
export async function findSmallest(
  reproduced: ReproducedFailure,
  verifier: Verifier,
  effects: InspectionEffects,
): Promise<Smallest | undefined> {
  const trials = new Map<string, VerifiedRun | undefined>()
  const run = async (code: string): Promise<VerifiedRun | undefined> => {
    const isNew = !trials.has(code) && code.split('\n').length <= MAX_LINES
    if (isNew) trials.set(code, await verifier.command(ENDS_A_SHELL.test(code) ? `(\n${code}\n)` : code))
    return trials.get(code)
  }
  const narrowed = await narrow(reproduced, run, effects)
  if (narrowed) return narrowed

  const { script, shell, workingDirectory = '.' } = reproduced.step
  if (script === undefined || !/^(?:ba)?sh$/.test(shell?.[0] ?? '')) return undefined
  const pipefail = shell?.includes('pipefail') && script.includes('|') ? 'set -o pipefail\n' : ''
  const commands = pipefail + script.trim()
  for (const code of [inFolder(workingDirectory, commands), asInStep(commands, reproduced.step, effects.sanitizer)]) {
    const trial = await run(code)
    if (trial && verifier.isSameFailure(trial.diagnosis))
      return { scope: 'step', passesAlone: false, command: trial.verified }
  }
  return undefined
}

async function narrow(
  reproduced: ReproducedFailure,
  run: (code: string) => Promise<VerifiedRun | undefined>,
  effects: InspectionEffects,
): Promise<Smallest | undefined> {
  const [failure] = reproduced.diagnosis.failures
  if (!failure) return undefined
  const { step, files, diagnosis } = reproduced
  const readFile = (path: string): Promise<string | undefined> => effects.readFile(path)
  const request = { failure, step, files, excerpt: diagnosis.excerpt, readFile, sanitizer: effects.sanitizer }
  let passesAlone = false
  for (const { scope, script } of await narrowCommands(request)) {
    const trial = await run(script)
    if (trial?.diagnosis?.failures.some((other) => isSameFailure(failure, other)))
      return { scope, test: failure.test, passesAlone, command: trial.verified }
    if (scope === 'test' && trial && !trial.diagnosis)
      passesAlone ||= showsPass(failure, trial.output.map(withoutControls))
  }
  return undefined
}

/** A test also fails when it lacks what the rest of the step gave it, so its name is not enough. */
function isSameFailure(sought: Failure, other: Failure): boolean {
  const gist = ({ message }: Failure): string => normalise(message.split('\n', 1).join())
  return other.test === sought.test && gist(other) === gist(sought)
}
