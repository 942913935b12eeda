import { ELLIPSIS } from '../../workflow/job-name.js'
import { isFullyKnown, type PartialText } from '../../workflow/partial-evaluation.js'
import type { JobDefinition } from '../../workflow/workflow-definition.js'
import { hasSteps } from '../jobs/job-view.js'
import type { Leg } from '../jobs/legs.js'
import { withBindings } from '../jobs/unknown-values.js'
import { matchText, type Bindings } from './text-match.js'

/** GitHub shortens only long names, so a shorter name that ends in dots was written that way. */
const MIN_CUT_LENGTH = 90

/** Matches the name of a job or step as GitHub shows it: with its white space changed, and perhaps cut short. */
export function matchName(pattern: PartialText, shown: string): Bindings | undefined {
  const name = collapse(shown).trim()
  const parts = normaliseSpaces(pattern)
  const bindings = matchText(pattern, shown) ?? matchText(parts, name)
  if (bindings || shown.length < MIN_CUT_LENGTH || !name.endsWith(ELLIPSIS)) return bindings

  const start = name.slice(0, -ELLIPSIS.length)
  const known = typeof parts[0] === 'string' ? parts[0] : ''
  return known.startsWith(start) || (!isFullyKnown(parts) && start.startsWith(known)) ? new Map() : undefined
}

function normaliseSpaces(pattern: PartialText): PartialText {
  const merged: PartialText[number][] = []
  for (const part of pattern) {
    const previous = merged.at(-1)
    if (typeof part === 'string' && typeof previous === 'string') merged[merged.length - 1] = previous + part
    else merged.push(part)
  }
  return merged.map((part, index) => {
    if (typeof part !== 'string') return part
    const text = index === 0 ? collapse(part).trimStart() : collapse(part)
    return index === merged.length - 1 ? text.trimEnd() : text
  })
}

function collapse(text: string): string {
  return text.replace(/\s+/g, ' ')
}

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
