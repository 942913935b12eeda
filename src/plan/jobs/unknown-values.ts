import type { Json, JsonObject } from '../../model/json.js'
import type { Blocker, PlannedStep } from '../../model/plan.js'
import type { ContextPath, Step } from '../../model/workflow.js'
import { typedInput } from '../../workflow/inputs.js'
import { isKnown, knownResult, withContexts, type PartialScope } from '../../workflow/partial-evaluation.js'
import {
  contextPathsOf,
  expressionsIn,
  parseExpression,
  plainContextPath,
  type Expression,
} from '../../workflow/syntax.js'
import { entryOf, withValueAt } from '../../workflow/values.js'
import type { Bindings } from '../matching/text-match.js'
import { blocker, listOf } from '../messages.js'
import { expressionsReaching, workTemplates } from '../steps/step-text.js'
import { treatmentOf } from '../steps/treatment.js'
import type { JobView } from './job-view.js'
import type { Leg } from './legs.js'

/** The contexts that GitHub fills before a job starts, and that the API does not show. */
export const PLANNED_CONTEXTS = ['matrix', 'strategy', 'inputs', 'needs', 'vars']

/** The keys of `github` that describe the machine and the step, for which a replay has its own values. */
const SET_BY_REPLAY = /^(?:action\w*|env|event_path|job|output|path|state|step_summary|token|workspace)$/i

export function isAboutTheRun([context, key]: ContextPath): boolean {
  return context === 'github' && key !== undefined && !SET_BY_REPLAY.test(key)
}

/** Whether a replay cannot obtain the value by itself. */
export function isUnavailable(reference: ContextPath, scope: PartialScope, steps: readonly Step[]): boolean {
  const [context, id, member, output = ''] = reference
  if (PLANNED_CONTEXTS.includes(context) || isAboutTheRun(reference)) return !isKnown(reference, scope)
  // A replay has no caches, so it must see a miss whatever the original saw.
  if (context !== 'steps' || member !== 'outputs' || /cache/i.test(output)) return false
  const source = steps.find((step) => step.id?.toLowerCase() === id?.toLowerCase())
  return source !== undefined && treatmentOf(source, { failed: false }).kind === 'skip'
}

/** Stores values read from a job's name or log in the contexts, if their expression is one unknown context entry. */
export function withBindings<L extends Leg>(leg: L, bindings: Bindings): L {
  let contexts: JsonObject = leg.scope.contexts
  for (const [source, text] of bindings) {
    const reference = plainContextPath(parseExpression(source).tree)
    if (!reference || reference.length < 2 || !PLANNED_CONTEXTS.includes(reference[0])) continue
    if (!isKnown(reference, { ...leg.scope, contexts }))
      contexts = withValueAt(contexts, reference, typed(text, reference, leg))
  }
  return { ...leg, scope: withContexts(leg.scope, contexts) }
}

function typed(text: string, [context, name = '']: ContextPath, { inputs }: Leg): Json {
  if (context === 'inputs') return typedInput(text, entryOf(inputs, name)?.type)
  return context === 'matrix' && (text === 'true' || text === 'false') ? text === 'true' : text
}

/** The values that the steps read, and that neither the plan nor a replay can supply. */
export function unknownValues(view: JobView, steps: readonly PlannedStep[]): string[] {
  return steps.flatMap((planned) => unavailableIn(view, planned, allExpressions(view, planned)).map(show))
}

/**
 * Two kinds of unknown value block a replay. Without its matrix values it would replay a different leg, and without
 * other jobs' outputs the failing step would run a different command.
 */
export function unknownValueBlockers(view: JobView, steps: readonly PlannedStep[]): Blocker[] {
  return steps.flatMap((planned) => {
    const work = planned.failed ? workTemplates(planned.step).flatMap(expressionsIn) : []
    const missing = [
      ...unavailableIn(view, planned, allExpressions(view, planned)).filter(([context]) => context === 'matrix'),
      ...unavailableIn(view, planned, work).filter(([context]) => context === 'needs'),
    ]
    if (missing.length === 0) return []
    const message = `"${planned.name}" depends on ${listOf(missing.map(show))}, which neither the API nor the log shows.`
    return [blocker('unknown-value', message, { path: view.workflow.path, line: planned.step.line })]
  })
}

function allExpressions({ env, job: { defaults } }: JobView, { step }: PlannedStep): Expression[] {
  return expressionsReaching(
    step.kind === 'run'
      ? {
          ...step,
          shell: step.shell ?? defaults.shell,
          workingDirectory: step.workingDirectory ?? defaults.workingDirectory,
        }
      : step,
    env,
  )
}

function unavailableIn(view: JobView, { recorded }: PlannedStep, expressions: readonly Expression[]): ContextPath[] {
  const scope = { ...view.scope, recorded }
  return expressions
    .filter((expression) => knownResult(expression, scope) === undefined)
    .flatMap(({ tree }) => contextPathsOf(tree))
    .filter((reference) => isUnavailable(reference, scope, view.job.steps))
}

function show(reference: ContextPath): string {
  return reference.join('.')
}
