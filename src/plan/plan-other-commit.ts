import { isDeepStrictEqual } from 'node:util'
import type { Json, JsonObject, Variables } from '../model/json.js'
import type { Blocker, JobPlan, PlannedStep } from '../model/plan.js'
import type { Step } from '../model/workflow.js'
import { dependsOnState } from '../workflow/conditions.js'
import { knownText, withContexts, withEnv } from '../workflow/partial-evaluation.js'
import { contextPathsOf, parseExpression } from '../workflow/syntax.js'
import { isMapping, keepValues, mapValues, valueAt } from '../workflow/values.js'
import { ActionCatalog, actionKey } from './actions/catalog.js'
import { toolOf } from './actions/roles.js'
import { buildPlan } from './build-plan.js'
import { hasSteps, viewOf, type JobView } from './jobs/job-view.js'
import { legsOf, type Leg } from './jobs/legs.js'
import { PLANNED_CONTEXTS } from './jobs/unknown-values.js'
import { ambiguousJobBlocker, fitsMatrix, prefer } from './matching/find-leg.js'
import { legsNamed } from './matching/name-match.js'
import { sameSteps } from './matching/same-steps.js'
import { blocker } from './messages.js'
import { outcomeOf, type PlanOutcome } from './outcome.js'
import type { WorkflowRequest } from './request.js'
import type { StepEvidence } from './steps/plan-step.js'

/**
 * Most actions read the repository when they are given no version. Rust's takes it from its own ref, and for the others
 * here a replay pins the logged version only if the repository names none.
 */
const NEED_NO_VERSION = ['rust', 'uv', 'pnpm', 'bun']

export interface OtherCommitRequest extends WorkflowRequest {
  readonly github: JsonObject
}

/** Plans the same job, leg and failed steps from another commit's workflow. Commit-specific values are dropped. */
export function planForOtherCommit(original: JobPlan, request: OtherCommitRequest): Promise<PlanOutcome> {
  return outcomeOf(request.path, plan(original, request))
}

async function plan(original: JobPlan, request: OtherCommitRequest): Promise<{ plan: JobPlan } | Blocker> {
  const { referencedWorkflows } = original
  const view = sameLeg(original, await legsOf({ ...request, referencedWorkflows }))
  if ('code' in view) return view
  const counterparts = sameSteps(original, view)
  if ('code' in counterparts) return counterparts

  const inUse = new Set(
    view.job.steps.flatMap((step) =>
      step.kind === 'uses' && step.action.kind === 'remote' ? actionKey(step.action) : [],
    ),
  )
  const actionShas = keepValues(original.actionShas, (sha, key) => (inUse.has(key) ? sha : undefined))
  const failed = [...counterparts].flatMap(([index, before]) => (before.failed ? index : []))
  const built = await buildPlan({
    view,
    capabilities: request.capabilities,
    catalog: new ActionCatalog(request.files, actionShas),
    failure: { first: Math.min(...failed), last: Math.max(...failed) },
    evidenceOf: (step) => carriedEvidence(step, counterparts.get(step.index)),
  })
  const toolVersions = keepValues(original.toolVersions, (version, tool) => {
    const asked = toolRequest(original, tool)
    return asked !== undefined && asked === toolRequest(built, tool) ? version : undefined
  })
  return { plan: { ...built, name: original.name, actionShas, toolVersions, referencedWorkflows } }
}

function sameLeg(original: JobPlan, legs: readonly Leg[]): JobView | Blocker {
  const { key, name, contexts } = original
  const fits = (leg: Leg): boolean => fitsMatrix(leg, contexts.matrix)
  const byName = legsNamed(legs, name).filter(hasSteps)
  const renamed = legs.filter(hasSteps).filter((leg) => leg.job.key === key && !leg.called && fits(leg))
  const sameKey = prefer(byName.length > 0 ? byName : renamed, (leg) => leg.job.key === key)
  const candidates = prefer(sameKey, fits)
  const [leg] = candidates
  if (!leg) return blocker('job-not-found', `At this commit, the workflow has no job "${name}".`)
  if (candidates.length > 1) return ambiguousJobBlocker(candidates)

  const carried = keepValues(contexts, (value, context) => {
    if (leg.scope.complete.includes(context)) return undefined
    const own = valueAt(leg.scope.contexts, [context])
    return isMapping(value) ? { ...withoutCommits(value), ...(isMapping(own) && own) } : undefined
  })
  const view = viewOf({ ...leg, scope: withContexts(leg.scope, carried) })
  return view.labels ? view : viewOf(view, { labels: original.runsOn })
}

function carriedEvidence(step: Step, before: PlannedStep | undefined): StepEvidence {
  if (!before) return {}
  const isSameCondition = before.step.if === step.if && !dependsOnState(before.references)
  return {
    ...(before.failed && { failedOrdinal: before.failedOrdinal }),
    ...(before.followsFailure && { followsFailure: true }),
    ...(before.loggedExports && isSameAction(before.step, step) && { loggedExports: before.loggedExports }),
    ranOriginally: isSameCondition ? before.ranOriginally : undefined,
    recorded: keepValues(before.recorded, (value, source) =>
      readsOnlyConfiguration(source) && !namesCommit(value) ? value : undefined,
    ),
  }
}

function isSameAction(a: Step, b: Step): boolean {
  return a.kind === 'uses' && b.kind === 'uses' && a.uses === b.uses && isDeepStrictEqual(a.with, b.with)
}

/** Whether an expression reads only how the run was set up, and nothing of its event or its steps. */
function readsOnlyConfiguration(source: string): boolean {
  return contextPathsOf(parseExpression(source).tree).every(
    (reference) => PLANNED_CONTEXTS.includes(reference[0]) || reference.join('.').startsWith('github.event.inputs.'),
  )
}

/** Other jobs' outputs are assumed to hold for this commit too, unless they look like a commit SHA. */
function withoutCommits(values: JsonObject): JsonObject {
  return keepValues(values, (value): Json | undefined => {
    if (isMapping(value)) return withoutCommits(value)
    return typeof value === 'string' && namesCommit(value) ? undefined : value
  })
}

function namesCommit(text: string): boolean {
  return /(?<![0-9a-z])g?[0-9a-f]{7,64}(?![0-9a-z])/.test(text)
}

/** The version of a tool that a plan's steps request, as comparable text. It is undefined if a file may decide it. */
function toolRequest({ steps, contexts, env }: JobPlan, tool: string): string | undefined {
  const requests = steps.flatMap(({ step }) => {
    if (step.kind !== 'uses' || toolOf(step.action) !== tool) return []
    const scope = withEnv({ contexts, complete: [] }, [...env, step.env])
    const inputs: Variables = keepValues(step.with, (value, name) =>
      /version|toolchain|distribution|json/i.test(name) ? value : undefined,
    )
    const values = mapValues(inputs, (template) => knownText(template, scope))
    const isFixed = Object.entries(values).every(
      ([name, value]) => !/file$/i.test(name) && !/^(?:\.|default$|$)/.test(value ?? ''),
    )
    return [
      isFixed && (NEED_NO_VERSION.includes(tool) || Object.keys(values).length > 0)
        ? JSON.stringify([step.uses, values])
        : undefined,
    ]
  })
  return requests.length > 0 && requests.every(Boolean) ? requests.join() : undefined
}
