import { fullName } from '../model/names.js'
import type { Risk } from '../model/plan.js'
import type { ShellCommand } from '../model/shell.js'
import type { RunStep, Step, UsesStep } from '../model/workflow.js'
import { commandsOf } from '../shell/script.js'
import { knownCondition, knownText, partialText, withContexts, withEnv, type Knowledge } from '../workflow/knowledge.js'
import { parseTemplate } from '../workflow/syntax.js'
import { entryOf, keepValues, textOf, valueAt } from '../workflow/values.js'
import type { ActionCatalog } from './action-catalog.js'
import { roleOf } from './action-roles.js'
import { UNKNOWN_VALUE } from './parse-step.js'
import { actionRequirement, scriptRequirement, type Requirement } from './requirements.js'
import { findingsIn } from './risks.js'

/** What a step holds, as far as it can be read without running it. */
export interface Inspection {
  /** The commands of the step's own script. */
  readonly commands: readonly ShellCommand[]
  /** The step's own. */
  readonly requirement?: Requirement
  /** Those of the steps within a composite action. */
  readonly nested: readonly Requirement[]
  readonly risks: readonly Risk[]
  /** Actions whose definition could not be read. */
  readonly unread: readonly string[]
}

export interface Setting {
  /** The file that holds the step. */
  readonly path: string
  readonly knowledge: Knowledge
  readonly catalog: ActionCatalog
  readonly failed: boolean
  readonly defaultShell?: string
  /** The job's container runs its steps as root. */
  readonly asRoot: boolean
}

interface Within extends Setting {
  readonly thirdParty: boolean
  readonly depth: number
  /** Shared by all that lies within one step of the job, where composite actions may multiply. */
  readonly budget: { steps: number }
}

/** The runner's own limit. */
const MAX_DEPTH = 9
const MAX_NESTED_STEPS = 500
const MAX_CODE_LENGTH = 300
const NOTHING: Inspection = { commands: [], nested: [], risks: [], unread: [] }

export function inspectStep(step: Step, setting: Setting): Promise<Inspection> {
  return inspect(step, { ...setting, thirdParty: false, depth: 0, budget: { steps: MAX_NESTED_STEPS } })
}

async function inspect(step: Step, within: Within): Promise<Inspection> {
  if (step.kind === 'run') return inspectScript(step, within)
  // An action with a role is skipped or stood in for, unless it is the one that failed.
  return step.kind === 'uses' && (within.failed || !roleOf(step.action)) ? inspectAction(step, within) : NOTHING
}

function inspectScript(step: RunStep, { knowledge, path, defaultShell, asRoot, thirdParty }: Within): Inspection {
  const { text, origins } = substituted(step, knowledge)
  const commands = commandsOf(text, step.shell === undefined ? defaultShell : knownText(step.shell, knowledge))
  const lines = text.split('\n')
  const risks = new Map<string, Risk>()
  for (const command of commands) {
    for (const finding of findingsIn(command)) {
      const line = Math.min(step.scriptLine + (origins[command.line] ?? 0), step.scriptEndLine ?? Infinity)
      const code = (lines[command.line] ?? '').trim().slice(0, MAX_CODE_LENGTH)
      const needsConfirmation = finding.needsConfirmation && !thirdParty
      risks.set(`${command.line} ${finding.message}`, { ...finding, needsConfirmation, code, path, line })
    }
  }
  return { ...NOTHING, commands, risks: [...risks.values()], requirement: scriptRequirement(commands, asRoot) }
}

/** The script with what is known put in, and for each of its lines the line of the template that it comes from. */
function substituted({ script }: RunStep, knowledge: Knowledge): { text: string; origins: number[] } {
  const written = parseTemplate(script)
  const parts = partialText(script, knowledge).map((part) => (typeof part === 'string' ? part : UNKNOWN_VALUE))
  const breaksIn = (text: string): number => text.split('\n').length - 1
  const origins = [0]
  let line = 0
  for (const [index, part] of written.entries()) {
    const isLiteral = typeof part === 'string'
    for (let left = breaksIn(parts[index] ?? ''); left > 0; left--) origins.push(isLiteral ? ++line : line)
    if (!isLiteral) line += breaksIn(part.source)
  }
  return { text: parts.join(''), origins }
}

async function inspectAction(step: UsesStep, within: Within): Promise<Inspection> {
  const requirement = actionRequirement(step)
  if (requirement) return { ...NOTHING, requirement }
  const action =
    within.depth < MAX_DEPTH && within.budget.steps > 0 ? await within.catalog.find(step.action) : undefined
  if (!action) return { ...NOTHING, unread: [step.uses] }
  const { inputs, runs } = action.definition
  if (runs.using === 'docker') return { ...NOTHING, requirement: { kind: 'container-action', by: step.uses } }
  if (runs.using === 'node') return NOTHING

  const given = (name: string): string => entryOf(step.with, name) ?? entryOf(inputs, name) ?? ''
  const values = keepValues({ ...inputs, ...step.with }, (_, name) => knownText(given(name), within.knowledge))
  const complete = within.knowledge.complete.filter((context) => context !== 'inputs')
  const knowledge = withContexts({ ...within.knowledge, complete, recorded: {} }, { inputs: values })
  const thirdParty = within.thirdParty || isOfAnotherRepository(step, knowledge)
  const inner = { ...within, path: action.path, depth: within.depth + 1, thirdParty }

  const children: Inspection[] = []
  within.budget.steps -= runs.steps.length
  for (const child of runs.steps.filter(
    (each) => knownCondition(each.if, withContexts(knowledge, { env: {} })) !== false,
  )) {
    children.push(await inspect(child, { ...inner, knowledge: withEnv(knowledge, [child.env]) }))
  }
  return {
    commands: [],
    nested: children.flatMap((child) => [child.requirement ?? [], child.nested].flat()),
    risks: children.flatMap((child) => child.risks),
    unread: children.flatMap((child) => child.unread),
  }
}

function isOfAnotherRepository({ action }: UsesStep, { contexts }: Knowledge): boolean {
  const own = textOf(valueAt(contexts, ['github', 'repository']) ?? '')
  return action.kind === 'remote' && fullName(action.repository).toLowerCase() !== own.toLowerCase()
}
