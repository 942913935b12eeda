import { RefailError } from '../model/errors.js'
import type { JobPlan } from '../model/plan.js'
import { showText } from '../workflow/partial-evaluation.js'
import { ExpressionError } from '../workflow/syntax.js'
import { ActionCatalog } from './actions/catalog.js'
import { buildPlan } from './build-plan.js'
import { hasSteps, viewOf } from './jobs/job-view.js'
import { legsOf, type Leg } from './jobs/legs.js'
import { unreadableCallBlocker } from './matching/find-leg.js'
import type { WorkflowRequest } from './request.js'

/**
 * One plan for each matrix leg of each job. No step is known to have failed, so a leg has a blocker if any of its steps
 * could not be replayed. A broken file is an `input` error with its line and cause.
 */
export async function planWorkflow(request: WorkflowRequest): Promise<JobPlan[]> {
  const catalog = new ActionCatalog(request.files)
  const plans: JobPlan[] = []
  try {
    for (const leg of await legsOf({ ...request, assumeDefaults: true })) {
      const { capabilities } = request
      plans.push(hasSteps(leg) ? await buildPlan({ view: viewOf(leg), catalog, capabilities }) : unreadCall(leg))
    }
  } catch (cause) {
    throw cause instanceof ExpressionError
      ? new RefailError('input', `${request.path}: ${cause.message}`, { cause })
      : cause
  }
  return plans
}

function unreadCall(leg: Leg): JobPlan {
  return {
    key: leg.job.key,
    name: showText(leg.name.likely).trim(),
    workflowPath: leg.workflow.path,
    runsOn: [],
    blockers: [unreadableCallBlocker(leg)],
    risks: [],
    notes: [],
    contexts: {},
    env: [],
    defaults: {},
    services: [],
    steps: [],
    references: [],
    actionShas: {},
    toolVersions: {},
  }
}
