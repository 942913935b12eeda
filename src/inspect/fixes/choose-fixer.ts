import { posix } from 'node:path'
import type { Diagnosis } from '../../model/diagnosis.js'
import { scriptOf } from '../../narrow/shell-text.js'
import { invocationsOf, type ToolInvocation } from '../../narrow/step/invocation.js'
import { quote } from '../../shell/quote.js'
import { commandsOf } from '../../shell/script.js'
import type { InspectionEffects, ReproducedFailure } from '../effects.js'
import { FIXERS, type Fixer } from './fixers.js'

export interface FixAttempt {
  readonly by: string
  /** Starts in the workspace. */
  readonly script: string
  /** The signature of the failure that it was chosen for. */
  readonly signature?: string
  /** Set when what earlier steps did to tracked files is part of the fix. */
  readonly includesEarlierSteps?: boolean
}

const MAX_FILES = 200
const REGENERATION = 'regeneration'
const CHECKS_FOR_CHANGES = /\bgit (?:diff\b.* --(?:exit-code|quiet)|status\b.* (?:--porcelain|-s)\b)/

/** The operator's command, run from the root of the checkout. */
export function operatorsFix(command: string): FixAttempt {
  return { by: 'fix-command', script: `cd "$REFAIL_CHECKOUT"\n${command}` }
}

/** The next fixer to try for the way in which the step fails now. */
export async function nextFixer(
  diagnosis: Diagnosis,
  tried: readonly FixAttempt[],
  { step, files }: ReproducedFailure,
  effects: InspectionEffects,
): Promise<FixAttempt | undefined> {
  const isNew = (name: string): boolean => tried.every(({ by }) => by !== name)
  // A linter's fix may undo a formatter's work, so a fixer runs again when its tool fails after another's fix.
  const last = tried.at(-1)
  const isUndone = (name: string): boolean => last?.by !== name && last?.signature !== diagnosis.signature
  const project = { files, output: [], readFile: (path: string) => effects.readFile(path) }
  const candidates: { fixer: Fixer; invocation: ToolInvocation; rank: number }[] = []
  for (const fixer of FIXERS) {
    const [isNamed, mayApply] = [isNamedBy(diagnosis, fixer), fixer.isLinter === true && mayBeLint(diagnosis)]
    const isDue = isNew(fixer.name) ? isNamed || mayApply : isNamed && isUndone(fixer.name)
    if (!isDue) continue
    const [invocation] = await invocationsOf(fixer, step, project)
    // A program inside `$(…)` is not followed, but the step does run it.
    const isRun =
      invocation.basis === 'step' || commandsOf(step.script ?? '').some(({ program }) => fixer.program.test(program))
    if (isNamed || isRun) candidates.push({ fixer, invocation, rank: 2 * Number(isRun) + Number(isNamed) })
  }
  const [best] = candidates.sort((a, b) => b.rank - a.rank)
  if (best) {
    const script = scriptOf(commandsFor(best, diagnosis), step, effects.sanitizer)
    return { by: best.fixer.name, script, signature: diagnosis.signature }
  }

  const checksForChanges = diagnosis.failures[0]?.tool === 'git diff' || CHECKS_FOR_CHANGES.test(step.script ?? '')
  if (!checksForChanges || !isNew(REGENERATION) || step.script === undefined) return undefined
  // The step, or one before it, has generated the files anew, and they only have to be committed.
  const own = { text: step.script, folder: step.workingDirectory ?? '.', isChainable: false }
  return { by: REGENERATION, script: scriptOf([own], step, effects.sanitizer), includesEarlierSteps: true }
}

/** Output that no parser knows may name the tool anywhere, as in "run gofmt". */
function isNamedBy({ failures: [first], excerpt }: Diagnosis, { fixes }: Fixer): boolean {
  const texts = [
    `${first?.tool ?? ''} ${first?.message ?? ''}`,
    ...(first?.kind === 'test' ? [] : excerpt.map((line) => ` ${line}`)),
  ]
  return texts.some((text) => fixes?.test(text))
}

function mayBeLint({ category, failures }: Diagnosis): boolean {
  return category === 'lint' || failures.every(({ kind }) => kind === 'text')
}

function commandsFor(
  { fixer, invocation: { preparation, folder, launcher, args } }: { fixer: Fixer; invocation: ToolInvocation },
  { failures }: Diagnosis,
): Parameters<typeof scriptOf>[0] {
  const own = args.filter(({ value }) => !fixer.checking?.test(value)).map(({ text }) => text)
  const failed = [...new Set(failures.flatMap(({ path }) => path ?? []))]
    .slice(0, MAX_FILES)
    .map((path) => quote(`./${posix.relative(`/${folder}`, `/${path}`)}`))
  const fallback = fixer.operands === 'failed' ? (failed.length > 0 ? failed : ['.']) : []
  const operands = fixer.operands === 'none' ? [] : own.length > 0 ? own : fallback
  const program = fixer.subcommand ? launcher.replace(...fixer.subcommand) : launcher
  const text = [fixer.variables ?? [], program, fixer.fixing ?? [], operands].flat().join(' ')
  const fix = { text, folder, isChainable: true }
  return [...preparation.filter(({ purpose }) => purpose !== 'unrelated'), fix]
}
