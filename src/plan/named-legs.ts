import type { PartialText } from '../workflow/knowledge.js'
import type { JobDefinition } from '../workflow/workflow-definition.js'
import { hasSteps } from './job-view.js'
import type { Leg } from './legs.js'
import { withBindings } from './lost-values.js'
import { matchName } from './name-match.js'

/** A placeholder for the name of a job in a workflow file that was not read. */
const OTHER_JOB = { source: 'github.job' }

/** The legs that GitHub may have shown under this name, each with the values that the name reveals. */
export function legsNamed(legs: readonly Leg[], name: string): Leg[] {
  const found: Leg[] = []
  for (const form of ['likely', 'loose', 'unlabelled'] as const) {
    // A less likely form is tried only for jobs of which no leg has matched yet.
    const settled = new Set<JobDefinition>(found.map(({ job }) => job))
    for (const leg of legs.filter(({ job }) => !settled.has(job))) {
      const bindings = fullNames(leg, leg.name[form])
        .map((pattern) => matchName(pattern, name))
        .find(Boolean)
      if (bindings) found.push(withBindings(leg, bindings))
    }
  }
  return found
}

function fullNames(leg: Leg, own: PartialText): PartialText[] {
  if (!hasSteps(leg)) return [[...own, ' / ', OTHER_JOB]]
  const mayHaveCaller = !leg.called && leg.workflow.events.includes('workflow_call')
  return mayHaveCaller ? [own, [OTHER_JOB, ' / ', ...own]] : [own]
}
