import type { JsonObject } from '../model/json.js'
import type { ReplayRequest } from '../model/replay.js'
import { parseExpression, plainContextPath } from '../workflow/syntax.js'
import { isMapping, mapValues, textOf, valueAt, withValueAt } from '../workflow/values.js'

/** The API does not show an event's `action`. These are the usual ones. */
const LIKELY_ACTIONS = new Map([
  ['pull_request', 'synchronize'],
  ['pull_request_target', 'synchronize'],
  ['merge_group', 'checks_requested'],
  ['release', 'published'],
])

/**
 * The payload that actions read from `GITHUB_EVENT_PATH`: what is `known` from the API, completed by the values that
 * the log shows, and then by likely ones. A plan must not rely on those last.
 */
export function eventPayload(known: JsonObject, { plan, run }: ReplayRequest): JsonObject {
  const action = LIKELY_ACTIONS.get(run.event)
  const { inputs } = plan.contexts
  const hasOwnInputs = run.event === 'workflow_dispatch' && plan.workflowPath === run.workflowPath && isMapping(inputs)
  let payload: JsonObject = {
    ...(action && { action }),
    ...(hasOwnInputs && { inputs: mapValues(inputs, textOf) }),
    ...known,
  }
  for (const [source, value] of plan.steps.flatMap(({ recorded }) => Object.entries(recorded))) {
    const [context, member, key, ...rest] = plainContextPath(parseExpression(source).tree) ?? []
    if (context !== 'github' || member !== 'event' || key === undefined || value === '') continue
    if (valueAt(known, [key, ...rest]) === undefined) payload = withValueAt(payload, [key, ...rest], value)
  }
  return payload
}
