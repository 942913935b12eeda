import { normalise } from '../diagnose/normalise.js'
import type { Failure } from '../model/diagnosis.js'
import type { Smallest } from '../model/inspection.js'
import { withoutControls } from '../sanitize/disarm.js'
import { candidatesFor, failedTest } from './candidates.js'
import type { InspectionEffects, ReproducedFailure } from './effects.js'
import { invocationOf } from './invocation.js'
import { exportsOf, inFolder } from './shell-text.js'
import { TEST_RUNNERS } from './test-runners.js'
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
  for (const code of [inFolder(workingDirectory, commands), asInStep(commands, reproduced, effects)]) {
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
  const runner = failure && TEST_RUNNERS.get(failure.tool)
  if (failure?.test === undefined || !runner) return undefined

  const invocation = await invocationOf(runner, reproduced, effects)
  const test = failedTest(failure.test, failure, invocation.folder, reproduced)
  const candidates = candidatesFor(test, runner, invocation, reproduced.files)
  const inContext = (command: string): string => asInStep(invocation.prelude + command, reproduced, effects)
  const found = (
    scope: Smallest['scope'],
    trial: VerifiedRun | undefined,
    passesAlone = false,
  ): Smallest | undefined =>
    trial?.diagnosis?.failures.some((other) => isSameFailure(failure, other))
      ? { scope, test: test.name, passesAlone, command: trial.verified }
      : undefined

  const bare = found('test', await run(inFolder(invocation.folder, candidates.test)))
  if (bare) return bare
  const alone = await run(inContext(candidates.test))
  // That the test needs others is shown only when the same command, but for more tests, fails.
  const passed = alone && !alone.diagnosis && alone.output.some((line) => runner.passed(withoutControls(line), test))
  const fileScope = candidates.file === candidates.suite ? 'suite' : 'file'
  return (
    found('test', alone) ??
    found(fileScope, await run(inContext(candidates.file)), passed) ??
    (passed ? found('suite', await run(inContext(candidates.suite)), passed) : undefined)
  )
}

/** `script` with the step's folder and variables. */
export function asInStep(script: string, { step }: ReproducedFailure, { sanitizer }: InspectionEffects): string {
  return inFolder(step.workingDirectory ?? '.', [...exportsOf(step.variables ?? {}, sanitizer), script].join('\n'))
}

/** A test also fails when it lacks what the rest of the step gave it, so its name is not enough. */
function isSameFailure(sought: Failure, other: Failure): boolean {
  const gist = ({ message }: Failure): string => normalise(message.split('\n', 1).join())
  return other.test === sought.test && gist(other) === gist(sought)
}
