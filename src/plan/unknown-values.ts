import type { Blocker, PlannedStep } from '../model/plan.js'
import type { ContextPath } from '../model/workflow.js'
import { knownResult } from '../workflow/knowledge.js'
import { expressionsIn, referencesOf, type Expression } from '../workflow/syntax.js'
import { blocker, listOf } from './blockers.js'
import type { JobView } from './job-view.js'
import { isLost } from './lost-values.js'
import { expressionsReaching, workTemplates } from './step-text.js'

/** What the steps that will run read, and neither the plan nor a replay knows. */
export function unknownValues(view: JobView, steps: readonly PlannedStep[]): string[] {
  return steps.flatMap((planned) => lostIn(view, planned, allExpressions(view, planned)).map(show))
}

/**
 * Without its matrix values a replay would be of another leg, and without what other jobs gave it, the failing step
 * would be another command.
 */
export function unknownValueBlockers(view: JobView, steps: readonly PlannedStep[]): Blocker[] {
  return steps.flatMap((planned) => {
    const work = planned.failed ? workTemplates(planned.step).flatMap(expressionsIn) : []
    const lost = [
      ...lostIn(view, planned, allExpressions(view, planned)).filter(([context]) => context === 'matrix'),
      ...lostIn(view, planned, work).filter(([context]) => context === 'needs'),
    ]
    if (lost.length === 0) return []
    const message = `"${planned.name}" depends on ${listOf(lost.map(show))}, which neither the API nor the log shows.`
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

function lostIn(view: JobView, { recorded }: PlannedStep, expressions: readonly Expression[]): ContextPath[] {
  const knowledge = { ...view.knowledge, recorded }
  return expressions
    .filter((expression) => knownResult(expression, knowledge) === undefined)
    .flatMap(({ tree }) => referencesOf(tree))
    .filter((reference) => isLost(reference, knowledge, view.job.steps))
}

function show(reference: ContextPath): string {
  return reference.join('.')
}
