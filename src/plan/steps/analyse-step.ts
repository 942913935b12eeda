import { fullName } from '../../model/names.js'
import type { Risk } from '../../model/plan.js'
import type { ShellCommand } from '../../model/shell.js'
import type { RunStep, Step, UsesStep } from '../../model/workflow.js'
import { commandsOf } from '../../shell/script.js'
import {
  knownCondition,
  knownText,
  partialText,
  withContexts,
  withEnv,
  type PartialScope,
} from '../../workflow/partial-evaluation.js'
import { parseTemplate } from '../../workflow/syntax.js'
import { entryOf, keepValues, textOf, valueAt } from '../../workflow/values.js'
import { WorkflowError } from '../../workflow/workflow-error.js'
import type { ActionCatalog } from '../actions/catalog.js'
import { roleOf } from '../actions/roles.js'
import { UNKNOWN_VALUE } from './parse-step.js'
import { actionRequirement, scriptRequirement, type Requirement } from './requirements.js'
import { risksIn } from './risks.js'

/** What can be learned about a step without running it. */
export interface StepAnalysis {
  /** The commands of the step's own script. */
  readonly commands: readonly ShellCommand[]
  /** The step's own requirement. */
  readonly requirement?: Requirement
  /** The requirements of the steps within a composite action. */
  readonly nested: readonly Requirement[]
  readonly risks: readonly Risk[]
  /** The actions whose definition could not be read. */
  readonly unread: readonly string[]
  /** For each of those actions whose definition is invalid, what is wrong with it. */
  readonly problems: readonly string[]
}

export interface AnalysisOptions {
  /** The file that holds the step. */
  readonly path: string
  readonly scope: PartialScope
  readonly catalog: ActionCatalog
  readonly failed: boolean
  readonly defaultShell?: string
  /** Whether the job's container runs its steps as root. */
  readonly asRoot: boolean
}

interface NestedOptions extends AnalysisOptions {
  readonly thirdParty: boolean
  readonly depth: number
  /** Limits the nested steps analysed for one step of the job, since composite actions can multiply them. */
  readonly budget: { steps: number }
}

/** The runner nests composite actions no deeper than this. */
const MAX_DEPTH = 9
const MAX_NESTED_STEPS = 500
const MAX_RISKY_LINE_LENGTH = 300
const NOTHING: StepAnalysis = { commands: [], nested: [], risks: [], unread: [], problems: [] }

export function analyseStep(step: Step, options: AnalysisOptions): Promise<StepAnalysis> {
  return analyse(step, { ...options, thirdParty: false, depth: 0, budget: { steps: MAX_NESTED_STEPS } })
}

async function analyse(step: Step, options: NestedOptions): Promise<StepAnalysis> {
  if (step.kind === 'run') return analyseScript(step, options)
  // An action with a role is skipped or replaced by a stand-in, unless it is the one that failed.
  return step.kind === 'uses' && (options.failed || !roleOf(step.action)) ? analyseAction(step, options) : NOTHING
}

function analyseScript(step: RunStep, { scope, path, defaultShell, asRoot, thirdParty }: NestedOptions): StepAnalysis {
  const { text, origins } = substituted(step, scope)
  const commands = commandsOf(text, step.shell === undefined ? defaultShell : knownText(step.shell, scope))
  const lines = text.split('\n')
  const risks = new Map<string, Risk>()
  for (const command of commands) {
    for (const risk of risksIn(command)) {
      const line = Math.min(step.scriptLine + (origins[command.line] ?? 0), step.scriptEndLine ?? Infinity)
      const code = (lines[command.line] ?? '').trim().slice(0, MAX_RISKY_LINE_LENGTH)
      const needsConfirmation = risk.needsConfirmation && !thirdParty
      risks.set(`${command.line} ${risk.message}`, { ...risk, needsConfirmation, code, path, line })
    }
  }
  return { ...NOTHING, commands, risks: [...risks.values()], requirement: scriptRequirement(commands, asRoot) }
}

/** The script with known expressions substituted, and for each of its lines the template's line that produced it. */
function substituted({ script }: RunStep, scope: PartialScope): { text: string; origins: number[] } {
  const written = parseTemplate(script)
  const parts = partialText(script, scope).map((part) => (typeof part === 'string' ? part : UNKNOWN_VALUE))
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

async function analyseAction(step: UsesStep, options: NestedOptions): Promise<StepAnalysis> {
  const requirement = actionRequirement(step)
  if (requirement) return { ...NOTHING, requirement }
  const action =
    options.depth < MAX_DEPTH && options.budget.steps > 0 ? await options.catalog.find(step.action) : undefined
  if (!action) return { ...NOTHING, unread: [step.uses] }
  if (action instanceof WorkflowError) {
    return { ...NOTHING, unread: [step.uses], problems: [`The action \`${step.uses}\` is invalid. ${action.message}`] }
  }
  const { inputs, runs } = action.definition
  if (runs.using === 'docker') return { ...NOTHING, requirement: { kind: 'container-action', by: step.uses } }
  if (runs.using === 'node') return NOTHING

  const given = (name: string): string => entryOf(step.with, name) ?? entryOf(inputs, name) ?? ''
  const values = keepValues({ ...inputs, ...step.with }, (_, name) => knownText(given(name), options.scope))
  const complete = options.scope.complete.filter((context) => context !== 'inputs')
  const scope = withContexts({ ...options.scope, complete, recorded: {} }, { inputs: values })
  const thirdParty = options.thirdParty || isOfAnotherRepository(step, scope)
  const inner = { ...options, path: action.path, depth: options.depth + 1, thirdParty }

  const children: StepAnalysis[] = []
  options.budget.steps -= runs.steps.length
  for (const child of runs.steps.filter(
    (each) => knownCondition(each.if, withContexts(scope, { env: {} })) !== false,
  )) {
    children.push(await analyse(child, { ...inner, scope: withEnv(scope, [child.env]) }))
  }
  return {
    commands: [],
    nested: children.flatMap((child) => [child.requirement ?? [], child.nested].flat()),
    risks: children.flatMap((child) => child.risks),
    unread: children.flatMap((child) => child.unread),
    problems: children.flatMap((child) => child.problems),
  }
}

function isOfAnotherRepository({ action }: UsesStep, { contexts }: PartialScope): boolean {
  const own = textOf(valueAt(contexts, ['github', 'repository']) ?? '')
  return action.kind === 'remote' && fullName(action.repository).toLowerCase() !== own.toLowerCase()
}
