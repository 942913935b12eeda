import type { Blocker, PlannedStep } from '../model/plan.js'
import { knownText } from '../workflow/knowledge.js'
import { expressionsIn, referencesOf, type Expression, type Reference } from '../workflow/syntax.js'
import { blocker, listOf } from './blockers.js'
import type { JobView } from './job-view.js'
import { isLost } from './lost-values.js'
import { expressionsReaching, workTemplates } from './step-text.js'

/** What the steps that will run read, and neither the plan nor a replay knows. */
export function unknownValues(view: JobView, steps: readonly PlannedStep[]): string[] {
  return steps.flatMap((planned) => lostIn(view, planned, expressionsReaching(planned.step, view.env)).map(show))
}

/**
 * Without its matrix values a replay would be of another leg, and without what other jobs gave it, the failing step
 * would be another command.
 */
export function unknownValueBlockers(view: JobView, steps: readonly PlannedStep[]): Blocker[] {
  return steps.flatMap((planned) => {
    const lost = lostIn(view, planned, workTemplates(planned.step).flatMap(expressionsIn)).filter(
      ([context]) => context === 'matrix' || (context === 'needs' && planned.failed),
    )
    if (lost.length === 0) return []
    const message = `"${planned.name}" depends on ${listOf(lost.map(show))}, and neither the API nor the log shows the value.`
    return [blocker('unknown-value', message, { path: view.workflow.path, line: planned.step.line })]
  })
}

function lostIn(view: JobView, { recorded }: PlannedStep, expressions: readonly Expression[]): Reference[] {
  const knowledge = { ...view.knowledge, recorded }
  return expressions
    .filter(({ source }) => knownText(`\${{ ${source} }}`, knowledge) === undefined)
    .flatMap(({ tree }) => referencesOf(tree))
    .filter((reference) => isLost(reference, knowledge, view.job.steps))
}

function show(reference: Reference): string {
  return reference.join('.')
}
