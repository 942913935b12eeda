import type { Blocker, PlannedStep } from '../model/plan.js'
import type { ContextPath } from '../model/workflow.js'
import { knownResult } from '../workflow/knowledge.js'
import { contextPathsOf, expressionsIn, type Expression } from '../workflow/syntax.js'
import { blocker, listOf } from './blockers.js'
import type { JobView } from './job-view.js'
import { isUnavailable } from './lost-values.js'
import { expressionsReaching, workTemplates } from './step-text.js'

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
