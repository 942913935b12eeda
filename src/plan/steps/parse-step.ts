import type { PlannedStep } from '../../model/plan.js'
import type { ShellCommand } from '../../model/shell.js'
import type { Step } from '../../model/workflow.js'
import { commandsOf } from '../../shell/script.js'
import { stepReferences } from '../../workflow/references.js'
import { parseTemplate } from '../../workflow/syntax.js'

/** Replaces an expression whose value is not known before the script is parsed. */
export const UNKNOWN_VALUE = '…'

/** A step's commands and references, without evaluating any of its expressions. */
export function parseStep(step: Step): Pick<PlannedStep, 'commands' | 'references'> {
  return { commands: writtenCommands(step), references: stepReferences(step) }
}

/** The commands of a step's script, with every expression treated as unknown. */
export function writtenCommands(step: Step): ShellCommand[] {
  if (step.kind !== 'run') return []
  const parts = parseTemplate(step.script).map((part) => (typeof part === 'string' ? part : UNKNOWN_VALUE))
  return commandsOf(parts.join(''), step.shell)
}
